"""Trains the second opinion's heads: python -m models.training.opinion"""

import argparse
import json
from pathlib import Path

import cv2
import numpy as np
from torch import Tensor

from ..data.contact_sheet import write_contact_sheet
from ..data.photos import DEFAULT_DATA, Photo, read_all
from ..data.store import load_examples
from ..network.opinion_heads import OPINION_WEIGHTS, OpinionHeads, load_heads, save_heads
from .cache import FOLDER, FOLDS, Seen, seen
from .fitting import fit_labels, fit_masks, leaves_of
from .lessons import write_lessons
from .plan import plain_views, varied_views, web_views
from .scoring import right_answers

FOLD_COUNT = 5
LABEL_STEPS = 2000
LEFT_OUT = ("korea", "pp2021", "atldsd", "plantdoc", "bracol", "lathort")


def mask_head(training: list[Photo]) -> tuple[OpinionHeads, list[Seen]]:
    """In two rounds: the first outlines the leaves that the second's views are cut from."""
    first, second = FOLDER / "first.safetensors", FOLDER / "second.safetensors"
    examples = load_examples(training, taught=False)
    plain = seen("plain", plain_views(examples))
    views = plain + seen("first", varied_views(examples, 0.3, seed=1))
    if not first.exists():
        fit_masks((heads := OpinionHeads()).masks, views, 1000)
        write_lessons(heads.masks, plain, examples)
        save_heads(heads, first)
    examples = load_examples(training)
    write_contact_sheet("taught-outlines", [each for each in examples if each.leaf_share])
    write_contact_sheet("brown_spot", [x for x in examples if "brown_spot" in x.photo.labels])
    views += seen("second", varied_views(examples, 0.8, seed=2))
    if not second.exists():
        fit_masks((heads := load_heads(first)).masks, views, 2000)
        save_heads(heads, second)
    return load_heads(second), views


def write_folds(heads: OpinionHeads, views: list[Seen], leaves: Tensor) -> None:
    names = sorted({view.photo.path.name for view in views if view.photo.is_web_apple})
    for fold in range(FOLD_COUNT):
        held_out = names[fold::FOLD_COUNT]
        used = np.array([view.photo.path.name not in held_out for view in views])
        heads.labels = fit_labels(views, leaves, used, LABEL_STEPS)
        save_heads(heads, FOLDS / str(fold) / "heads.safetensors")
        (FOLDS / str(fold) / "held-out.json").write_text(json.dumps(held_out))


def print_sources(heads: OpinionHeads, views: list[Seen], leaves: Tensor, val: list[Seen]) -> None:
    print("| Source | Views | Right, learnt | Right, left out |\n| --- | --- | --- | --- |")
    for source in LEFT_OUT:
        tested = [x for x in val if x.photo.source == source and not x.photo.is_web_apple]
        used = np.array([view.photo.source != source for view in views])
        left_out = fit_labels(views, leaves, used, LABEL_STEPS // 2)
        if source == "korea":  # For the curve of what teaching adds.
            without = OpinionHeads()
            without.masks, without.labels = heads.masks, left_out
            save_heads(without, FOLDS / "without-korea" / "heads.safetensors")
        on_leaf = leaves_of(heads.masks, tested)
        shares = [right_answers(x, tested, on_leaf).mean() for x in (heads.labels, left_out)]
        print("", source, len(tested), *(f"{100 * x:.0f}" for x in shares), "", sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    parser.add_argument("--sources", action="store_true", help="leaves out each source in turn")
    options = parser.parse_args()
    cv2.setNumThreads(1)
    training = read_all(options.data, "train")
    heads, views = mask_head(training)
    validation = load_examples(read_all(options.data, "val"), taught=False)
    views += seen("web", web_views(validation, load_examples(training)))
    leaves = leaves_of(heads.masks, views)
    if options.sources:
        print_sources(load_heads(), views, leaves, seen("val", plain_views(validation)))
        return
    heads.labels = fit_labels(views, leaves, np.ones(len(views)), LABEL_STEPS)
    save_heads(heads, OPINION_WEIGHTS)
    write_folds(heads, views, leaves)


if __name__ == "__main__":
    main()
