"""The training loop, which resumes from its checkpoint."""

import copy
import math
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from ..augment.sampler import Sampler
from ..data.examples import Example
from ..network.detector import Detector
from ..network.weights import save_weights
from .batches import Order, Shape, batches
from .optimiser import Optimiser

SAVE_EVERY_SECONDS = 60
# With equal pixels. Small pictures are cheap, and teach far leaves.
FULL, SMALL = (18, (384, 256)), (32, (288, 192))


@dataclass
class Progress:
    seconds: float = 0
    steps: int = 0
    photos: int = 0


@dataclass
class Recipe:
    run: Path
    # The run ends at whichever comes first.
    minutes: float = math.inf
    photos: float = math.inf
    rate: float = 0.004
    warm_up_steps: int = 100
    # The first is drawn more often as the run goes on.
    shapes: tuple[Shape, Shape] = (FULL, SMALL)
    # The share of gently changed pictures by the end. Harsh ones alone cost the boxes precision.
    ease: float = 0
    photos_seen_before: int = 0
    # A few photos would pull the batch norms' statistics away from all else that the model knows.
    keeps_statistics: bool = False
    # Processes that draw pictures. On a CPU they would only take cores from the network.
    workers: int = 0

    def share_done(self, progress: Progress) -> float:
        return max(progress.seconds / 60 / self.minutes, progress.photos / self.photos)

    def orders(self, progress: Progress) -> Iterator[Order]:
        """They run a little ahead of `progress`."""
        photos = progress.photos
        while (done := self.share_done(Progress(progress.seconds, photos=photos))) < 1:
            # Seeded by the place in the run, so every model sees the same pictures, resumed or not.
            random = np.random.default_rng(self.photos_seen_before + photos)
            shape = self.shapes[random.random() > 0.25 + 0.65 * done]
            yield Order(random, shape, self.ease * min(1, 2 * done))
            photos += shape[0]


@torch.no_grad()
def _update_average(average: Detector, model: Detector, steps: int) -> None:
    share = max(0.012, 20 / (steps + 20))
    for kept, new in zip(average.state_dict().values(), model.state_dict().values(), strict=True):
        if kept.is_floating_point():
            kept.lerp_(new, share)


def train(model: Detector, examples: list[Example], recipe: Recipe) -> Detector:
    """Returns the averaged model. Its weights, and a checkpoint to resume from, go in `run`."""
    device = "cuda" if torch.cuda.is_available() else "cpu"
    cv2.setNumThreads(1)
    model.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    for layer in model.modules():
        if recipe.keeps_statistics and isinstance(layer, nn.BatchNorm2d):
            layer.eval()
    average, optimiser, progress = copy.deepcopy(model), Optimiser(model), Progress()
    parts = {"model": model, "average": average, "optimiser": optimiser}
    checkpoint = recipe.run / "checkpoint.pt"
    recipe.run.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        saved = torch.load(checkpoint, device)
        for name, part in parts.items():
            part.load_state_dict(saved[name])  # type: ignore[attr-defined]
        progress = Progress(**saved["progress"])

    if recipe.share_done(progress) >= 1:
        print(
            f"The run in {recipe.run} has already finished. Give it more time, or another folder."
        )

    sampler = Sampler(examples, model.vocabulary)
    totals: Counter[str] = Counter()
    reported = copy.copy(progress)
    started = time.monotonic()
    for batch in batches(sampler, recipe.orders(progress), recipe.workers):
        if (done := recipe.share_done(progress)) >= 1:
            break
        losses = model.losses(batch.from_bytes(device))
        schedule = min((progress.steps + 1) / recipe.warm_up_steps, 1, (1 - done) / 0.75 + 0.01)
        optimiser.step(torch.stack(list(losses.values())).sum(), recipe.rate * schedule)
        if progress.steps % 4 == 0:
            _update_average(average, model, progress.steps)
        totals.update({name: loss.item() for name, loss in losses.items()})
        progress.steps += 1
        progress.photos += len(batch.images)
        # A pause does not use up the schedule.
        progress.seconds += min(time.monotonic() - started, 5)

        elapsed = progress.seconds - reported.seconds
        if elapsed > SAVE_EVERY_SECONDS or recipe.share_done(progress) >= 1:
            states = {name: part.state_dict() for name, part in parts.items()}  # type: ignore[attr-defined]
            torch.save(states | {"progress": asdict(progress)}, checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            seen = recipe.photos_seen_before + progress.photos
            save_weights(average, recipe.run / "weights.safetensors", seen)
            steps = progress.steps - reported.steps
            print(
                f"{min(1, recipe.share_done(progress)):.0%} done, {progress.photos} photos,",
                f"{(progress.photos - reported.photos) / elapsed:.0f} a second;",
                *(f"{name} {total / steps:.3f}" for name, total in totals.items()),
                flush=True,
            )
            totals.clear()
            reported = copy.copy(progress)
        started = time.monotonic()
    return average.cpu().eval()
