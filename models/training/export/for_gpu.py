"""The live model's graphs for WebGPU.

The decoder is half of the dispatches and hardly any of the arithmetic, so the CPU gets it.
"""

import copy

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnx.external_data_helper import set_external_data
from torch import Tensor, nn

from ..network.blocks import fold
from ..network.decoder import SAMPLED
from ..network.dmn_yolo import DmnYolo, Maps
from .graph import flattened, traced


class _Piece(nn.Module):
    def __init__(self, model: DmnYolo, size: tuple[int, int]) -> None:
        super().__init__()
        self.model, self.size = model, size
        self.shapes = [x.shape for x in self.maps(torch.zeros(1, 3, *size[::-1]))]

    def maps(self, image: Tensor) -> list[Tensor]:
        """With channels last, as the GPU holds them, so that none needs transposing there."""
        neck, dense, labels, _ = self.model.convolutions(image)
        return [x.permute(0, 2, 3, 1) for x in (labels, *(neck[n] for n in SAMPLED), *dense)]


class _Convolutions(_Piece):
    def forward(self, image: Tensor) -> Tensor:
        return torch.cat([each.flatten() for each in self.maps(image)])


class _Decoder(_Piece):
    def forward(self, maps: Tensor) -> Tensor:
        parts = zip(maps.split([shape.numel() for shape in self.shapes]), self.shapes, strict=True)
        labels, *rest = (part.view(shape).permute(0, 3, 1, 2) for part, shape in parts)
        neck = dict(zip(SAMPLED, rest, strict=False))
        unpacked = Maps(neck, rest[len(SAMPLED) :], labels)
        return flattened(self.model.answer(unpacked, self.size[::-1]))


def cut_in_two(model: DmnYolo, size: tuple[int, int]) -> tuple[onnx.ModelProto, onnx.ModelProto]:
    """The convolutions, and the graph that makes the findings of their output."""
    folded, image = copy.deepcopy(model).eval(), torch.zeros(1, 3, *size[::-1])
    fold(folded)
    first, second = _Convolutions(folded, size), _Decoder(folded, size)
    return (
        traced(first, {"image": image}, "maps"),
        traced(second, {"maps": first(image).detach()}, "findings"),
    )


def in_half_precision(content: bytes, name: str) -> onnx.ModelProto:
    """Of a graph `with_half_weights`. It reads the large ones out of that graph's file, `name`."""
    model = onnx.load_from_string(content)
    graph, ends = model.graph, (model.graph.input[0].name, model.graph.output[0].name)
    scales = {node.input[2] for node in graph.node if node.op_type == "Resize"}
    for tensor in graph.initializer:
        if tensor.data_type == TensorProto.FLOAT16:
            tensor.name, raw = tensor.name.removesuffix(".half"), tensor.raw_data
            set_external_data(tensor, name, content.index(raw), len(raw))
            tensor.ClearField("raw_data")
        elif tensor.data_type == TensorProto.FLOAT and tensor.name not in scales:
            values = numpy_helper.to_array(tensor).astype(np.float16)
            tensor.CopyFrom(numpy_helper.from_array(values, tensor.name))
    nodes = [copy.copy(node) for node in graph.node if node.op_type != "Cast"]
    for node in nodes:
        for names in (node.input, node.output):
            names[:] = [f"{each}.half" if each in ends else each for each in names]
    first = helper.make_node("Cast", [ends[0]], [f"{ends[0]}.half"], to=TensorProto.FLOAT16)
    last = helper.make_node("Cast", [f"{ends[1]}.half"], [ends[1]], to=TensorProto.FLOAT)
    del graph.node[:], graph.value_info[:]
    graph.node.extend([first, *nodes, last])
    return model
