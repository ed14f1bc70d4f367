"""Ultralytics' YOLO11n, the peer in the benchmark and the comparison.

Ultralytics is AGPL, so it is installed in a cache when it is first needed, and none of it, nor any
weights trained with it, is committed or shipped.
"""

import importlib
import os
import subprocess
import sys
from types import ModuleType

import torch
from torch import Tensor

from ..data.photos import CACHE
from ..network.batch import Batch
from ..network.detector import Answer, Detector, answer_from_boxes, without_repeats
from ..network.precision import low_precision
from ..network.vocabulary import Vocabulary

ULTRALYTICS = "ultralytics==8.4.277"
STRIDES = (8, 16, 32)


def ultralytics(part: str = "") -> ModuleType:
    folder = CACHE.parent / "peer"
    site = folder / "site"
    if not site.exists():
        install = ["install", "--quiet", "--no-deps", "--target", str(site), ULTRALYTICS]
        subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="false", YOLO_CONFIG_DIR=str(folder))
    sys.path.insert(0, str(site))
    importlib.import_module("ultralytics").settings.update({"sync": False})
    return importlib.import_module(f"ultralytics{part}")


class Yolo11n(Detector):
    """Their network and their loss, behind our interface."""

    def __init__(self, vocabulary: Vocabulary, width: float = 1) -> None:
        super().__init__(vocabulary)
        tasks = ultralytics(".nn.tasks")
        layout = tasks.yaml_model_load("yolo11n.yaml")
        layout["scales"]["n"][1] *= width
        self.network = tasks.DetectionModel(layout, nc=len(vocabulary.classes), verbose=False)
        self.network.args = ultralytics(".cfg").get_cfg()
        for name, parameter in self.network.named_parameters():
            parameter.requires_grad = ".dfl." not in name  # Fixed, as their trainer keeps it.

    def forward(self, images: Tensor) -> Answer:
        decoded, raw = self.network(images)
        shapes = [(int(images.shape[2]) // each, int(images.shape[3]) // each) for each in STRIDES]
        levels = raw["scores"].split([rows * columns for rows, columns in shapes], 2)
        maps = [level.unflatten(2, shape) for level, shape in zip(levels, shapes, strict=True)]
        return answer_from_boxes(*without_repeats(raw["scores"], decoded[:, :4]), maps, STRIDES)

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        with low_precision(batch.images):
            raw = self.network(batch.images)
        raw |= {name: raw[name].float() for name in ("boxes", "scores")}
        height, width = batch.images.shape[2:]
        truth = {
            "batch_idx": batch.owners.float(),
            "cls": batch.classes.argmax(1).float(),
            "bboxes": batch.boxes / torch.tensor([width, height] * 2).to(batch.boxes),
        }
        parts = self.network.loss(truth, raw)[0] / len(batch.images)
        return dict(zip(("box", "class", "distribution"), parts, strict=True))
