"""Stages the built-in model for `npm run calibrate`, or makes a model file of --weights."""

import argparse
from pathlib import Path

from ..data.photos import CACHE, DEFAULT_DATA, read_all
from ..data.store import load_examples
from ..network.dmn_yolo import DmnYolo
from ..network.opinion_heads import OPINION_WEIGHTS, load_heads
from ..network.weights import (
    LIVE_WEIGHTS,
    MODELS,
    WEIGHTS,
    architecture_of,
    load_weights,
    photos_seen_by,
)
from .backbone import make_backbone
from .model_file import detector_pass, for_gpu, model_files, with_manifest, write_zip
from .opinion import second_opinion

STAGING = MODELS.parent / ".cache" / "staged-model"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, help="makes a .zip beside these, for Settings")
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    parser.add_argument("--still", type=Path, default=WEIGHTS, help="weights for stills")
    parser.add_argument("--live", type=Path, default=LIVE_WEIGHTS, help="weights for live frames")
    parser.add_argument("--heads", type=Path, default=OPINION_WEIGHTS, help="the second opinion's")
    parser.add_argument("--out", type=Path, default=STAGING, help="a folder for `scan --model`")
    options = parser.parse_args()
    if options.out.resolve() == MODELS.resolve():
        parser.error("Only `npm run export` writes to models/, once it has calibrated.")
    weights = options.weights or options.still
    model, seen = load_weights(weights), photos_seen_by(weights)
    if options.weights:
        write_zip(model_files(model, architecture_of(model), seen), weights.with_suffix(".zip"))
        return
    examples = load_examples(read_all(options.data, "train"))
    still = detector_pass(model, "still", "dmn-yolo")
    slim, stem = load_weights(options.live), "dmn-yolo-live"
    assert isinstance(slim, DmnYolo)
    live = for_gpu(detector_pass(slim, "live", stem, examples=examples), slim, stem)
    backbone = make_backbone()
    # Cross-validation scans with each fold's heads, so each fold's folder becomes a model too.
    folds = {heads.parent: heads for heads in CACHE.glob("folds/*/heads.safetensors")}
    for folder, heads in ({options.out: options.heads} | folds).items():
        second = second_opinion(load_heads(heads), backbone)
        files = with_manifest(architecture_of(model), seen, still, live, second)
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            (folder / name).write_bytes(content)
    print(f"Staged in {options.out}, with thresholds that `npm run calibrate` has yet to set.")


if __name__ == "__main__":
    main()
