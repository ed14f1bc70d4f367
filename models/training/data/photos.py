"""Reads the lists of labelled photos: COCO files, with a few more fields."""

import json
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from ..network.weights import MODELS

type Pixels = NDArray[np.uint8]  # [height, width, 3], RGB
type Floats = NDArray[np.float32]
type Corners = tuple[float, float, float, float]  # left, top, right, bottom

CACHE = MODELS.parent / ".cache" / "training"
DEFAULT_DATA = MODELS.parent.parent / "shared" / "leaves"
# A canopy and an apple are no leaf. Only the first is worth telling from the rest.
LABELS_FOR = {"too_far": ["no_leaf", "too_far"], "fruit": ["no_leaf"]}


@dataclass
class Photo:
    path: Path
    width: int
    height: int
    source: str
    labels: list[str]
    # Published boxes, as (class name, corners as shares of the width and height).
    boxes: list[tuple[str, Corners]] = field(default_factory=list)
    # The boxes were drawn without the turn that the photo's EXIF tag asks for.
    as_stored: bool = False
    # Published boxes on its clear leaves, of which there may be more.
    leaves: list[Corners] = field(default_factory=list)
    # A published picture of its lesions, in the values that `masks.py` names.
    mask: Path | None = None

    def corners(self, x: float, y: float, width: float, height: float) -> Corners:
        return x / self.width, y / self.height, (x + width) / self.width, (y + height) / self.height

    @property
    def is_web_apple(self) -> bool:
        """A stranger's photo of an apple leaf. There are so few that they are cross-validated."""
        return self.source == "plantdoc" and "other_plant" not in self.labels

    def read(self) -> Pixels:
        flags = cv2.IMREAD_COLOR_RGB | cv2.IMREAD_IGNORE_ORIENTATION * self.as_stored
        pixels = cv2.imdecode(np.fromfile(self.path, np.uint8), flags)
        if pixels is None:
            raise ValueError(f"{self.path} is damaged or is not a photo.")
        return np.asarray(pixels, dtype=np.uint8)


def read_split(folder: Path, split: str) -> list[Photo]:
    coco = json.loads((folder / f"{split}.json").read_bytes())
    names = {category["id"]: category["name"] for category in coco.get("categories", [])}
    photos = {}
    for index, image in enumerate(coco["images"]):
        labels = [label for each in image["labels"] for label in LABELS_FOR.get(each, [each])]
        size = image["width"], image["height"]
        photo = Photo(folder / image["file_name"], *size, image["source"], labels)
        photo.leaves = [photo.corners(*box) for box in image.get("leaves", [])]
        photo.mask = folder / image["mask"] if "mask" in image else None
        photos[image.get("id", index)] = photo
    for annotation in coco.get("annotations", []):
        photo = photos[annotation["image_id"]]
        photo.boxes.append((names[annotation["category_id"]], photo.corners(*annotation["bbox"])))
    return list(photos.values())


def web_photos_to_learn(validation: list[Photo]) -> list[Photo]:
    """The live model learns from these, and is calibrated and scored on the other web photos."""
    names = json.loads((MODELS / "live-web-photos.json").read_bytes())
    return [photo for photo in validation if photo.path.name in names]


def read_all(folder: Path, split: str) -> list[Photo]:
    """The apple leaves in `folder`, and the photos from elsewhere in `wild` beside it."""
    return read_split(folder, split) + read_split(folder.parent / "wild", split)
