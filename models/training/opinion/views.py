"""A view is one leaf, cropped as the app crops it for the second opinion, with its answers."""

from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from ..augment.crowding import Labelled, spots_of
from ..augment.hands import held, palm
from ..augment.light import captioned, recolour, refocus
from ..augment.picture import PADDING, backdrop_of
from ..augment.warp import alpha_of, turn_by, warp, warp_photo
from ..data.examples import Example, centred
from ..data.masks import LESION, blotches_of, mask_corners
from ..data.photos import Corners, Floats, Photo, Pixels
from ..data.store import published_mask
from ..network.opinion_heads import INPUT, LABELS, MASK_GRID

WHOLE: Corners = (0, 0, 1, 1)
# A view takes in this share of the leaf's size on each side, as `src/inference` does.
MARGIN = 0.06
# How much each kind of damage mask counts: drawn, made by a rule, or known to be empty.
DRAWN, BY_RULE, SOUND = 1.5, 0.4, 0.7
LEAST_DAMAGE = 0.003


class Scene(NamedTuple):
    pixels: np.ndarray
    masks: np.ndarray  # [height, width, 2]: the leaf, and damage
    box: Corners


class View(NamedTuple):
    photo: Photo
    region: Corners
    pixels: Pixels
    masks: np.ndarray  # [*MASK_GRID, 2]
    known_masks: Floats  # [2]
    labels: Floats
    known_labels: Floats


def _damage_of(leaf: Labelled) -> tuple[np.ndarray, float]:
    """A mask of the damage, and how much it counts."""
    example, truth = leaf
    labels, spots = set(example.photo.labels), truth.boxes[spots_of(truth)]
    if example.photo.mask:
        return (published_mask(example) == LESION).astype(np.uint8) * 255, DRAWN
    if example.painted is not None:
        return example.painted, BY_RULE
    if "brown_spot" in labels and example.leaf_share:
        return blotches_of(example.pixels, example.mask), BY_RULE
    damage = np.zeros_like(example.mask)
    for x, y, width, height in (centred(spots) * (damage.shape[::-1] * 2)).tolist():
        cv2.ellipse(damage, ((x, y), (0.9 * width, 0.9 * height), 0), (255,), cv2.FILLED)
    is_all_boxed = len(spots) and truth.known_classes[truth.vocabulary.lesions].all()
    if is_all_boxed and labels <= {"rust", "frogeye", "alternaria"}:
        return damage, BY_RULE
    return damage, SOUND * bool(labels & {"healthy", "sound"})


def _labels_of(leaf: Labelled, damage: np.ndarray) -> tuple[Floats, Floats]:
    example, truth = leaf
    given, diseases = set(example.photo.labels), truth.vocabulary.diseases
    answers: dict[str, bool | None] = {
        name: bool(shown) or (None if "complex" in given else False)
        for name, shown in zip(diseases, truth.labels, strict=False)
    }
    answers |= {
        "damaged": not given & {"healthy", "sound", "no_leaf"},
        "other_damage": bool(given & {"grey_spot", "fire_blight"}),
        "other_plant": None if "fire_blight" in given else "other_plant" in given,
        "no_leaf": "no_leaf" in given,
    }
    if "other_plant" in given and "sound" not in given:
        answers["other_damage"] = None
    if given == {"other_plant"}:
        is_damaged = cv2.countNonZero(damage) > LEAST_DAMAGE * cv2.countNonZero(example.mask)
        answers["damaged"] = is_damaged if example.photo.mask else None
    table = np.array([[bool(answers[x]), answers[x] is not None] for x in LABELS], np.float32)
    return table[:, 0], table[:, 1]


def _grown(box: Corners, margins: np.ndarray) -> Corners:
    corners = np.reshape(box, (2, 2))
    grown = corners + margins * (corners[1] - corners[0]) * [[-1], [1]]
    return tuple(grown.clip(0, 1).flatten().tolist())


def placement_of(sides: np.ndarray) -> np.ndarray:
    """The letterbox of a region with such `sides`, in pixels. An upright one is transposed."""
    linear = np.diag(sides)[:: -1 if sides[1] > sides[0] else 1]
    linear = linear * (INPUT / linear.sum(1)).min()
    return np.column_stack([linear, (INPUT - linear.sum(1)) / 2])


def _letterboxed(scene: Scene, region: Corners) -> tuple[Pixels, np.ndarray]:
    sides = scene.pixels.shape[1::-1] * 2
    left, top, right, bottom = (round(x * side) for x, side in zip(region, sides, strict=True))
    crop = np.s_[top:bottom, left:right]
    placement = placement_of(np.array([right - left, bottom - top]))
    pixels = warp_photo(scene.pixels[crop], placement, INPUT)
    pixels[alpha_of(np.full_like(scene.pixels[crop][..., 0], 255), placement, INPUT) < 0.5] = (
        PADDING
    )
    masks = warp(scene.masks[crop], placement, INPUT, cv2.BORDER_CONSTANT)
    return pixels, cv2.resize(masks, MASK_GRID[::-1], interpolation=cv2.INTER_AREA)


