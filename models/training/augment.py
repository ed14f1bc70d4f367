"""Makes one training picture from an example, removing the shortcuts that the photo sets offer."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator

from .crowding import SPOT_CLASSES
from .examples import Example, Truth, centred
from .photos import Floats, Pixels
from .vocabulary import CLASSES, LABELS

# The letterbox's padding; the manifest hands it to the app.
PADDING = 114
TEACHER_STRIDE = 16


@dataclass
class Picture:
    pixels: Pixels
    truth: Truth  # with boxes as centre and size, in pixels
    teacher: Floats  # [rows, columns, features]
    teacher_weight: Floats  # [rows, columns]: 0 off the photo


def _placement(
    random: Generator, example: Example, size: tuple[int, int], zoom: float
) -> np.ndarray:
    """A 2x3 map from shares of the photo to pixels of the picture."""
    height, width = example.pixels.shape[:2]
    sides = np.array([width, height]) * random.choice([-1, 1], 2)
    linear = np.diag(sides * np.exp(random.normal(0, 0.14 if random.random() < 0.25 else 0.05, 2)))
    lies_across = random.random() < (0.5 if 0.8 < width / height < 1.25 else 0.85)
    if lies_across != (width >= height):
        linear = linear[::-1]
    linear *= zoom * min(size[0] / max(width, height), size[1] / min(width, height))
    # A turned box only approximates the lesion, so published boxes turn less.
    angle = random.normal(0, 0.06 if example.photo.boxes else 0.25) * (random.random() < 0.5)
    linear = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]]) @ linear
    slack = np.abs(np.array(size) - np.abs(linear).sum(1)) / 2 * 0.8 + 8
    centre = np.array(size) / 2 + random.uniform(-1, 1, 2) * slack
    return np.column_stack([linear, centre - linear @ [0.5, 0.5]])


def _warp(
    source: np.ndarray, placement: np.ndarray, size: tuple[int, int], border: int
) -> np.ndarray:
    linear = placement[:, :2] / source.shape[1::-1]
    shift = placement[:, 2] + linear @ [0.5, 0.5] - 0.5  # OpenCV counts from pixel centres.
    return cv2.warpAffine(source, np.column_stack([linear, shift]), size, borderMode=border)


def _warp_photo(pixels: Pixels, placement: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    scale = np.sqrt(abs(np.linalg.det(placement[:, :2])) / (pixels.shape[0] * pixels.shape[1]))
    source: np.ndarray = pixels
    if scale < 0.7:
        source = cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    return _warp(source, placement, size, cv2.BORDER_REFLECT)


def _move_truth(truth: Truth, placement: np.ndarray, size: tuple[int, int]) -> Truth:
    boxes = centred(truth.boxes)
    centres = boxes[:, :2] @ placement[:, :2].T + placement[:, 2]
    # Lesions and leaves are rounded, so they turn like ellipses.
    sides = np.sqrt(boxes[:, 2:] ** 2 @ (placement[:, :2] ** 2).T)
    corners = np.hstack([centres - sides / 2, centres + sides / 2]).clip(0, [*size, *size])
    moved = centred(corners.astype(np.float32))
    kept = (moved[:, 2:].prod(1) > 0.25 * sides.prod(1)) & (moved[:, 2:].min(1) > 2)
    # A disease whose boxes all left the picture may or may not still show.
    known_labels, known_classes = truth.known_labels.copy(), truth.known_classes.copy()
    for index in np.flatnonzero(truth.classes.any(0) & ~truth.classes[kept].any(0)):
        known_classes[index] = 0
        if CLASSES[index] in LABELS:
            known_labels[index] = 0
    return replace(
        truth,
        boxes=moved[kept],
        classes=truth.classes[kept],
        weights=truth.weights[kept],
        known_labels=known_labels,
        known_classes=known_classes,
    )


def _recolour(random: Generator, pixels: np.ndarray) -> np.ndarray:
    strength = 1.0 if random.random() < 0.6 else 0.35
    saturation = np.exp(random.normal(0, 0.22) * strength)
    mix = np.eye(3) * saturation + (1 - saturation) * np.array([[0.3, 0.59, 0.11]] * 3)
    gain = np.exp((random.uniform(-0.8, 0.4) + random.normal(0, 0.09, 3)) * strength)
    gamma = np.exp(random.normal(-0.08, 0.18) * strength)
    tones = np.linspace(0, 1, 256)[:, None] ** gamma
    # Phones and editors add contrast.
    tones += random.uniform(-0.2, 1) * strength**2 * (tones * tones * (3 - 2 * tones) - tones)
    curve = tones * gain * 255
    return cv2.LUT(cv2.transform(pixels, mix), curve.clip(0, 255).astype(np.uint8)[None])


def _refocus(random: Generator, pixels: np.ndarray) -> np.ndarray:
    """Blurs or sharpens, so that sharpness tells nothing about disease."""
    draw = random.random()
    if draw > 0.5:
        return pixels
    blurred = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.5, 1.3))
    if draw < 0.22:
        return blurred
    amount = random.uniform(0.3, 1.5)
    return cv2.addWeighted(pixels, 1 + amount, blurred, -amount, 0)


def _backdrop(random: Generator, scenery: Example, size: tuple[int, int]) -> np.ndarray:
    """Other foliage, a room or paper; a healthy photo's own leaf is mostly out of view."""
    height, width = scenery.pixels.shape[:2]
    share = random.uniform(0.3, 0.6)
    top, left = (int(side * (1 - share)) * random.integers(2) for side in (height, width))
    corner = scenery.pixels[top : top + int(height * share), left : left + int(width * share)]
    if random.random() < 0.4:
        corner = np.tile(np.hstack([corner, corner[:, ::-1]]), (2, 1, 1))
    return cv2.resize(corner, size)


