"""Trains DMN-YOLO for a given time. Run it again to resume: python -m models.training.train"""

import argparse
import copy
import time
from collections import Counter
from dataclasses import asdict, dataclass
from pathlib import Path

import cv2
import torch

from .batches import Batch, Sampler
from .examples import Example, load_examples
from .label import attach_model_boxes
from .losses import all_losses
from .network.dmn_yolo import DmnYolo
from .optimiser import Optimiser
from .photos import CACHE, DEFAULT_DATA, read_split
from .weights import load_weights, new_model, photos_seen_by, save_weights

QUERIES = 32
WARM_UP_STEPS = 100
SAVE_EVERY_SECONDS = 60
# (photos, (width, height)), with equal pixels. Small pictures are cheap, and teach far leaves.
FULL, SMALL = (18, (384, 256)), (32, (288, 192))


@dataclass
class Progress:
    seconds: float = 0
    steps: int = 0
    photos: int = 0


@dataclass
class Recipe:
    minutes: float
    rate: float
    run: Path
    start_from: Path | None = None


def losses_of(model: DmnYolo, batch: Batch) -> dict[str, torch.Tensor]:
    with torch.autocast(batch.images.device.type, torch.bfloat16):
        maps = model.convolutions(batch.images)
        imitation = model.imitate(maps.hidden)
    return all_losses(model.decode(maps, QUERIES), imitation.float(), batch)


@torch.no_grad()
def _update_average(average: DmnYolo, model: DmnYolo, steps: int) -> None:
    share = max(0.012, 20 / (steps + 20))
    for kept, new in zip(average.state_dict().values(), model.state_dict().values(), strict=True):
        if kept.is_floating_point():
            kept.lerp_(new, share)


def train(examples: list[Example], recipe: Recipe) -> Progress:
    """Writes the averaged weights, and a checkpoint to resume from, into `recipe.run`."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.manual_seed(0)
    model = load_weights(recipe.start_from) if recipe.start_from else new_model()
    model.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    average, optimiser = copy.deepcopy(model), Optimiser(model)
    progress = Progress(photos=photos_seen_by(recipe.start_from) if recipe.start_from else 0)
    parts = {"model": model, "average": average, "optimiser": optimiser}
    checkpoint = recipe.run / "checkpoint.pt"
    recipe.run.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        for name, part in parts.items():
            part.load_state_dict(saved[name])  # type: ignore[attr-defined]
        progress = Progress(**saved["progress"])

    sampler = Sampler(examples, seed=progress.steps)
    totals: Counter[str] = Counter()
    reported = copy.copy(progress)
    while (done := progress.seconds / 60 / recipe.minutes) < 1:
        started = time.monotonic()
        count, size = FULL if sampler.random.random() < 0.25 + 0.65 * done else SMALL
        losses = losses_of(model, sampler.draw(count, size).to(device))
        schedule = min((progress.steps + 1) / WARM_UP_STEPS, 1, (1 - done) / 0.75 + 0.01)
        optimiser.step(torch.stack(list(losses.values())).sum(), recipe.rate * schedule)
        if progress.steps % 4 == 0:
            _update_average(average, model, progress.steps)
        totals.update({name: loss.item() for name, loss in losses.items()})
        progress.steps += 1
        progress.photos += count
        # A pause does not use up the schedule.
        progress.seconds += min(time.monotonic() - started, 5)

        elapsed = progress.seconds - reported.seconds
        if elapsed > SAVE_EVERY_SECONDS or progress.seconds >= recipe.minutes * 60:
            states = {name: part.state_dict() for name, part in parts.items()}  # type: ignore[attr-defined]
            torch.save(states | {"progress": asdict(progress)}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            save_weights(average, recipe.run / "weights.safetensors", progress.photos)
            steps = progress.steps - reported.steps
            print(
                f"{progress.seconds / 60:.0f} of {recipe.minutes:g} min, {progress.photos} photos,",
                f"{(progress.photos - reported.photos) / elapsed:.0f} a second;",
                *(f"{name} {total / steps:.3f}" for name, total in totals.items()),
                flush=True,
            )
            totals.clear()
            reported = copy.copy(progress)
    return progress


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, required=True, help="of the whole run")
    parser.add_argument("--rate", type=float, default=0.004, help="peak learning rate")
    parser.add_argument("--run", type=Path, default=CACHE / "run", help="folder for the results")
    parser.add_argument("--start-from", type=Path, help="weights to go on from")
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    options = vars(parser.parse_args())
    cv2.setNumThreads(1)
    examples = load_examples(read_split(options.pop("data"), "train"))
    attach_model_boxes(examples)
    train(examples, Recipe(**options))


if __name__ == "__main__":
    main()
