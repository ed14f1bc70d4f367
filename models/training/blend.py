"""Moves the built-in weights part of the way to a run's: python -m models.training.blend"""

import argparse
from pathlib import Path

from .network.weights import LIVE_WEIGHTS, WEIGHTS, load_weights, photos_seen_by, save_weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("weights", type=Path, help="of a run that started from the built-in ones")
    parser.add_argument("--share", type=float, default=0.55, help="of the run's, from 0 to 1")
    parser.add_argument("--live", action="store_true", help="of the live model")
    options = parser.parse_args()
    built_in = LIVE_WEIGHTS if options.live else WEIGHTS
    model, before = load_weights(options.weights), load_weights(built_in).state_dict()
    for name, tensor in model.state_dict().items():
        if tensor.is_floating_point():
            tensor.lerp_(before[name], 1 - options.share)
    save_weights(model, built_in, photos_seen_by(options.weights))


if __name__ == "__main__":
    main()
