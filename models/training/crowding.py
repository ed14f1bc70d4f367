"""Copies spots across a leaf. Few training leaves are as spotted as a sick tree's, or as mixed."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from .examples import Example, Truth

type Labelled = tuple[Example, Truth]

MOST_COPIES = 24
# A copy takes this much more than the spot's box, to fade out in.
SURROUND = 1.4


def spots_of(truth: Truth) -> np.ndarray:
    return np.flatnonzero(truth.classes[:, truth.vocabulary.lesions].any(1))


def crowd(random: Generator, leaf: Labelled, donor: Labelled, most: int = MOST_COPIES) -> Labelled:
    """`leaf` with copies of the spots of `donor`, which may be the same leaf."""
    (example, truth), (giver, given) = leaf, donor
    places = np.argwhere(cv2.erode(example.mask, np.ones((17, 17)))[::4, ::4])[:, ::-1] * 4
    if len(spots_of(given)) == 0 or len(places) == 0:
        return leaf
    pixels = example.pixels.copy()
    size = np.array(pixels.shape[1::-1])
    boxes, sources = list(truth.boxes * [*size, *size]), []
    taken = [boxes[index] for index in spots_of(truth)]
    for index in random.choice(spots_of(given), random.integers(2, most)):
        low, high = given.boxes[index].reshape(2, 2) * giver.pixels.shape[1::-1]
        sides = (
            (high - low) * np.exp(random.uniform(-0.4, 0.6)) * size.max() / max(giver.pixels.shape)
        )
        outer = (sides * SURROUND).astype(int) + 1
        corner = places[random.integers(len(places))] - outer // 2
        box = np.concatenate([corner + (outer - sides) / 2, corner + (outer + sides) / 2])
        overlaps = any((box[:2] < each[2:]).all() and (each[:2] < box[2:]).all() for each in taken)
        if overlaps or corner.min() < 0 or (corner + outer > size).any():
            continue
        around = ((high - low) * SURROUND).astype(int) + 1
        patch = cv2.getRectSubPix(giver.pixels, around.tolist(), ((low + high) / 2 - 0.5).tolist())
        patch = cv2.flip(cv2.resize(patch, outer.tolist()), int(random.integers(-1, 2)))
        y, x = np.meshgrid(*(np.linspace(-1, 1, side) for side in outer[::-1]), indexing="ij")
        alpha = ((1 - np.hypot(x, y)) * 3).clip(0, 1)[..., None]
        under = pixels[corner[1] : corner[1] + outer[1], corner[0] : corner[0] + outer[0]]
        # The copy takes the light of its new place.
        rim = alpha[..., 0] < 0.3
        lit = patch * (np.median(under[rim]) + 5) / (np.median(patch[rim]) + 5)
        under[:] = (alpha * lit + (1 - alpha) * under).clip(0, 255)
        taken.append(box)
        boxes.append(box)
        sources.append(index)
    added = np.zeros_like(truth.labels)
    added[truth.vocabulary.lesions] = given.classes[sources][:, truth.vocabulary.lesions].any(0)
    return replace(example, pixels=pixels), replace(
        truth,
        boxes=(np.array(boxes).reshape(-1, 4) / [*size, *size]).astype(np.float32),
        classes=np.concatenate([truth.classes, given.classes[sources]]),
        weights=np.concatenate([truth.weights, given.weights[sources]]),
        labels=np.maximum(truth.labels, added),
        known_labels=np.maximum(truth.known_labels, added),
    )
