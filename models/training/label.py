"""Model-labels leaves' boxes and outlines, and spots: python -m models.training.label

A trained detector finds the leaf, and spots whatever their cause; the photo's label names them.
"""

import argparse
import random
from pathlib import Path

from tqdm import tqdm

from .data.contact_sheet import write_contact_sheet
from .data.examples import Example
from .data.model_boxes import SPOTS, find_leaf, find_spots
from .data.outlines import load_segmenter, outline, to_outline
from .data.photos import DEFAULT_DATA, Corners, read_all
from .data.store import load_examples, note_file, save_note
from .network.blocks import fold
from .network.detector import Detector
from .network.weights import WEIGHTS, load_weights

# Their photos are cropped to one leaf, which a detector that has not seen them may miss.
CROPPED_SOURCES = ("korea", "lesion_masks")


def leaf_of(model: Detector, example: Example) -> Corners | None:
    photo = example.photo
    if "no_leaf" in photo.labels or photo.leaves:
        return None
    published = [box for name, box in photo.boxes if name in ("scab", "powdery_mildew")]
    found = published[0] if published else find_leaf(model, example)
    is_part = not found or (found[2] - found[0]) * (found[3] - found[1]) < 0.25
    return (0.01, 0.01, 0.99, 0.99) if photo.source in CROPPED_SOURCES and is_part else found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    parser.add_argument("--outlines-only", action="store_true", help="keeps the boxes")
    options = parser.parse_args()
    training, validation = (read_all(options.data, split) for split in ("train", "val"))
    model = fold(load_weights(options.weights))
    assert isinstance(model, Detector)
    for photos in () if options.outlines_only else (training, validation):
        for example in tqdm(load_examples(photos, taught=False), desc="Boxes", mininterval=5):
            photo, example.leaf = example.photo, leaf_of(model, example)
            is_learnt = photos is training or photo.is_web_apple
            is_unboxed = is_learnt and set(SPOTS) & set(photo.labels) and not photo.boxes
            spots = find_spots(model, example) if is_unboxed else []
            save_note("boxes", photo, (example.leaf, spots))

    chosen, segmenter = to_outline(load_examples(training, taught=False)), load_segmenter()
    web = load_examples([photo for photo in validation if photo.is_web_apple], taught=False)
    chosen += [example for example in web if example.leaf]
    random.shuffle(chosen)  # So that several runs can share the work.
    for example in tqdm(chosen, desc="Outlines", mininterval=5):
        if not note_file("outlines", example.photo).exists():
            save_note("outlines", example.photo, outline(segmenter, example))

    examples = load_examples(training, taught=False)
    write_contact_sheet("outlines", [each for each in examples if each.leaf_share])
    for name in SPOTS:
        write_contact_sheet(name, [x for x in examples if name in x.photo.labels and x.model_boxes])


if __name__ == "__main__":
    main()
