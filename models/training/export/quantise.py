"""Makes the int8 graph that live frames use on the CPU."""

import logging
import tempfile
from pathlib import Path

import onnx
from onnxruntime import quantization

from ..data.photos import Floats
from .for_wasm import for_wasm

INT8_OPERATORS = ["Conv", "Relu", "Sigmoid", "Mul", "Add", "Concat", "Split", "MaxPool", "Resize"]


class _Pictures(quantization.CalibrationDataReader):
    def __init__(self, name: str, pictures: Floats) -> None:
        self.feeds = ({name: picture[None]} for picture in pictures)

    def get_next(self) -> dict[str, Floats] | None:
        return next(self.feeds, None)


def int8_nodes(graph: onnx.ModelProto) -> list[str]:
    """Up to the heads' last layers, whose rounding would make ties of neighbouring scores."""
    return [
        node.name
        for node in graph.graph.node
        if "/convolutions/" in node.name
        and not any(part in node.name for part in ("dense_head", "predict"))
    ]


def quantised(graph: onnx.ModelProto, pictures: Floats, nodes: list[str]) -> onnx.ModelProto:
    has_relu = any(node.op_type == "Relu" for node in graph.graph.node)
    # It advises steps that onnxslim has already taken.
    logging.getLogger().setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as folder:
        source, result = Path(folder, "float.onnx"), Path(folder, "int8.onnx")
        onnx.save(graph, source)
        quantization.quantize_static(
            source,
            result,
            _Pictures(graph.graph.input[0].name, pictures),
            op_types_to_quantize=INT8_OPERATORS,
            nodes_to_quantize=nodes,
            per_channel=True,
            activation_type=quantization.QuantType.QUInt8,
            extra_options={"CalibMovingAverage": True, "ActivationSymmetric": has_relu},
        )
        return for_wasm(onnx.load(result))
