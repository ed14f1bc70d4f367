"""Trains a detector for a given time. Run it again to resume: python -m models.training.train"""

import argparse
from pathlib import Path

import torch

from .data.photos import CACHE, DEFAULT_DATA, read_all, web_photos_to_learn
from .data.store import load_examples
from .learning.loop import FULL, SMALL, Recipe, train
from .learning.transfer import with_vocabulary
from .network.dmn_yolo import DmnYolo
from .network.vocabulary import APPLE
from .network.weights import ARCHITECTURES, load_weights, photos_seen_by


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, required=True, help="of the whole run")
    parser.add_argument("--rate", type=float, default=Recipe.rate, help="peak learning rate")
    parser.add_argument("--run", type=Path, default=CACHE / "run", help="folder for the results")
    parser.add_argument("--start-from", type=Path, help="weights to go on from")
    parser.add_argument("--architecture", choices=ARCHITECTURES, default="DMN-YOLO")
    parser.add_argument("--width", type=float, help="of Dense-YOLOv4: 1 is the paper's")
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    parser.add_argument("--web", action="store_true", help="adds web photos, for the live model")
    parser.add_argument("--batches", type=int, default=1, help="joined in each step, for a GPU")
    parser.add_argument("--workers", type=int, default=0, help="that draw pictures, for a GPU")
    options = parser.parse_args()
    full, small = ((count * options.batches, size) for count, size in (FULL, SMALL))
    recipe = Recipe(options.run, options.minutes, rate=options.rate, shapes=(full, small), ease=0.6)
    recipe.workers = options.workers
    torch.manual_seed(0)
    if options.start_from:
        model = load_weights(options.start_from)
        if isinstance(model, DmnYolo):
            model = with_vocabulary(model, APPLE)
            # The teacher's components differ from one labelling to the next.
            model.imitate.weight.data.zero_()
        recipe.photos_seen_before = photos_seen_by(options.start_from)
    else:
        settings = {"width": options.width} if options.width else {}
        model = ARCHITECTURES[options.architecture](APPLE, **settings)
    examples = load_examples(read_all(options.data, "train"))
    if options.web:
        examples += load_examples(web_photos_to_learn(read_all(options.data, "val")))
    train(model, examples, recipe)


if __name__ == "__main__":
    main()
