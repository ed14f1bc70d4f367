"""DMN-YOLO, whole."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from ..teacher import FEATURES
from .decoder import Decoder, flatten_levels, select_queries
from .heads import DenseHead, PhotoHead, pool_labels
from .trunk import MAFPN, Backbone


class Maps(NamedTuple):
    neck: list[Tensor]
    dense: list[Tensor]
    labels: Tensor
    hidden: Tensor


class Prediction(NamedTuple):
    cells: Tensor  # [B, cells, classes + 4], the dense head's raw output
    logits: Tensor  # [B, queries, classes]
    boxes: Tensor  # [B, queries, 4]
    labels: Tensor  # [B, labels], logits


class Convolutions(nn.Module):
    """All that is safe in low precision: bf16 in training, int8 on the CPU."""

    def __init__(self, classes: int, labels: int) -> None:
        super().__init__()
        self.backbone, self.neck = Backbone(), MAFPN()
        self.dense_head, self.photo_head = DenseHead(classes), PhotoHead(labels)

    def forward(self, images: Tensor) -> Maps:
        backbone = self.backbone(images)
        neck = self.neck(backbone)
        return Maps(neck, self.dense_head(neck), *self.photo_head(backbone, neck))


class DmnYolo(nn.Module):
    def __init__(self, classes: int, labels: int) -> None:
        super().__init__()
        self.convolutions = Convolutions(classes, labels)
        self.decoder = Decoder(classes)
        # Predicts the teacher's features from the photo head's. It is not exported.
        self.imitate = nn.Conv2d(PhotoHead.WIDTH, FEATURES, 1)

    def forward(self, images: Tensor, queries: int) -> Prediction:
        """`images` is [B, 3, height, width], RGB from 0 to 1, with sides that 32 divides."""
        return self.decode(self.convolutions(images), queries)

    def decode(self, maps: Maps, queries: int) -> Prediction:
        size = (int(maps.labels.shape[2]) * 16, int(maps.labels.shape[3]) * 16)
        with torch.no_grad():
            logits, boxes = select_queries(maps.dense, queries, size)
        logits, boxes = self.decoder(logits, boxes, maps.neck, size)
        return Prediction(
            flatten_levels(maps.dense).transpose(-1, -2), logits, boxes, pool_labels(maps.labels)
        )
