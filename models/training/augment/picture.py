"""Makes one training picture from an example, removing the shortcuts that the photo sets offer."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from ..data.examples import Example, Truth, centred, joined
from ..data.photos import Corners, Floats, Pixels
from ..network.batch import FEATURES
from .crowding import spots_of
from .hands import held, palm
from .light import captioned, recolour, refocus
from .warp import alpha_of, of_region, turn_by, warp, warp_photo

# The letterbox's padding; the manifest hands it to the app.
PADDING = 114
TEACHER_STRIDE = 16
HELD_SHARE = 0.12


@dataclass
class Picture:
    pixels: Pixels
    truth: Truth  # with boxes as centre and size, in pixels
    teacher: Floats  # [rows, columns, features]
    teacher_weight: Floats  # [rows, columns]: 0 off the photo


def _placement(
    random: Generator, example: Example, size: tuple[int, int], zoom: float, *, gentle: bool = False
) -> np.ndarray:
    """A 2x3 map from shares of the photo to pixels of the picture."""
    height, width = example.pixels.shape[:2]
    sides = np.array([width, height]) * random.choice([-1, 1], 2)
    stretch = 0.17 if random.random() < 0.3 and not gentle else 0.05
    linear = np.diag(sides * np.exp(random.normal(0, stretch, 2)))
    lies_across = random.random() < (0.5 if 0.8 < width / height < 1.25 else 0.85)
    if lies_across != (width >= height):
        linear = linear[::-1]
    linear *= zoom * min(size[0] / max(width, height), size[1] / min(width, height))
    # A turned box only approximates the lesion, so published boxes turn less.
    angle = random.normal(0, 0.06 if example.photo.boxes or example.photo.leaves else 0.25) * (
        random.random() < 0.5
    )
    linear = turn_by(angle) @ linear
    slack = np.abs(np.array(size) - np.abs(linear).sum(1)) / 2 * 0.8 + 8
    centre = np.array(size) / 2 + random.uniform(-1, 1, 2) * slack
    return np.column_stack([linear, centre - linear @ [0.5, 0.5]])


def _move_truth(truth: Truth, placement: np.ndarray, frame: Corners) -> Truth:
    boxes = centred(truth.boxes)
    centres = boxes[:, :2] @ placement[:, :2].T + placement[:, 2]
    # Lesions and leaves are rounded, so they turn like ellipses.
    sides = np.sqrt(boxes[:, 2:] ** 2 @ (placement[:, :2] ** 2).T)
    corners = np.hstack([centres - sides / 2, centres + sides / 2]).clip(
        frame[:2] * 2, frame[2:] * 2
    )
    moved = centred(corners.astype(np.float32))
    # A leaf that overflows the frame is still boxed.
    in_view = np.minimum(sides.prod(1), (frame[2] - frame[0]) * frame[3])
    kept = (moved[:, 2:].prod(1) > 0.25 * in_view) & (moved[:, 2:].min(1) > 2)
    # A disease whose boxes all left the picture may or may not still show.
    known_labels, known_classes = truth.known_labels.copy(), truth.known_classes.copy()
    for index in np.flatnonzero(truth.classes.any(0) & ~truth.classes[kept].any(0)):
        known_classes[index] = 0
        if index < len(truth.vocabulary.diseases):
            known_labels[index] = 0
    return replace(
        truth,
        boxes=moved[kept],
        classes=truth.classes[kept],
        weights=truth.weights[kept],
        known_labels=known_labels,
        known_classes=known_classes,
    )


def backdrop_of(random: Generator, scenery: Example | None, size: tuple[int, int]) -> np.ndarray:
    """Other foliage, a room, paper or one colour; a healthy photo's leaf is mostly out of view."""
    if scenery is None or random.random() < 0.15:
        colour = random.uniform(20, 255) * random.uniform([0.6, 0.8, 0.4], 1) ** random.random()
        colour = np.full(3, 255) if random.random() < 0.25 else colour
        return np.full((size[1], size[0], 3), colour, np.uint8)
    height, width = scenery.pixels.shape[:2]
    share = random.uniform(0.3, 0.6)
    top, left = (int(side * (1 - share)) * random.integers(2) for side in (height, width))
    corner = scenery.pixels[top : top + int(height * share), left : left + int(width * share)]
    if random.random() < 0.4:
        corner = np.tile(np.hstack([corner, corner[:, ::-1]]), (2, 1, 1))
    return cv2.resize(corner, size)


def _zoomed(
    random: Generator, example: Example, truth: Truth, size: tuple[int, int]
) -> tuple[np.ndarray, float]:
    """A placement from afar, at the usual distance or close to a lesion, and its zoom."""
    draw = random.random()
    low, high = (-1.1, -0.3) if draw < 0.2 else (0.3, 1.15) if draw > 0.88 else (-0.2, 0.3)
    zoom = np.exp(random.uniform(low, high))
    if example.pixels.shape[0] == example.pixels.shape[1] and random.random() < 0.4:
        zoom *= 1.3
    placement = _placement(random, example, size, zoom)
    if draw > 0.88:
        spots = spots_of(truth)
        focus = centred(truth.boxes[random.choice(spots)])[:2] if len(spots) else [0.5, 0.5]
        placement[:, 2] = random.uniform(0.3, 0.7, 2) * size - placement[:, :2] @ focus
    return placement, zoom