def augment(
    random: Generator, example: Example, truth: Truth, scenery: Example, size: tuple[int, int]
) -> Picture:
    """`size` is (width, height); `scenery` is a photo with none of our diseases in it."""
    has_outline = example.mask.mean() > 20 and "no_leaf" not in example.photo.labels
    cut_out = has_outline and random.random() < (0.6 if example.plain_backdrop else 0.12)
    far = random.random() < 0.18
    nearest = 0.8 if random.random() < 0.15 else 0.3
    zoom = np.exp(random.uniform(-1.1, -0.3) if far else random.uniform(-0.2, nearest))
    if example.pixels.shape[0] == example.pixels.shape[1] and random.random() < 0.3:
        zoom *= 1.25
    placement = _placement(random, example, size, zoom)

    cover = example.mask if cut_out else np.full_like(example.mask, 255)
    if cut_out and not example.plain_backdrop:
        cover = np.asarray(cv2.blur(cv2.dilate(cover, np.ones((13, 13))), (9, 9)), np.uint8)
    alpha = _warp(cover, placement, size, cv2.BORDER_CONSTANT).astype(np.float32) / 255
    photo = _refocus(random, _warp_photo(example.pixels, placement, size))
    # The photo's reflections stand for the neighbouring leaves of a shoot.
    among_others = far and not cut_out and random.random() < 0.3
    if among_others:
        pixels = _recolour(random, photo)
    elif cut_out or random.random() < (0.7 if far else 0.25):
        behind = _backdrop(random, scenery, size)
        pixels = _recolour(random, cv2.blendLinear(photo, behind, alpha, 1 - alpha))
    else:
        padding = np.full_like(photo, PADDING)
        pixels = cv2.blendLinear(_recolour(random, photo), padding, alpha, 1 - alpha)

    grid = (size[0] // TEACHER_STRIDE, size[1] // TEACHER_STRIDE)
    teacher = example.teacher.astype(np.float32)
    moved = _move_truth(truth, placement, size)
    if among_others:
        moved.known_classes[truth.classes.any(0)] = 0
    if zoom * size[0] < 170:  # Too far to ask for a spot's name.
        spotted = [index for index in SPOT_CLASSES if truth.labels[index]]
        moved.known_labels[spotted] *= 0.3
    return Picture(
        np.asarray(pixels, np.uint8),
        moved,
        _warp(teacher, placement / TEACHER_STRIDE, grid, cv2.BORDER_REPLICATE),
        np.asarray(cv2.resize(alpha, grid, interpolation=cv2.INTER_AREA) > 0.6, np.float32),
    )
