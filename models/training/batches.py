"""Draws augmented batches, with rare labels and boxed photos more often."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from .augment import augment
from .crowding import crowd
from .examples import Example, truth_of
from .photos import Photo
from .vocabulary import MARKS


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

    def to(self, device: str) -> "Batch":
        return Batch(*(tensor.to(device) for tensor in self))


def _emphasis(photo: Photo) -> float:
    """Spots are the hardest boxes, and most leaves that a grower scans are healthy."""
    if any(MARKS[name] == "spot" for name, _ in photo.boxes):
        return 3
    if photo.source == "plantvillage" and "scab" in photo.labels:  # The only late, dark scab.
        return 2
    return 1.7 if photo.boxes or "healthy" in photo.labels else 1


class Sampler:
    def __init__(self, examples: list[Example], seed: int) -> None:
        self.examples = examples
        self.truths = [truth_of(example) for example in examples]
        self.random = np.random.default_rng(seed)
        groups = [(each.photo.source, *each.photo.labels[:1]) for each in examples]
        sizes = Counter(groups)
        odds = np.array([max(sizes[group], 150) ** -0.42 for group in groups])
        odds *= [_emphasis(each.photo) for each in examples]
        self.odds = odds / odds.sum()
        # Other plants are all web photos. Behind apple leaves too, that look tells nothing.
        copies = {"healthy": 1, "no_leaf": 2, "other_plant": 3}
        self.scenery = [x for x in examples for _ in range(copies.get(x.photo.labels[0], 0))]

    def draw(self, count: int, size: tuple[int, int]) -> Batch:
        chosen = self.random.choice(len(self.examples), count, p=self.odds)
        behind = self.random.integers(len(self.scenery), size=count)
        pictures = []
        for index, scenery in zip(chosen, behind, strict=True):
            example, truth = self.examples[index], self.truths[index]
            if self.random.random() < 0.15:
                example, truth = crowd(self.random, example, truth)
            # Foliage behind a photo of no leaf would make its label false.
            backdrop = example if "no_leaf" in example.photo.labels else self.scenery[scenery]
            pictures.append(augment(self.random, example, truth, backdrop, size))
        truths = [picture.truth for picture in pictures]
        arrays = (
            np.repeat(np.arange(count), [len(each.boxes) for each in truths]),
            np.concatenate([each.boxes for each in truths]),
            np.concatenate([each.classes for each in truths]),
            np.concatenate([each.weights for each in truths]),
            np.stack([each.known_classes for each in truths]),
            np.stack([each.labels for each in truths]),
            np.stack([each.known_labels for each in truths]),
            np.stack([each.teacher for each in pictures]),
            np.stack([each.teacher_weight for each in pictures]),
        )
        pixels = torch.from_numpy(np.stack([picture.pixels for picture in pictures]))
        return Batch(pixels.permute(0, 3, 1, 2) / 255, *map(torch.from_numpy, arrays))
