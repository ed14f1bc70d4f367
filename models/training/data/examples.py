"""A photo with all that is known of it, and what a detector should answer for it."""

from dataclasses import dataclass, field

import cv2
import numpy as np
import torch

from ..network.boxes import iou
from ..network.vocabulary import Vocabulary
from .masks import mask_corners
from .photos import Corners, Floats, Photo, Pixels

# Sharp photos keep enough detail to be enlarged.
LONGEST_SIDE = 512
# How much a model-labelled box counts in the box loss, against a published one.
MODEL_LABELLED_WEIGHT = 0.4
# How surely a photo with such a label lacks the diseases that it does not name. Were other plants'
# lesions firm negatives, the network would learn to see no disease in any unfamiliar photo.
SURE_OF_ABSENCE = {"complex": 0.0, "other_plant": 0.05}
# Lesions here may look like ours, so their boxes are neither right nor wrong.
LOOK_ALIKES = {"grey_spot": ("alternaria", "frogeye")}
# A published leaf box is learnt from this share of its photo. Many such leaves have no box.
TAUGHT_LEAF, SURE_OF_NO_MORE_LEAVES = 0.02, 0.5
# With no published boxes, only the main leaf of a whole plant has one.
SURE_OF_ONE_LEAF = 0.15
WHOLE_PLANTS = ("plantdoc", "lesion_masks", "tropical")


@dataclass
class Example:
    photo: Photo
    pixels: Pixels
    mask: Pixels  # All zero where the leaf's outline is not known.
    plain_backdrop: bool = False
    teacher: np.ndarray | None = None  # [rows, columns, features], half precision
    model_boxes: list[tuple[str, Corners]] = field(default_factory=list)
    repainted: bool = False  # The teacher saw the photo as it was before.
    leaf: Corners | None = None  # The main leaf's box, for a photo with no outline.
    teacher_region: Corners = (0, 0, 1, 1)  # What the teacher saw of the photo.
    painted: Pixels | None = None  # Where scab was painted on.

    @property
    def leaf_share(self) -> float:
        return cv2.countNonZero(self.mask) / self.mask.size


@dataclass
class Truth:
    boxes: Floats  # [boxes, 4], corners as shares of the photo
    classes: Floats  # [boxes, classes]: a scabbed leaf's box is both scab and leaf
    weights: Floats  # [boxes]
    known_classes: Floats  # [classes]: how surely all of the class in the photo is boxed
    labels: Floats  # [labels]
    known_labels: Floats  # [labels]
    vocabulary: Vocabulary


def kept_size(width: int, height: int) -> tuple[int, int]:
    scale = min(1, LONGEST_SIDE / max(width, height))
    return max(1, round(width * scale)), max(1, round(height * scale))


def plain_example(photo: Photo, pixels: Pixels) -> Example:
    """With no help from the teacher."""
    if (size := kept_size(*pixels.shape[1::-1])) != pixels.shape[1::-1]:
        pixels = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)
    return Example(photo, pixels, np.zeros(pixels.shape[:2], np.uint8))


def _share(box: Corners) -> float:
    return (box[2] - box[0]) * (box[3] - box[1])


def large_leaves(photo: Photo, least_share: float) -> list[Corners]:
    return [box for box in photo.leaves if _share(box) >= least_share]


def _main_leaf(example: Example) -> Corners | None:
    leaf = mask_corners(example.mask) if example.leaf_share > 0.02 else example.leaf
    # A model-labelled box that fills a photo of a whole plant is mostly round several leaves.
    is_doubtful = example.photo.source in WHOLE_PLANTS and not example.photo.is_web_apple
    return None if leaf and is_doubtful and _share(leaf) > 0.7 else leaf


def truth_of(example: Example, vocabulary: Vocabulary) -> Truth:
    labels, all_classes, all_labels = example.photo.labels, vocabulary.classes, vocabulary.labels
    named = [(*box, 1.0) for box in example.photo.boxes]
    named += [(*box, MODEL_LABELLED_WEIGHT) for box in example.model_boxes]
    named += [("leaf", corners, 1.0) for corners in large_leaves(example.photo, TAUGHT_LEAF)]
    boxes = [corners for _, corners, _ in named]
    classes = [{name} for name, _, _ in named]
    weights = [weight for _, _, weight in named]

    leaf = _main_leaf(example)
    if leaf and "no_leaf" not in labels and not example.photo.leaves:
        boxed = {name for name, _, _ in named}
        overlaps = [_overlap(leaf, box) for box in boxes]
        if overlaps and max(overlaps) > 0.4:
            classes[int(np.argmax(overlaps))].add("leaf")
        else:
            boxes.append(leaf)
            classes.append(
                {"leaf"} | {x for x in labels if vocabulary.marks.get(x) == "leaf"} - boxed
            )
            weights.append(MODEL_LABELLED_WEIGHT)

    present = set().union(*classes)
    unknown = set(labels) | {name for label in labels for name in LOOK_ALIKES.get(label, ())}
    sureness = min(SURE_OF_ABSENCE.get(label, 1.0) for label in labels)
    known_classes = np.array(
        [1 if x in present else 0 if x in unknown else sureness for x in all_classes], np.float32
    )
    for name, _ in example.model_boxes:  # The labelling model misses some.
        known_classes[all_classes.index(name)] = MODEL_LABELLED_WEIGHT
    if vocabulary.finds_leaves:
        known_classes[-1] = "leaf" in present or "no_leaf" in labels
        if example.photo.source in WHOLE_PLANTS:
            known_classes[-1] *= (
                SURE_OF_NO_MORE_LEAVES if example.photo.leaves else SURE_OF_ONE_LEAF
            )
    known_labels = np.array(
        [sureness if x in vocabulary.marks and x not in labels else 1 for x in all_labels],
        np.float32,
    )
    if "other_plant" in labels:
        # Its leaves may be too small to judge, or damaged in a way that has a label of its own.
        doubted = ["fire_blight", "grey_spot"] + ["no_leaf", "too_far"] * ("leaf" not in present)
        known_labels *= [x not in doubted for x in all_labels]
    if "fire_blight" in labels:  # Most are pear leaves.
        known_labels *= [x != "other_plant" for x in all_labels]
    return Truth(
        np.array(boxes, np.float32).reshape(-1, 4),
        np.array([[x in each for x in all_classes] for each in classes], np.float32).reshape(
            -1, len(all_classes)
        ),
        np.array(weights, np.float32),
        known_classes,
        np.array([x in labels for x in all_labels], np.float32),
        known_labels,
        vocabulary,
    )


def joined(truths: list[Truth]) -> Truth:
    """Of a picture that holds all of theirs."""
    labels = np.stack([each.labels for each in truths]).max(0)
    shown = np.max([each.labels * each.known_labels for each in truths], 0)
    return Truth(
        np.vstack([each.boxes for each in truths]),
        np.vstack([each.classes for each in truths]),
        np.concatenate([each.weights for each in truths]),
        np.stack([each.known_classes for each in truths]).min(0),
        labels,
        np.where(labels, shown, np.min([each.known_labels for each in truths], 0)),
        truths[0].vocabulary,
    )


def centred(corners: Floats) -> Floats:
    low, high = corners[..., :2], corners[..., 2:]
    return np.concatenate([(low + high) / 2, high - low], -1)


def _overlap(a: Corners, b: Corners) -> float:
    first, second = torch.from_numpy(centred(np.array([a, b], np.float32)))
    return float(iou(first, second))
