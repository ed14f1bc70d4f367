"""Draws augmented batches, with rare labels and boxed photos more often."""

from collections import Counter

import numpy as np
import torch
from numpy.random import Generator

from ..data.examples import Example, truth_of
from ..data.photos import Photo
from ..network.batch import Batch
from ..network.vocabulary import Vocabulary
from .crowding import Labelled
from .emptiness import emptied
from .picture import Picture, augment, side_by_side, transposed
from .shoots import is_whole_leaf, shoot
from .worsening import worsened

# Of the pictures: those with nothing to judge, those of two photos, and made shoots.
EMPTY_SHARE, PAIRED_SHARE, SHOOT_SHARE = 0.035, 0.06, 0.2
# Even the corner of such a photo is one leaf.
CLOSE_UPS = ("korea", "bracol", "lesion_masks", "tropical")
SOURCE_EMPHASIS = {"fruit": 4, "lathort": 1.6, "bsds": 2, "korea": 1.2, "bracol": 0.5}


def _emphasis(photo: Photo, vocabulary: Vocabulary) -> float:
    """Spots are the hardest boxes, and most leaves that a grower scans are healthy."""
    if any(vocabulary.marks.get(name) == "spot" for name, _ in photo.boxes):
        return 3
    if photo.source == "plantvillage" and "scab" in photo.labels:  # The only late, dark scab.
        return 2
    if photo.leaves:  # The only real shoots with each leaf boxed.
        return 12
    if photo.is_web_apple:  # Without them, all that looks like a web photo is another plant.
        return 8
    usual = SOURCE_EMPHASIS.get(photo.source, 1)
    return 1.7 if photo.boxes or "healthy" in photo.labels else usual


def _any_of[T](random: Generator, items: list[T]) -> T | None:
    return items[random.integers(len(items))] if items else None


class Sampler:
    def __init__(self, examples: list[Example], vocabulary: Vocabulary) -> None:
        self.labelled = [(example, truth_of(example, vocabulary)) for example in examples]
        # What no photo shows, or has a box for, can only be unlearnt, so its absence hardly counts.
        shown = {label for each in examples for label in each.photo.labels}
        is_boxed = np.vstack([truth.classes for _, truth in self.labelled]).any(0)
        for _, truth in self.labelled:
            truth.known_classes *= np.where(is_boxed, 1, 0.05)
            truth.known_labels *= [1 if x in shown else 0.05 for x in vocabulary.labels]
        groups = [(each.photo.source, *each.photo.labels[:1]) for each in examples]
        sizes = Counter(groups)
        odds = np.array([max(sizes[group], 150) ** -0.42 for group in groups])
        odds *= [_emphasis(each.photo, vocabulary) for each in examples]
        self.odds = odds / odds.sum()
        # Other plants are all web photos. Behind apple leaves too, that look tells nothing.
        copies = {"healthy": 1, "no_leaf": 2, "other_plant": 3}
        distant = [x for x in examples if x.photo.source not in CLOSE_UPS]
        self.scenery = [x for x in distant for _ in range(copies.get(x.photo.labels[0], 0))]
        self.scenes = [
            x for x in examples if x.photo.labels == ["no_leaf"] and x.photo.source != "fruit"
        ]
        self.vocabulary = vocabulary
        # By whether they are of another plant, since a shoot is of one.
        self.whole_leaves: dict[bool, list[Labelled]] = {False: [], True: []}
        for example, truth in self.labelled:
            # Coffee leaves are all outlined, and would outnumber the other plants.
            if is_whole_leaf(example) and truth.classes[:, -1].any() and not example.photo.mask:
                self.whole_leaves["other_plant" in example.photo.labels].append((example, truth))
        self.donors = [
            (example, truth)
            for example, truth in self.labelled
            if {name for name, _ in example.photo.boxes} in ({"rust"}, {"frogeye"})
        ]

    def donor(self, random: Generator, leaf: Labelled) -> Labelled:
        return _any_of(random, self.donors) or leaf

    def backdrop(self, random: Generator, example: Example) -> Example | None:
        # Foliage behind a photo of no leaf would make its label false.
        return example if "no_leaf" in example.photo.labels else _any_of(random, self.scenery)

    def empty(self, random: Generator, example: Example) -> Labelled:
        empty = emptied(random, example, _any_of(random, self.scenes))
        return empty, truth_of(empty, self.vocabulary)

    def _single(
        self, random: Generator, leaf: Labelled, size: tuple[int, int], *, gentle: bool
    ) -> Picture:
        keeps_boxes = gentle and leaf[0].photo.boxes
        example, truth = leaf if keeps_boxes else worsened(random, leaf, self.donor(random, leaf))
        return augment(random, example, truth, self.backdrop(random, example), size, gentle=gentle)

    def _pair(self, random: Generator, leaves: list[Labelled], size: tuple[int, int]) -> Picture:
        half, is_upright = (size[0] // 2, size[1]), random.random() < 0.5
        shape = half[::-1] if is_upright else half
        pictures = [self._single(random, leaf, shape, gentle=True) for leaf in leaves]
        return side_by_side(*(map(transposed, pictures) if is_upright else pictures))

    def _shoot(self, random: Generator, size: tuple[int, int]) -> Picture:
        kin = self.whole_leaves[random.random() < 0.45] or self.whole_leaves[False]
        first, second = (kin[index] for index in random.integers(len(kin), size=2))
        others = [first if random.random() < 0.7 else second for _ in range(random.integers(1, 9))]
        made = shoot(random, [first, *others], _any_of(random, self.scenery))
        return augment(random, *made, None, size, gentle=True)

    def draw(self, random: Generator, count: int, size: tuple[int, int]) -> Batch:
        return self.draw_bytes(random, count, size, 0).from_bytes("cpu")

    def draw_bytes(
        self, random: Generator, count: int, size: tuple[int, int], ease: float
    ) -> Batch:
        """`ease` is the share of the pictures that are changed only gently."""
        pictures: list[Picture] = []
        for indices in random.choice(len(self.labelled), (count, 2), p=self.odds):
            leaves, draw = [self.labelled[index] for index in indices], random.random()
            has_leaves = not any("no_leaf" in example.photo.labels for example, _ in leaves)
            if draw < PAIRED_SHARE and has_leaves and self.vocabulary.finds_leaves:
                pictures.append(self._pair(random, leaves, size))
                continue
            if 0 < draw - PAIRED_SHARE < SHOOT_SHARE and self.whole_leaves[False]:
                pictures.append(self._shoot(random, size))
                continue
            is_empty = draw > 1 - EMPTY_SHARE and "no_leaf" in self.vocabulary.labels
            leaf = self.empty(random, leaves[0][0]) if is_empty else leaves[0]
            gentle = len(pictures) < round(ease * count)
            pictures.append(self._single(random, leaf, size, gentle=gentle))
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
        return Batch(pixels.permute(0, 3, 1, 2), *map(torch.from_numpy, arrays))
