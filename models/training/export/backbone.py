"""DINOv2-small as ONNX nodes whose weights all lie in one int8 file, which is never committed.

`src/cli/backbone/convert.ts` makes that file from the published weights.
"""

import json
import subprocess
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from ..data.teacher import MEAN, SPREAD
from ..network.weights import MODELS

PATCH, WIDTH, HEADS, BLOCKS = 14, 384, 6, 12
# The blocks whose tokens the heads read.
OUTPUTS = {5: "middle", 11: "last"}
MICROSOFT = "com.microsoft"


def make_backbone() -> Path:
    command = ["npx", "tsx", "scripts/backbone.ts"]
    return Path(subprocess.check_output(command, cwd=MODELS.parent, text=True).strip())


def _stored_in(file: Path) -> list[TensorProto]:
    """Each tensor of a safetensors file, as a reference to its bytes."""
    with file.open("rb") as opened:
        header = json.loads(opened.read(int.from_bytes(opened.read(8), "little")))
        data_start = opened.tell()
    tensors = []
    for name, entry in header.items():
        start, end = entry["data_offsets"]
        tensor = TensorProto(
            name=f"backbone.{name}",
            dims=entry["shape"],
            data_type=TensorProto.INT8 if entry["dtype"] == "I8" else TensorProto.FLOAT,
            data_location=TensorProto.EXTERNAL,
        )
        place = {"location": file.name, "offset": data_start + start, "length": end - start}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        tensors.append(tensor)
    return tensors


class Backbone:
    """From "image" to "middle" and "last", each [1, 1 + patches, WIDTH], after the final norm."""

    def __init__(self, file: Path, multiplies_int8: bool) -> None:
        self.multiplies_int8 = multiplies_int8
        self.tensors = _stored_in(file)
        self.nodes: list[onnx.NodeProto] = []
        tokens = self._embedded("image")
        # Its approximation is twice as quick on the CPU, and errs far less than int8 does.
        gelu = "FastGelu" if multiplies_int8 else "Gelu"
        for block in range(BLOCKS):
            attended = self._attention(self._norm(tokens, f"{block}.norm1"), block)
            tokens = self._add("Add", tokens, attended)
            wide = self._linear(self._norm(tokens, f"{block}.norm2"), f"{block}.widen")
            fed = self._linear(self._add(gelu, wide, domain=MICROSOFT), f"{block}.narrow")
            tokens = self._add("Add", tokens, fed)
            if block in OUTPUTS:
                self._norm(tokens, "norm")
                self.nodes[-1].output[0] = OUTPUTS[block]

    def _add(self, operator: str, *inputs: str, **attributes: Any) -> str:  # noqa: ANN401
        output = f"backbone/{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, inputs, [output], output, **attributes))
        return output

    def _constant(self, values: np.ndarray) -> str:
        self.tensors.append(numpy_helper.from_array(values, f"backbone.{len(self.tensors)}"))
        return self.tensors[-1].name

    def _reshaped(self, x: str, *shape: int) -> str:
        return self._add("Reshape", x, self._constant(np.array(shape, np.int64)))

    def _embedded(self, image: str) -> str:
        for operator, values in (("Sub", MEAN), ("Div", SPREAD)):
            by_channel = self._constant(np.array(values, np.float32)[:, None, None])
            image = self._add(operator, image, by_channel)
        weights = ("backbone.patches.weight", "backbone.patches.bias")
        grid = self._add("Conv", image, *weights, strides=[PATCH] * 2, kernel_shape=[PATCH] * 2)
        patches = self._add("Transpose", self._reshaped(grid, 1, WIDTH, -1), perm=[0, 2, 1])
        tokens = self._add("Concat", "backbone.class_token", patches, axis=1)
        return self._add("Add", tokens, "backbone.positions")

    def _norm(self, x: str, name: str) -> str:
        weights = (f"backbone.{name}.weight", f"backbone.{name}.bias")
        return self._add("LayerNormalization", x, *weights, epsilon=1e-6)

    def _linear(self, x: str, name: str) -> str:
        weight, scale, bias = (f"backbone.{name}.{part}" for part in ("weight", "scale", "bias"))
        if self.multiplies_int8:
            return self._add("DynamicQuantizeMatMul", x, weight, scale, "", bias, domain=MICROSOFT)
        widened = self._add("DequantizeLinear", weight, scale, axis=1)
        return self._add("Add", self._add("MatMul", x, widened), bias)

    def _attention(self, x: str, block: int) -> str:
        joined = self._reshaped(self._linear(x, f"{block}.qkv"), -1, 3 * HEADS, WIDTH // HEADS)
        query = self._add("Split", self._add("Transpose", joined, perm=[1, 0, 2]))
        key, value = f"{query}.key", f"{query}.value"  # Each [HEADS, tokens, WIDTH // HEADS]
        self.nodes[-1].output.extend([key, value])
        scores = self._add("MatMul", query, self._add("Transpose", key, perm=[0, 2, 1]))
        read = self._add("MatMul", self._add("Softmax", scores), value)
        merged = self._reshaped(self._add("Transpose", read, perm=[1, 0, 2]), 1, -1, WIDTH)
        return self._linear(merged, f"{block}.project")
