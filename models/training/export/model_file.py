"""Writes a model as the app reads it: ONNX files and their manifest, in a folder or one ZIP."""

import hashlib
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np
import onnx
import torch

from ..augment.picture import PADDING
from ..augment.sampler import Sampler
from ..data.examples import Example
from ..data.photos import Floats
from ..network.detector import HEAT_STRIDE, Detector
from ..network.dmn_yolo import DmnYolo
from ..network.vocabulary import CONFUSABLE, Vocabulary
from ..network.weights import MODELS
from .for_gpu import cut_in_two, in_half_precision
from .graph import SIZE, run_onnx, to_onnx, with_half_weights
from .quantise import int8_nodes, quantised

type Files = dict[str, bytes]
type Graphs = dict[str, onnx.ModelProto]  # By precision: "float", and perhaps "int8".

MANIFEST = "manifest.json"
# The known-answer picture, painted in order: x, y, width, height, red, green, blue.
TEST_PICTURE = [
    [0, 0, 1280, 1280, 150, 170, 130],
    [60, 70, 270, 120, 80, 140, 60],
    [100, 40, 180, 180, 80, 140, 60],
    [140, 90, 20, 18, 230, 150, 30],
    [146, 95, 8, 8, 190, 70, 20],
    [230, 150, 14, 14, 110, 60, 50],
]
TOLERANCES = {"float": 0.1, "int8": 0.75}
# For a class that the built-in model lacks.
NEW_THRESHOLDS = {"threshold": 0.4, "boxThreshold": 0.2}
# Labels that say what is wrong with the photo, and not with a leaf.
ABOUT_THE_PHOTO = ("no_leaf", "too_far")


class Part(NamedTuple):
    """One network of a model: its entry in the manifest, and its files."""

    entry: dict[str, Any]
    files: Files


def paint_test_picture(size: tuple[int, int] = SIZE) -> Floats:
    picture = np.zeros((*size[::-1], 3), np.float32)
    for x, y, width, height, *colour in TEST_PICTURE:
        picture[y : y + height, x : x + width] = np.array(colour) / 255
    return picture.transpose(2, 0, 1)


def built_in_manifest() -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((MODELS / MANIFEST).read_bytes())
    return manifest


def describe(name: str, content: bytes) -> dict[str, Any]:
    return {"name": name, "bytes": len(content), "sha256": hashlib.sha256(content).hexdigest()}


def part_of(
    entry: dict[str, Any],
    graphs: Graphs,
    stem: str,
    answer: Callable[[onnx.ModelProto], tuple[Floats, Floats]],
) -> Part:
    """`answer` gives a graph's label logits for the test picture, and its other logits."""
    files, described = {}, {}
    for precision, graph in graphs.items():
        name = f"{stem}.onnx" if precision == "float" else f"{stem}-{precision}.onnx"
        files[name] = graph.SerializeToString()
        labels, others = answer(graph)
        known = {
            "labelLogits": labels.astype(float).round(3).tolist(),
            "bestLogit": round(float(others.max()), 3),
            "tolerance": TOLERANCES[precision],
        }
        described[precision] = describe(name, files[name]) | {"knownAnswer": known}
    return Part(entry | {"files": described}, files)


def _starting_thresholds(vocabulary: Vocabulary, pass_name: str) -> dict[str, Any]:
    """The built-in model's, where it has them. A user's few photos are too few to set them on."""
    built_in = built_in_manifest()["passes"][pass_name]
    known = {each["id"]: each for each in built_in["diseases"] + built_in["lookAlikes"]}

    def of(label: str, *keys: str) -> dict[str, Any]:
        return {"id": label} | {key: (NEW_THRESHOLDS | known.get(label, {}))[key] for key in keys}

    return {
        "diseases": [of(x, *NEW_THRESHOLDS) | {"marks": y} for x, y in vocabulary.marks.items()],
        "lookAlikes": [of(x, "threshold") for x in vocabulary.others if x not in ABOUT_THE_PHOTO],
        "thresholds": built_in["thresholds"],
    }


def detector_pass(
    model: Detector,
    pass_name: str,
    stem: str,
    size: tuple[int, int] = SIZE,
    examples: list[Example] | None = None,
) -> Part:
    """With `examples`, whose pictures set its ranges, the pass gets an int8 graph too."""
    graph, picture = to_onnx(model, size), paint_test_picture(size)
    graphs = {"float": with_half_weights(graph)}
    vocabulary = model.vocabulary
    if examples:
        batch = Sampler(examples, vocabulary).draw(np.random.default_rng(0), 128, size)
        graphs["int8"] = quantised(graph, batch.images.numpy(), int8_nodes(graph))
    queries = model.eval()(torch.tensor(picture)[None]).boxes.shape[1]

    def answer(graph: onnx.ModelProto) -> tuple[Floats, Floats]:
        rows, rest = np.split(run_onnx(graph, picture), [queries * (4 + len(vocabulary.classes))])
        return rest[: len(vocabulary.labels)], rows.reshape(queries, -1)[:, 4:]

    entry = {
        "input": {"width": size[0], "height": size[1], "padding": PADDING},
        "queries": queries,
        "heatStride": HEAT_STRIDE,
        "classes": vocabulary.classes,
        "labels": vocabulary.labels,
        "confusable": [each for each in CONFUSABLE if set(each) <= set(vocabulary.diseases)],
    }
    return part_of(entry | _starting_thresholds(vocabulary, pass_name), graphs, stem, answer)


def for_gpu(whole: Part, model: DmnYolo, stem: str) -> Part:
    """`whole` with its float graph cut in two. Its known answer stays the same."""
    names = f"{stem}.onnx", f"{stem}-decoder.onnx", f"{stem}-half.onnx"
    contents = [with_half_weights(each).SerializeToString() for each in cut_in_two(model, SIZE)]
    contents.append(in_half_precision(contents[0], names[0]).SerializeToString())
    files = dict(zip(names, contents, strict=True))
    first, decoder, half = (describe(*each) for each in files.items())
    described = whole.entry["files"]
    pieces = described["float"] | first | {"decoder": decoder, "half": half}
    return Part(whole.entry | {"files": described | {"float": pieces}}, whole.files | files)


def with_manifest(
    name: str, photos_seen: int, still: Part, live: Part, second_opinion: Part | None = None
) -> Files:
    files = still.files | live.files | (second_opinion.files if second_opinion else {})
    digest = hashlib.sha256(b"".join(files.values())).hexdigest()
    manifest = {
        "format": 2,
        "name": name,
        "version": f"{photos_seen // 1000}k-{digest[:8]}",
        "passes": {"still": still.entry, "live": live.entry},
        **({"secondOpinion": second_opinion.entry} if second_opinion else {}),
        "testPicture": TEST_PICTURE,
    }
    return files | {MANIFEST: f"{json.dumps(manifest, indent=2)}\n".encode()}


def model_files(
    model: Detector,
    name: str,
    photos_seen: int,
    examples: list[Example] | None = None,
    size: tuple[int, int] = SIZE,
) -> Files:
    """A model whose one network serves both passes; with `examples`, in int8 for live frames."""
    live = detector_pass(model, "still", "model", size, examples)
    still = Part(live.entry | {"files": {"float": live.entry["files"]["float"]}}, {})
    return with_manifest(name, photos_seen, still, live)


def write_zip(files: Files, file: Path) -> None:
    partial = file.with_suffix(".partial")
    with ZipFile(partial, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    partial.replace(file)
