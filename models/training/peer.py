"""Exports the benchmark's peer, Ultralytics' YOLO11n: python -m models.training.peer FOLDER

Ultralytics is AGPL, so it is installed beside the files that it writes, and none of it is
committed or shipped. The weights are random: only its time is measured.
"""

import importlib
import os
import subprocess
import sys
from pathlib import Path

import onnx
import torch

from .export import HEIGHT, WIDTH
from .quantise import quantised
from .vocabulary import DISEASES

ULTRALYTICS = "ultralytics==8.4.190"


def main() -> None:
    folder = Path(sys.argv[1]).resolve()
    site = folder / "site"
    if not site.exists():
        install = ["install", "--quiet", "--no-deps", "--target", str(site), ULTRALYTICS]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder))
    sys.path.insert(0, str(site))
    ultralytics = importlib.import_module("ultralytics")
    tasks = importlib.import_module("ultralytics.nn.tasks")
    ultralytics.settings.update({"sync": False})

    for name, size in {"stock": (640, 640), "tuned": (HEIGHT, WIDTH)}.items():
        network = tasks.DetectionModel("yolo11n.yaml", nc=len(DISEASES), verbose=False)
        # Untouched batch norms let the signal die out, and int8 needs a range to measure.
        for _ in range(30):
            network.train()(torch.rand(2, 3, 128, 128))
        torch.save({"model": network, "train_args": {"imgsz": 640}}, folder / f"{name}.pt")
        peer = ultralytics.YOLO(folder / f"{name}.pt", task="detect")
        peer.export(format="onnx", imgsz=size, opset=17, verbose=False)
    graph = onnx.load(folder / "tuned.onnx")
    # Its last layer mixes pixels with scores, which no int8 range can hold: only convolve there.
    nodes = [x.name for x in graph.graph.node if "/model.23/" not in x.name or "/cv" in x.name]
    pictures = torch.rand(8, 3, HEIGHT, WIDTH).numpy()
    onnx.save(quantised(graph, pictures, nodes), folder / "tuned-int8.onnx")


if __name__ == "__main__":
    main()
