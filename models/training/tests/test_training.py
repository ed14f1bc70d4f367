from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from models.training.augment import augment
from models.training.batches import Sampler
from models.training.crowding import crowd
from models.training.examples import Example, centred, truth_of
from models.training.optimiser import Optimiser
from models.training.photos import Photo
from models.training.teacher import FEATURES
from models.training.train import Recipe, losses_of, train
from models.training.vocabulary import CLASSES
from models.training.weights import new_model, photos_seen_by

RUST, SCAB = CLASSES.index("rust"), CLASSES.index("scab")


def drawn(label, *, boxed=False):
    """A dark leaf, with a white spot if it is rusty."""
    mask = cv2.ellipse(np.zeros((128, 192), np.uint8), (96, 64), (70, 44), 0, 0, 360, 255, -1)
    pixels = np.where(mask[..., None], [10, 50, 10], [20, 30, 20]).astype(np.uint8)
    if label == "rust":
        pixels[44:60, 110:130] = 255
    boxes = [("rust", (110 / 192, 44 / 128, 130 / 192, 60 / 128))] if boxed else []
    photo = Photo(Path(f"{label}.png"), 192, 128, "drawn", [label], boxes)
    return Example(photo, pixels, mask, True, np.zeros((8, 12, FEATURES), np.float16))


EXAMPLES = [drawn("rust", boxed=True), drawn("healthy")]


def test_a_box_stays_on_its_spot_through_every_augmentation():
    random, (rusty, healthy) = np.random.default_rng(0), EXAMPLES
    for _ in range(200):
        picture = augment(random, rusty, truth_of(rusty), healthy, (384, 256))
        ((x, y, width, height),) = picture.truth.boxes[picture.truth.classes[:, RUST] > 0]
        red = picture.pixels[..., 0]
        left, top = max(0, int(x - width)), max(0, int(y - height))
        near = red[top : int(y + height), left : int(x + width)]
        rows, columns = np.nonzero(near > 0.8 * red[int(y), int(x)])
        assert (columns.mean() + left + 0.5, rows.mean() + top + 0.5) == pytest.approx(
            (x, y), abs=1.5
        )


def test_an_unboxed_photo_is_background_only_for_what_it_lacks():
    known = truth_of(drawn("rust")).known_classes
    assert (known[RUST], known[SCAB]) == (0, 1)


def test_an_unboxed_scab_photo_takes_its_leafs_box():
    truth = truth_of(drawn("scab"))
    assert truth.classes[:, SCAB].tolist() == [1]
    assert truth.boxes[0] == pytest.approx([26 / 192, 20 / 128, 166 / 192, 108 / 128], abs=0.01)


def test_losses_fall_on_a_batch_that_is_seen_again_and_again():
    torch.manual_seed(0)
    model = new_model().to(memory_format=torch.channels_last)
    optimiser, batch = Optimiser(model), Sampler(EXAMPLES, 0).draw(4, (192, 128))
    history = []
    for _ in range(40):
        losses = losses_of(model, batch)
        optimiser.step(sum(losses.values()), 0.004)
        history.append({name: loss.item() for name, loss in losses.items()})
    for name in ("cell_class", "cell_box", "photo", "teacher"):
        assert history[-1][name] < 0.6 * history[0][name], name


def test_a_run_resumes_where_it_stopped(tmp_path):
    first = train(EXAMPLES, Recipe(0.001, 0.004, tmp_path))
    assert train(EXAMPLES, Recipe(0.001, 0.004, tmp_path)) == first
    longer = train(EXAMPLES, Recipe(first.seconds / 60 + 0.001, 0.004, tmp_path))
    assert longer.steps > first.steps
    assert photos_seen_by(tmp_path / "weights.safetensors") == longer.photos


def test_each_copied_spot_gets_a_box():
    example, truth = crowd(np.random.default_rng(1), EXAMPLES[0], truth_of(EXAMPLES[0]))
    _, _, _, middles = cv2.connectedComponentsWithStats((example.pixels[..., 0] > 100).astype("B"))
    boxed = centred(truth.boxes[truth.classes[:, RUST] > 0])[:, :2] * [192, 128]
    assert len(boxed) == len(middles) - 1 > 2
    assert np.abs(boxed[:, None] - middles[1:] - 0.5).max(2).min(1).max() < 1.5
