"""DMN-YOLO, whole."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from .batch import FEATURES, Batch
from .boxes import NWD_SHARE
from .decoder import Decoder, select_queries
from .detector import (
    Answer,
    Detector,
    answer_from_boxes,
    flatten_levels,
    without_repeats,
)
from .dmn_losses import decoder_loss, dense_loss, heat_loss, imitation_loss, photo_loss
from .heads import DenseHead, PhotoHead, cell_grid, decode_boxes, pool_labels
from .precision import low_precision
from .trunk import NECK_WIDTHS, STRIDES, Backbone, Changes, Neck
from .vocabulary import Vocabulary

TRAINING_QUERIES = 32


class Maps(NamedTuple):
    neck: dict[int, Tensor]  # By level.
    dense: list[Tensor]
    labels: Tensor | None = None
    hidden: Tensor | None = None


def _size_of(images: Tensor) -> tuple[int, int]:
    return int(images.shape[2]), int(images.shape[3])


class Convolutions(nn.Module):
    """All that is safe in low precision: bf16 in training, int8 on the CPU."""

    def __init__(self, vocabulary: Vocabulary, changes: Changes) -> None:
        super().__init__()
        self.backbone, self.neck = Backbone(), Neck(changes)
        self.dense_head = DenseHead(len(vocabulary.classes), NECK_WIDTHS[changes.levels[0] :])
        # It is the photo head that knows what has no box, such as "no leaf".
        self.photo_head = PhotoHead(len(vocabulary.labels)) if vocabulary.others else None

    def forward(self, images: Tensor) -> Maps:
        backbone = self.backbone(images)
        neck = self.neck(backbone)
        photo = self.photo_head(backbone, neck) if self.photo_head else ()
        return Maps(dict(enumerate(neck)), self.dense_head(neck), *photo)


class DmnYolo(Detector):
    def __init__(
        self, vocabulary: Vocabulary, queries: int = 48, layers: int = 2, **changed: bool
    ) -> None:
        """`changed` can switch off any of `Changes`."""
        super().__init__(vocabulary, queries=queries, layers=layers, **changed)
        changes = Changes(**changed)
        self.queries, self.strides = queries, STRIDES[changes.levels[0] :]
        self.nwd_share = NWD_SHARE * changes.nwd
        self.convolutions = Convolutions(vocabulary, changes)
        self.decoder = Decoder(len(vocabulary.classes), layers) if changes.decoder_and_p2 else None
        # Predicts the teacher's features from the photo head's. It is not exported.
        self.imitate = nn.Conv2d(PhotoHead.WIDTH, FEATURES, 1)

    def forward(self, images: Tensor) -> Answer:
        return self.answer(self.convolutions(images), _size_of(images))

    def answer(self, maps: Maps, size: tuple[int, int]) -> Answer:
        """`size` is the pictures' height and width."""
        diseases = len(self.vocabulary.diseases)
        logits, boxes = self._boxes(maps, size, self.queries)
        if maps.labels is None:
            scores = [each[:, :diseases] for each in maps.dense]
            return answer_from_boxes(logits, boxes, scores, self.strides)
        return Answer(boxes, logits, pool_labels(maps.labels), maps.labels[:, :diseases])

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        with low_precision(batch.images):
            maps = self.convolutions(batch.images)
        cells = flatten_levels(maps.dense).transpose(-1, -2)
        losses = dense_loss(cells, batch, self.strides, self.nwd_share)
        if self.decoder:
            logits, boxes = self._boxes(maps, _size_of(batch.images), TRAINING_QUERIES)
            losses |= decoder_loss(logits, boxes, batch, self.nwd_share)
        if maps.labels is not None:
            losses["photo"] = photo_loss(pool_labels(maps.labels), batch)
            losses["heat"] = heat_loss(maps.labels, batch, self.vocabulary.lesions)
            if batch.teacher_weight.any():
                losses["teacher"] = imitation_loss(self.imitate(maps.hidden.float()), batch)
        return losses

    def _boxes(self, maps: Maps, size: tuple[int, int], queries: int) -> tuple[Tensor, Tensor]:
        if not self.decoder:
            cells = flatten_levels(maps.dense)
            grid = cell_grid(*size, self.strides).to(cells.device)
            boxes = decode_boxes(cells[:, -4:].transpose(-1, -2), grid)
            return without_repeats(cells[:, :-4], boxes.transpose(-1, -2))
        with torch.no_grad():
            logits, boxes = select_queries(maps.dense, queries, size)
        return self.decoder(logits, boxes, maps.neck, size)
