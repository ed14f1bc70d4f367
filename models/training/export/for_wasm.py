"""Rewrites of an int8 graph that avoid the slow paths of the runtime's WebAssembly build."""

import numpy as np
import onnx
from onnx import helper, numpy_helper

from .backbone import MICROSOFT

CHANNELS_LAST, CHANNELS_FIRST = [0, 2, 3, 1], [0, 3, 1, 2]
MIDDLE_BYTE = 128


def _links(graph: onnx.GraphProto) -> tuple[dict[str, onnx.NodeProto], dict[str, onnx.NodeProto]]:
    """The node that makes each tensor, and one that takes it first."""
    return {x.output[0]: x for x in graph.node}, {x.input[0]: x for x in graph.node}


def _relu_on_bytes(graph: onnx.GraphProto) -> None:
    """Left to absorb a ReLU, a convolution clamps one number at a time, with a branch that it
    mispredicts half of the time. A separate Max is vectorised; Clip is not.
    """
    producer, consumer = _links(graph)
    for relu in [node for node in graph.node if node.op_type == "Relu"]:
        widen, narrow_again = producer[relu.input[0]], consumer[relu.output[0]]
        if (widen.op_type, narrow_again.op_type) != ("DequantizeLinear", "QuantizeLinear"):
            continue
        narrow = producer[widen.input[0]]
        _, scale, zero = narrow_again.input
        narrow.input[1:] = [scale, zero]
        narrow_again.CopyFrom(
            helper.make_node("Max", [narrow.output[0], zero], narrow_again.output)
        )
        graph.node.remove(relu)
        graph.node.remove(widen)


def _pointwise_as_products(graph: onnx.GraphProto) -> None:
    """A convolution rounds its sums one at a time, and a matrix product four at a time.

    The runtime holds int8 maps with channels last, so it drops the transposes.
    """
    producer, consumer = _links(graph)
    stored = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
    for conv in [node for node in graph.node if node.op_type == "Conv"]:
        if conv.input[1] not in producer or len(conv.input) < 3:
            continue
        source, kernel, bias = (producer[name].input for name in conv.input)
        if stored[kernel[0]].shape[2:] != (1, 1):
            continue
        name, narrow = conv.name, consumer[conv.output[0]]
        values = {
            # Unsigned, since signed weights overflow on x86 without VNNI.
            "weight": (stored[kernel[0]][..., 0, 0].T.astype(int) + MIDDLE_BYTE).astype(np.uint8),
            "zero": np.array(MIDDLE_BYTE, np.uint8),
            "bias": (stored[bias[0]] * stored[bias[1]]).astype(np.float32),
        }
        graph.initializer.extend(
            numpy_helper.from_array(x, f"{name}.{k}") for k, x in values.items()
        )
        weight, zero, offset = (f"{name}.{part}" for part in values)
        rows, sums, rounded = (f"{name}/{step}" for step in ("rows", "sums", "rounded"))
        factors = [rows, weight, source[1], kernel[1], source[2], zero, offset]
        replacements = [
            helper.make_node("Transpose", source[:1], [rows], perm=CHANNELS_LAST),
            helper.make_node("MatMulIntegerToFloat", factors, [sums], name, domain=MICROSOFT),
            helper.make_node("QuantizeLinear", [sums, *narrow.input[1:]], [rounded]),
            helper.make_node("Transpose", [rounded], narrow.output, perm=CHANNELS_FIRST),
        ]
        at = list(graph.node).index(narrow)
        del graph.node[at]
        for node in reversed(replacements):
            graph.node.insert(at, node)


def _drop_unused(graph: onnx.GraphProto) -> None:
    used = {output.name for output in graph.output}
    for at in reversed(range(len(graph.node))):
        if used.isdisjoint(graph.node[at].output):
            del graph.node[at]
        else:
            used.update(graph.node[at].input)
    for tensor in [each for each in graph.initializer if each.name not in used]:
        graph.initializer.remove(tensor)


def for_wasm(model: onnx.ModelProto) -> onnx.ModelProto:
    _relu_on_bytes(model.graph)
    _pointwise_as_products(model.graph)
    _drop_unused(model.graph)
    model.opset_import.add(domain=MICROSOFT, version=1)
    return model
