"""Exports the benchmark's peer, with random weights: python -m models.training.peer FOLDER"""

import sys
from pathlib import Path

import onnx
import torch
from torch import nn

from .export.for_gpu import in_half_precision
from .export.graph import OPSET
from .export.model_file import built_in_manifest
from .export.quantise import quantised
from .network.vocabulary import APPLE, Vocabulary
from .research.yolo11n import Yolo11n, ultralytics


def _export(file: Path, size: tuple[int, int], with_relu: bool) -> onnx.ModelProto:
    network = Yolo11n(Vocabulary(APPLE.marks, finds_leaves=False)).network
    for layer in network.modules():
        if with_relu and isinstance(getattr(layer, "act", None), nn.SiLU):
            layer.act = nn.ReLU()
    # Untouched batch norms let the signal die out, and int8 needs a range to measure.
    for _ in range(30):
        network.train()(torch.rand(2, 3, 128, 128))
    torch.save({"model": network, "train_args": {"imgsz": 640}}, file)
    peer = ultralytics().YOLO(file, task="detect")
    return onnx.load(peer.export(format="onnx", imgsz=size, opset=OPSET, verbose=False))


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    _export(folder / "stock.pt", (640, 640), with_relu=False)
    live = built_in_manifest()["passes"]["live"]["input"]
    size = (live["height"], live["width"])
    # With ReLU in place of SiLU it gets our integer ReLU too.
    for name in ("tuned", "tuned-relu"):
        graph = _export(folder / f"{name}.pt", size, with_relu="relu" in name)
        onnx.save(in_half_precision(graph.SerializeToString(), name), folder / f"{name}-half.onnx")
        # Its last layer mixes pixels with scores, which no int8 range can hold.
        nodes = [x.name for x in graph.graph.node if "/model.23/" not in x.name or "/cv" in x.name]
        pictures = torch.rand(8, 3, *size).numpy()
        onnx.save(quantised(graph, pictures, nodes), folder / f"{name}-int8.onnx")


if __name__ == "__main__":
    main()
