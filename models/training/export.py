"""Writes the ONNX files and their manifest: python -m models.training.export"""

import argparse
import hashlib
import io
import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import onnxslim
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from .augment import PADDING
from .batches import Sampler
from .examples import load_examples
from .network.blocks import fold
from .network.dmn_yolo import DmnYolo
from .photos import DEFAULT_DATA, MODELS, Floats, read_split
from .quantise import int8_nodes, quantised
from .vocabulary import CLASSES, LABELS, MARKS
from .weights import WEIGHTS, load_weights, photos_seen_by

WIDTH, HEIGHT = 384, 256
QUERIES = 48
# GridSample and MaxPool leave the GPU at later opsets.
OPSET = 17
# The known-answer picture, painted in order: x, y, width, height, red, green, blue.
TEST_PICTURE = [
    [0, 0, WIDTH, HEIGHT, 150, 170, 130],
    [60, 70, 270, 120, 80, 140, 60],
    [100, 40, 180, 180, 80, 140, 60],
    [140, 90, 20, 18, 230, 150, 30],
    [146, 95, 8, 8, 190, 70, 20],
    [230, 150, 14, 14, 110, 60, 50],
]


class Shipped(nn.Module):
    """One flat output, so that a frame costs one read: a row a query, then the label logits."""

    def __init__(self, model: DmnYolo) -> None:
        super().__init__()
        self.model = fold(model.eval())

    def forward(self, image: Tensor) -> Tensor:
        prediction = self.model(image, QUERIES)
        rows = torch.cat([prediction.boxes, prediction.logits], -1)
        # Under graph capture, a graph that ends in Reshape returns stale output. Concat is safe.
        return torch.cat([rows.flatten(), prediction.labels.flatten()])


def to_onnx(module: nn.Module) -> onnx.ModelProto:
    file = io.BytesIO()
    torch.onnx.export(
        module.eval(),
        (torch.zeros(1, 3, HEIGHT, WIDTH),),
        file,  # type: ignore[arg-type]
        input_names=["image"],
        output_names=["findings"],
        opset_version=OPSET,
        dynamo=False,
    )
    slim: onnx.ModelProto = onnxslim.slim(onnx.load_from_string(file.getvalue()))
    return slim


def with_half_weights(graph: onnx.ModelProto) -> onnx.ModelProto:
    """Halves the download. The runtime widens the weights once, when it loads them."""
    small = onnx.ModelProto()
    small.CopyFrom(graph)
    for tensor in small.graph.initializer:
        values = numpy_helper.to_array(tensor)
        if values.dtype == np.float32 and values.size > 500:
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(values.astype(np.float16), f"{name}.half"))
            cast = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            small.graph.node.insert(0, cast)
    return small


def run_onnx(graph: onnx.ModelProto, picture: Floats) -> Floats:
    session = onnxruntime.InferenceSession(graph.SerializeToString())
    return np.asarray(session.run(None, {"image": picture[None]})[0])


def paint_test_picture() -> Floats:
    picture = np.zeros((HEIGHT, WIDTH, 3), np.float32)
    for x, y, width, height, *colour in TEST_PICTURE:
        picture[y : y + height, x : x + width] = np.array(colour) / 255
    return picture.transpose(2, 0, 1)


def _write_file(graph: onnx.ModelProto, file: Path, tolerance: float) -> dict[str, Any]:
    content = graph.SerializeToString()
    file.write_bytes(content)
    output = run_onnx(graph, paint_test_picture()).astype(float)
    rows, labels = output[: -len(LABELS)].reshape(QUERIES, -1), output[-len(LABELS) :]
    return {
        "name": file.name,
        "bytes": len(content),
        "sha256": hashlib.sha256(content).hexdigest(),
        "knownAnswer": {
            "labelLogits": labels.round(3).tolist(),
            "bestLogit": round(rows[:, 4:].max(), 3),
            "tolerance": tolerance,
        },
    }


def export(weights: Path, pictures: Floats, folder: Path) -> None:
    """`pictures` set the int8 ranges. Thresholds start at a half, until `npm run calibrate`."""
    graph = to_onnx(Shipped(load_weights(weights)))
    int8 = quantised(graph, pictures, int8_nodes(graph))
    files = {
        "float": _write_file(with_half_weights(graph), folder / "dmn-yolo.onnx", 0.1),
        "int8": _write_file(int8, folder / "dmn-yolo-int8.onnx", 0.75),
    }
    manifest = {
        "format": 1,
        "name": "DMN-YOLO",
        "version": f"{photos_seen_by(weights) // 1000}k-{files['float']['sha256'][:8]}",
        "input": {"width": WIDTH, "height": HEIGHT, "padding": PADDING},
        "queries": QUERIES,
        "classes": CLASSES,
        "labels": LABELS,
        "diseases": [
            {"id": name, "marks": marks, "threshold": 0.5, "boxThreshold": 0.25}
            for name, marks in MARKS.items()
        ],
        "lookAlikes": ["grey_spot", "other_plant"],
        "confusable": [["alternaria", "frogeye"]],
        "thresholds": {"unsure": 0.75, "lookAlike": 0.5, "noLeaf": 0.5},
        "files": files,
        "testPicture": TEST_PICTURE,
    }
    (folder / "manifest.json").write_text(json.dumps(manifest, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    parser.add_argument("--out", type=Path, default=MODELS)
    options = parser.parse_args()
    sampler = Sampler(load_examples(read_split(options.data, "train")), seed=0)
    export(options.weights, sampler.draw(128, (WIDTH, HEIGHT)).images.numpy(), options.out)


if __name__ == "__main__":
    main()