def _moved(random: Generator, scene: Scene, *, outlined: bool) -> Scene:
    """Flipped and stretched, as web photos are. An outlined leaf can be turned too."""
    sides = np.array(scene.pixels.shape[1::-1]) * np.exp(random.normal(0, 0.13, 2))
    turn = turn_by(random.uniform(-0.8, 0.8) * (outlined and random.random() < 0.5))
    linear, size = turn @ np.diag(sides * random.choice([-1, 1], 2)), sides.astype(int)
    placement = np.column_stack([linear, size / 2 - linear @ [0.5, 0.5]])
    masks = warp(scene.masks, placement, tuple(size.tolist()), cv2.BORDER_CONSTANT)
    ends = (np.reshape(scene.box, (2, 2)) @ linear.T + placement[:, 2]) / size
    box = tuple(np.sort(ends, 0).clip(0, 1).flatten().tolist())
    pixels = warp_photo(scene.pixels, placement, tuple(size.tolist()))
    has_leaf = outlined and masks[..., 0].mean() > 2
    return Scene(pixels, masks, mask_corners(masks[..., 0].copy()) if has_leaf else box)


def _behind(random: Generator, scene: Scene, others: list[Example | None]) -> np.ndarray:
    """A new backdrop: scenery, a hand, or other leaves, whose diseases are not this one's."""
    scenery, neighbour = others
    size = (scene.pixels.shape[1], scene.pixels.shape[0])
    behind, draw = backdrop_of(random, scenery, size), random.random()
    if draw < 0.15:
        return palm(random, behind)
    if draw < 0.6 and neighbour:
        linear = turn_by(random.uniform(0, 7)) @ np.diag(neighbour.pixels.shape[1::-1])
        linear *= max(size) / max(neighbour.pixels.shape)
        box = centred(np.array(scene.box, np.float32)) * (size * 2)
        centre = box[:2] + box[2:] * (turn_by(random.uniform(0, 7)) @ [random.uniform(0.5, 0.9), 0])
        placement = np.column_stack([linear, centre - linear @ [0.5, 0.5]])
        alpha = alpha_of(neighbour.mask, placement, size)
        leaf = warp_photo(neighbour.pixels, placement, size)
        return cv2.blendLinear(leaf, behind, alpha, 1 - alpha)
    return behind


def _varied(
    random: Generator, scene: Scene, example: Example, others: list[Example | None]
) -> Scene:
    pixels, masks, box = scene = _moved(random, scene, outlined=example.leaf_share > 0)
    if example.leaf_share and random.random() < (0.7 if example.plain_backdrop else 0.3):
        alpha = cv2.blur(masks[..., 0], (3, 3)).astype(np.float32) / 255
        pixels = cv2.blendLinear(pixels, _behind(random, scene, others), alpha, 1 - alpha)
    if "no_leaf" not in example.photo.labels and random.random() < 0.15:
        leaf = centred(np.array(box, np.float32)) * (pixels.shape[1::-1] * 2)
        pixels, cover = held(random, pixels, leaf)
        masks[cover > 0] = 0
    pixels = refocus(random, recolour(random, pixels) if random.random() < 0.65 else pixels)
    return Scene(captioned(random, pixels) if random.random() < 0.08 else pixels, masks, box)


def view_of(
    leaf: Labelled, random: Generator | None = None, others: list[Example | None] | None = None
) -> View:
    """As it is or, with `random`, varied. `others` are scenery and an outlined leaf."""
    example = leaf[0]
    damage, known_damage = _damage_of(leaf)
    box = mask_corners(example.mask) if example.leaf_share else example.leaf or WHOLE
    scene = Scene(example.pixels, np.dstack([example.mask, damage]), box)
    margins = np.full((2, 2), MARGIN)
    if random:
        scene = _varied(random, scene, example, others or [None, None])
        margins = random.normal(MARGIN, 0.06, (2, 2)).clip(-0.1) * (
            1 + 2 * (random.random() < 0.15)
        )
    region = _grown(scene.box, margins)
    known_leaf = example.leaf_share > 0 or "no_leaf" in example.photo.labels
    known_masks = np.array([known_leaf, known_damage], np.float32)
    return View(
        example.photo, region, *_letterboxed(scene, region), known_masks, *_labels_of(leaf, damage)
    )


def with_part(random: Generator, example: Example, least: float) -> Example:
    """With a random part of the photo in place of its leaf, since the detector may box anything."""
    sides = random.uniform(least, 1, 2)
    low = random.random(2) * (1 - sides)
    return replace(example, leaf=(low[0], low[1], low[0] + sides[0], low[1] + sides[1]))
