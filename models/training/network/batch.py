"""What a detector learns from."""

from typing import NamedTuple

from torch import Tensor

# Principal components kept of the teacher's features. The student is too small to gain from more.
FEATURES = 96


class Batch(NamedTuple):
    images: Tensor  # [B, 3, height, width]
    owners: Tensor  # [boxes]: which image each box is in
    boxes: Tensor  # [boxes, 4]
    classes: Tensor  # [boxes, classes]
    weights: Tensor  # [boxes]
    known_classes: Tensor  # [B, classes]
    labels: Tensor  # [B, labels]
    known_labels: Tensor  # [B, labels]
    teacher: Tensor  # [B, rows, columns, features]
    teacher_weight: Tensor  # [B, rows, columns]

    def from_bytes(self, device: str) -> Batch:
        """Pictures travel to the `device` as bytes, at a quarter of their size."""
        images, *rest = (tensor.to(device) for tensor in self)
        return Batch(images.float().mul_(1 / 255), *rest)
