"""Trains one row of the comparison, or resumes it. `npm run compare` calls this for each."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

import torch

from .examples import plain_example
from .model_file import model_files, write_zip
from .network.dense_yolov4 import DenseYolov4
from .network.detector import Detector
from .network.dmn_yolo import DmnYolo
from .photos import CACHE, DEFAULT_DATA, read_split
from .train import Recipe, train
from .vocabulary import APPLE, Vocabulary
from .yolo11n import Yolo11n

FOLDER = CACHE.parent / "comparison"
PHOTOS = 70_000
SIZE = (192, 128)
BATCH = 32
# The diseases with published boxes, with no leaf class and no photo head, as in the papers.
BOXED = ["frogeye", "mosaic", "powdery_mildew", "rust", "scab"]
VOCABULARY = Vocabulary({name: APPLE.marks[name] for name in BOXED}, finds_leaves=False)
ROWS: dict[str, Callable[[Vocabulary], Detector]] = {
    "dmn-yolo": DmnYolo,
    "yolo11n": Yolo11n,
    "no-decoder": partial(DmnYolo, decoder_and_p2=False),
    "no-mafpn": partial(DmnYolo, mafpn=False),
    "no-rephdwconv": partial(DmnYolo, rep_hdw_conv=False),
    "no-nwd": partial(DmnYolo, nwd=False),
    "dense-yolov4": DenseYolov4,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("row", choices=ROWS)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    options = parser.parse_args()
    photos = [photo for photo in read_split(options.data, "train") if photo.boxes]
    for photo in photos:
        photo.labels = sorted({name for name, _ in photo.boxes})
    examples = [plain_example(photo, photo.read()) for photo in photos]
    torch.manual_seed(0)
    recipe = Recipe(FOLDER / options.row, photos=PHOTOS, shapes=((BATCH, SIZE), (BATCH, SIZE)))
    model = train(ROWS[options.row](VOCABULARY), examples, recipe)
    write_zip(model_files(model, options.row, PHOTOS, size=SIZE), FOLDER / f"{options.row}.zip")


if __name__ == "__main__":
    main()
