"""Turns a detector into the ONNX graph that the app runs."""

import copy
import io
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import onnxslim
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from ..data.photos import Floats
from ..network.blocks import fold
from ..network.detector import Answer, Detector

SIZE = (384, 256)
# GridSample and MaxPool leave the GPU at later opsets.
OPSET = 17


def flattened(answer: Answer) -> Tensor:
    """One output, so that a frame costs one read: a row a query, the labels, the heat."""
    boxes, logits, labels, heat = answer
    # Under graph capture, a graph that ends in Reshape returns stale output. Concat is safe.
    return torch.cat([x.flatten() for x in (torch.cat([boxes, logits], -1), labels, heat)])


class Shipped(nn.Module):
    def __init__(self, model: Detector) -> None:
        super().__init__()
        self.model = fold(copy.deepcopy(model).eval())

    def forward(self, image: Tensor) -> Tensor:
        return flattened(self.model(image))


def traced(module: nn.Module, inputs: dict[str, Tensor], output: str) -> onnx.ModelProto:
    file = io.BytesIO()
    torch.onnx.export(
        module.eval(),
        tuple(inputs.values()),
        file,  # type: ignore[arg-type]
        input_names=list(inputs),
        output_names=[output],
        opset_version=OPSET,
        dynamo=False,
    )
    slim: onnx.ModelProto = onnxslim.slim(onnx.load_from_string(file.getvalue()))
    return slim


def to_onnx(model: Detector, size: tuple[int, int] = SIZE) -> onnx.ModelProto:
    return traced(Shipped(model), {"image": torch.zeros(1, 3, *size[::-1])}, "findings")


def with_half_weights(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Halves the download. The runtime widens the weights once, when it loads them."""
    small = onnx.ModelProto()
    small.CopyFrom(graph)
    for tensor in small.graph.initializer:
        values = numpy_helper.to_array(tensor)
        # Whole numbers are the cells' places, which half precision would round.
        if values.dtype == np.float32 and values.size > 500 and (values % 1).any():
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            small.graph.node.insert(0, cast)
    return small


def run_onnx(graph: onnx.ModelProto, picture: Floats, weights: Path | None = None) -> Floats:
    """`weights` is the file that the graph's external data lies in."""
    options = onnxruntime.SessionOptions()
    # Without VNNI the quick int8 kernels saturate, and would not answer as the browser does.
    options.add_session_config_entry("session.x64quantprecision", "1")
    if weights:
        folder = "session.model_external_initializers_file_folder_path"
        options.add_session_config_entry(folder, str(weights.parent))
        # Else it would round the float graph's activations, which a GPU does not.
        options.add_session_config_entry("session.disable_quant_qdq", "1")
    session = onnxruntime.InferenceSession(graph.SerializeToString(), options)
    (given,) = session.get_inputs()
    return np.asarray(session.run(None, {given.name: picture.reshape(given.shape)})[0])