def augment(
    random: Generator,
    example: Example,
    truth: Truth,
    scenery: Example | None,
    size: tuple[int, int],
    *,
    gentle: bool = False,
) -> Picture:
    """`size` is (width, height); `scenery` is a photo with none of our diseases in it.

    A `gentle` picture keeps about the photo's own distance, shape and frame.
    """
    has_outline = example.leaf_share > 0.08 and "no_leaf" not in example.photo.labels
    has_outline &= not example.photo.leaves  # Its other leaves would go, but not their boxes.
    cut_out = has_outline and random.random() < (0.6 if example.plain_backdrop else 0.18)
    if gentle:
        cut_out = cut_out and example.plain_backdrop
        zoom = float(np.exp(random.uniform(-0.1, 0.25)))
        placement = _placement(random, example, size, zoom, gentle=True)
    else:
        placement, zoom = _zoomed(random, example, truth, size)
    far = zoom < 0.75

    cover = example.mask if cut_out else np.full_like(example.mask, 255)
    if cut_out and not example.plain_backdrop:
        cover = np.asarray(cv2.blur(cv2.dilate(cover, np.ones((13, 13))), (9, 9)), np.uint8)
    alpha = alpha_of(cover, placement, size)
    photo = refocus(random, warp_photo(example.pixels, placement, size))
    # The photo's reflections stand for other foliage.
    among_others = far and not cut_out and random.random() < 0.25
    if among_others:
        pixels = recolour(random, photo)
    elif cut_out or random.random() < (0.7 if far else 0.3):
        behind = backdrop_of(random, scenery, size)
        if cut_out and random.random() < 0.15:
            behind = palm(random, behind)
        pixels = recolour(random, cv2.blendLinear(photo, behind, alpha, 1 - alpha))
    else:
        padding = np.full_like(photo, PADDING)
        pixels = cv2.blendLinear(recolour(random, photo), padding, alpha, 1 - alpha)

    if not gentle and random.random() < 0.12:
        pixels = captioned(random, pixels)

    # Each photo set has its own shape of frame, so any photo gets any frame.
    bar = int((size[0] - size[1]) / 2 * min(1, random.uniform(0.3, 1.6)) * (random.random() < 0.25))
    bar *= not gentle
    if bar:
        pixels[:, :bar] = pixels[:, -bar:] = PADDING
        alpha[:, :bar] = alpha[:, -bar:] = 0

    moved = _move_truth(truth, placement, (bar, 0, size[0] - bar, size[1]))
    leaves = moved.boxes[(moved.classes[:, -1] > 0) & truth.vocabulary.finds_leaves]
    if len(leaves) and not gentle and random.random() < HELD_SHARE:
        pixels, _ = held(random, pixels, leaves[0])
    if among_others:
        moved.known_classes[truth.classes.any(0)] = 0
    if zoom * size[0] < 170:  # Too far to ask for a spot's name.
        spotted = [index for index in truth.vocabulary.lesions if truth.labels[index]]
        moved.known_labels[spotted] *= 0.3
    grid = (size[0] // TEACHER_STRIDE, size[1] // TEACHER_STRIDE)
    teacher = np.zeros((*grid[::-1], FEATURES), np.float32)
    taught = np.zeros(grid[::-1], np.float32)
    if example.teacher is not None and not example.repainted:
        seen = of_region(placement, example.teacher_region) / TEACHER_STRIDE
        teacher = warp(example.teacher.astype(np.float32), seen, grid, cv2.BORDER_REPLICATE)
        on_photo = cv2.resize(alpha, grid, interpolation=cv2.INTER_AREA) > 0.6
        taught[on_photo & (alpha_of(np.full((32, 32), 255, np.uint8), seen, grid) > 0.5)] = 1
    return Picture(np.asarray(pixels, np.uint8), moved, teacher, taught)


def transposed(picture: Picture) -> Picture:
    pixels, teacher = picture.pixels.swapaxes(0, 1), picture.teacher.swapaxes(0, 1)
    truth = replace(picture.truth, boxes=picture.truth.boxes[:, [1, 0, 3, 2]])
    return Picture(pixels, truth, teacher, picture.teacher_weight.T)


def side_by_side(left: Picture, right: Picture) -> Picture:
    """Few photos show two leaves, and none two that are labelled apart."""
    shift = np.array([left.pixels.shape[1], 0, 0, 0], np.float32)
    truth = joined([left.truth, replace(right.truth, boxes=right.truth.boxes + shift)])
    return Picture(
        np.hstack([left.pixels, right.pixels]),
        truth,
        np.hstack([left.teacher, right.teacher]),
        np.hstack([left.teacher_weight, right.teacher_weight]),
    )
