"""Lays outlined leaves over one another. Few photos have a box on each leaf of a shoot."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from ..data.examples import SURE_OF_NO_MORE_LEAVES, Example, Truth, centred, joined, truth_of
from ..data.masks import mask_corners
from .crowding import Labelled
from .picture import backdrop_of
from .warp import alpha_of, turn_by, warp_photo

SIZE = (384, 272)
# A leaf keeps its box while this share of it shows.
LEAST_SHOWN = 0.5


def is_whole_leaf(example: Example) -> bool:
    """It is outlined, and the photo's edge cuts little of it."""
    mask = example.mask
    rim = np.concatenate([mask[0], mask[-1], mask[:, 0], mask[:, -1]])
    return example.leaf_share > 0.06 and bool(np.count_nonzero(rim) < 0.06 * rim.size)


def _placement(random: Generator, example: Example, size: tuple[int, int]) -> np.ndarray:
    """Turned, and narrowed as a leaf is when it does not face the camera."""
    sides = np.array(example.pixels.shape[1::-1])
    across = np.sqrt(example.leaf_share * sides.prod())
    scale = min(size) * np.exp(random.uniform(-1.45, -0.65)) / across
    first, second = (turn_by(angle) for angle in random.uniform(0, 2 * np.pi, 2))
    linear = first @ np.diag([1.1, random.uniform(0.65, 1.1)]) @ second @ np.diag(sides * scale)
    middle = centred(np.array(mask_corners(example.mask), np.float32))[:2]
    return np.column_stack([linear, random.uniform(0.12, 0.88, 2) * size - linear @ middle])


def _laid_over(
    random: Generator, pixels: np.ndarray, leaf: np.ndarray, alpha: np.ndarray
) -> np.ndarray:
    shadow = np.roll(cv2.blur(alpha, (13, 13)), random.integers(-7, 8, 2).tolist(), (0, 1))
    shadow = shadow * random.uniform(0, 0.6)
    shaded = cv2.blendLinear(np.zeros_like(pixels), pixels, shadow, 1 - shadow)
    lit = cv2.convertScaleAbs(leaf, alpha=random.uniform(0.75, 1.15))
    return cv2.blendLinear(lit, shaded, alpha, 1 - alpha)


def _kept(truth: Truth, boxes: np.ndarray, kept: np.ndarray) -> Truth:
    classes, weights = truth.classes[kept], truth.weights[kept]
    return replace(truth, boxes=boxes[kept].astype(np.float32), classes=classes, weights=weights)


def _still_showing(truth: Truth, uncovered: np.ndarray) -> Truth:
    corners = (truth.boxes.clip(0, 1) * (uncovered.shape[::-1] * 2)).astype(int)
    parts = [uncovered[top:bottom, left:right] for left, top, right, bottom in corners]
    return _kept(
        truth, truth.boxes, np.array([x.sum() > LEAST_SHOWN * x.size for x in parts], bool)
    )


def _placed(truth: Truth, placement: np.ndarray, shown: np.ndarray) -> Truth:
    """One leaf's boxes in the shoot, where `shown` marks what shows of it."""
    boxes, size = centred(truth.boxes), shown.shape[::-1]
    centres = boxes[:, :2] @ placement[:, :2].T + placement[:, 2]
    sides = np.sqrt(boxes[:, 2:] ** 2 @ (placement[:, :2] ** 2).T)
    corners = np.hstack([centres - sides / 2, centres + sides / 2]) / (size * 2)
    is_leaf = truth.classes[:, -1] > 0
    corners[is_leaf] = mask_corners(shown.astype(np.uint8))
    x, y = centres.clip(0, np.subtract(size, 1)).astype(int).T
    # A small leaf's faint disease may no longer show.
    doubted = replace(truth, known_labels=truth.known_labels * 0.5)
    return _kept(doubted, corners, is_leaf | shown[y, x])


def _alone(leaf: Labelled) -> Labelled:
    """Without the boxes of its photo's other leaves."""
    example, truth = leaf
    if not example.photo.leaves:
        return leaf
    photo = replace(example.photo, leaves=[mask_corners(example.mask)])
    return example, truth_of(replace(example, photo=photo), truth.vocabulary)


def shoot(random: Generator, leaves: list[Labelled], scenery: Example | None) -> Labelled:
    """The first of `leaves` may stay in its own photo, if that has each leaf boxed."""
    first = leaves[0][0]
    in_own_photo = bool(first.photo.leaves) and random.random() < 0.6
    size = (first.pixels.shape[1], first.pixels.shape[0]) if in_own_photo else SIZE
    pixels: np.ndarray = first.pixels
    if not in_own_photo:  # Out of focus, since its leaves have no boxes.
        blur = random.uniform(0.8, 4)
        pixels = cv2.GaussianBlur(backdrop_of(random, scenery, size), (0, 0), blur)
    layers = []
    for example, truth in map(_alone, leaves[: 2 if in_own_photo else None]):
        placement = _placement(random, example, size)
        alpha = cv2.blur(alpha_of(example.mask, placement, size), (3, 3))
        pixels = _laid_over(random, pixels, warp_photo(example.pixels, placement, size), alpha)
        layers.append((truth, placement, alpha > 0.5))

    truths, uncovered = [], np.ones(size[::-1], bool)
    for truth, placement, cover in reversed(layers):
        if np.count_nonzero(shown := cover & uncovered) >= LEAST_SHOWN * np.count_nonzero(cover):
            truths.append(_placed(truth, placement, shown))
        else:  # Its diseases may or may not show.
            unknown = truth.known_classes * ~truth.classes.any(0)
            hidden = replace(truth, known_classes=unknown, known_labels=1 - truth.labels)
            truths.append(_kept(hidden, truth.boxes, np.zeros(len(truth.boxes), bool)))
        uncovered &= ~cover
    whole = joined(truths + [_still_showing(leaves[0][1], uncovered)] * in_own_photo)
    whole.known_classes[-1] = SURE_OF_NO_MORE_LEAVES
    boxed = [tuple(box) for box in whole.boxes[whole.classes[:, -1] > 0].tolist()]
    photo = replace(first.photo, boxes=[], leaves=boxed)
    return Example(photo, np.asarray(pixels, np.uint8), np.zeros(size[::-1], np.uint8)), whole
