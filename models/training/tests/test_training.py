from pathlib import Path

import cv2
import numpy as np
import pytest
import torch

from models.training.augment.crowding import MOST_BOXED_COPIES, crowd
from models.training.augment.picture import augment, side_by_side, transposed
from models.training.augment.sampler import Sampler
from models.training.augment.shoots import shoot
from models.training.augment.worsening import worsened
from models.training.data.examples import Example, centred, truth_of
from models.training.data.photos import Photo
from models.training.export.graph import Shipped, run_onnx, to_onnx
from models.training.learning.loop import Recipe, train
from models.training.learning.optimiser import Optimiser
from models.training.learning.pruning import pruned
from models.training.learning.transfer import with_vocabulary
from models.training.network.batch import FEATURES
from models.training.network.blocks import Conv
from models.training.network.dense_yolov4 import DenseYolov4, Mish
from models.training.network.dmn_yolo import DmnYolo
from models.training.network.vocabulary import APPLE, Vocabulary
from models.training.network.weights import WEIGHTS, load_weights, photos_seen_by, save_weights
from models.training.research.attention import xgrad_cam

RUST, SCAB = APPLE.classes.index("rust"), APPLE.classes.index("scab")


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
RUSTY = EXAMPLES[0], truth_of(EXAMPLES[0], APPLE)


def test_a_box_stays_on_its_spot_through_every_augmentation(monkeypatch):
    # These move nothing, but may paint over the spot by which the box is checked.
    monkeypatch.setattr("models.training.augment.picture.captioned", lambda _, pixels: pixels)
    monkeypatch.setattr(
        "models.training.augment.picture.held", lambda _, pixels, __: (pixels, None)
    )
    random, checked = np.random.default_rng(0), 0
    for _ in range(300):
        picture = augment(random, *RUSTY, EXAMPLES[1], (384, 256))
        spots = picture.truth.boxes[picture.truth.classes[:, RUST] > 0]
        # Among copies of its leaf, or at the frame's edge, other bright pixels lie close.
        if not picture.truth.known_classes[RUST] or not 110 < spots[0, 0] < 274:
            continue
        checked += 1
        ((x, y, width, height),) = spots
        red = picture.pixels[..., 0]
        left, top = max(0, int(x - 0.7 * width)), max(0, int(y - 0.7 * height))
        near = red[top : int(y + 0.7 * height), left : int(x + 0.7 * width)]
        rows, columns = np.nonzero(near > 0.8 * red[int(y), int(x)])
        assert (columns.mean() + left + 0.5, rows.mean() + top + 0.5) == pytest.approx(
            (x, y), abs=1.5
        )
    assert checked > 150


def test_the_absence_of_a_class_that_no_photo_boxes_hardly_counts():
    for boxed, weight in ((True, 1), (False, 0.05)):
        _, sound = Sampler([drawn("healthy"), drawn("rust", boxed=boxed)], APPLE).labelled[0]
        assert sound.known_classes[RUST] == pytest.approx(weight)


def test_an_unboxed_photo_is_background_only_for_what_it_lacks():
    known = truth_of(drawn("rust"), APPLE).known_classes
    assert (known[RUST], known[SCAB]) == (0, 1)


def test_an_unboxed_scab_photo_takes_its_leafs_box():
    truth = truth_of(drawn("scab"), APPLE)
    assert truth.classes[:, SCAB].tolist() == [1]
    assert truth.boxes[0] == pytest.approx([26 / 192, 20 / 128, 166 / 192, 108 / 128], abs=0.01)


@pytest.mark.parametrize(
    ("build", "falling"),
    [
        (lambda: DmnYolo(APPLE), ["cell_class", "cell_box", "photo", "teacher"]),
        (
            lambda: DmnYolo(
                Vocabulary(APPLE.marks),
                mafpn=False,
                rep_hdw_conv=False,
                decoder_and_p2=False,
                nwd=False,
            ),
            ["cell_class", "cell_box"],
        ),
        (lambda: DenseYolov4(APPLE, width=0.0625), ["box", "object"]),
    ],
    ids=["DMN-YOLO", "with no change", "Dense-YOLOv4"],
)
def test_each_architecture_learns_and_comes_back_from_its_files(build, falling, tmp_path):
    torch.manual_seed(0)
    model = build().to(memory_format=torch.channels_last)
    batch = Sampler(EXAMPLES[:1], model.vocabulary).draw(np.random.default_rng(0), 4, (192, 128))
    optimiser, history = Optimiser(model), []
    for _ in range(60):
        losses = model.losses(batch)
        optimiser.step(sum(losses.values()), 0.004)
        history.append({name: loss.item() for name, loss in losses.items()})
    for name in falling:
        assert history[-1][name] < 0.6 * history[0][name], name

    save_weights(model, tmp_path / "weights", 1)
    loaded, image = load_weights(tmp_path / "weights"), batch.images[:1].contiguous()
    answer = model.eval()(image)
    assert torch.allclose(loaded(image).labels, answer.labels, atol=0.1)
    last = slice(-answer.labels.numel() - answer.heat.numel(), None)
    exported = run_onnx(to_onnx(loaded, (192, 128)), image[0].numpy())
    assert answer.heat.shape == (1, 7, 8, 12)
    assert exported[last] == pytest.approx(Shipped(loaded)(image)[last].detach().numpy(), abs=0.02)


def test_the_optimiser_multiplies_in_no_bf16_where_the_hardware_has_none(monkeypatch):
    monkeypatch.setattr(torch.cpu, "get_capabilities", dict)
    model = Conv(8, 8, 3).to(memory_format=torch.channels_last)
    with torch.profiler.profile(record_shapes=True) as profile:
        Optimiser(torch.nn.Sequential(model)).step(model(torch.randn(2, 8, 4, 4)).sum(), 0.01)
    products = [x for x in profile.events() if x.name == "aten::addmm"]
    assert {x.input_dtypes[0] for x in products} == {"float"}


def test_mish_is_the_papers():
    x = torch.linspace(-20, 20, 401)
    assert torch.allclose(Mish()(x), x * torch.tanh(torch.log1p(x.exp())), atol=1e-5)


def test_a_run_that_is_resumed_ends_as_one_that_was_not(tmp_path):
    def run(folder, *lengths):
        for photos in lengths:
            torch.manual_seed(0)
            shapes = ((2, (96, 64)),) * 2
            recipe = Recipe(tmp_path / folder, photos=photos, shapes=shapes)
            model = train(DmnYolo(APPLE), EXAMPLES, recipe)
        assert photos_seen_by(recipe.run / "weights.safetensors") == photos
        return model.convolutions.dense_head.levels[0].weight

    assert torch.allclose(run("whole", 10), run("parted", 4, 4, 10), atol=1e-6)
    assert not torch.allclose(run("whole", 10), run("short", 4), atol=1e-6)


def test_a_pruned_model_is_smaller_and_comes_back_from_its_file(tmp_path):
    trained = load_weights(WEIGHTS)
    slim = pruned(trained, Sampler(EXAMPLES, APPLE), batches=1)
    save_weights(slim, tmp_path / "slim", 1)
    assert (tmp_path / "slim").stat().st_size < 0.65 * WEIGHTS.stat().st_size
    image = torch.rand(1, 3, 128, 192)
    assert torch.allclose(load_weights(tmp_path / "slim")(image).heat, slim(image).heat, atol=0.05)


def test_other_classes_start_from_what_the_model_knows():
    trained, image = load_weights(WEIGHTS), torch.rand(1, 3, 128, 192)
    other = with_vocabulary(trained, Vocabulary({"esca": "leaf", "rust": "spot"}, ["no_leaf"]))
    assert torch.allclose(
        other.eval()(image).labels, trained(image).labels[:, [SCAB, RUST, -1]], atol=1e-4
    )


def test_xgrad_cam_of_a_mean_is_the_class_activation_map():
    maps, weights = torch.rand(3, 4, 5, requires_grad=True), torch.tensor([2.0, -1.0, 0.5])
    (gradients,) = torch.autograd.grad(maps.mean((1, 2)) @ weights, maps)
    expected = torch.einsum("c,chw->hw", weights, maps).relu() / 20
    assert torch.allclose(xgrad_cam(maps, gradients), expected, atol=1e-6)


def test_spots_from_another_leaf_bring_their_label():
    scabbed = drawn("scab")
    _, truth = crowd(np.random.default_rng(1), (scabbed, truth_of(scabbed, APPLE)), RUSTY, 5)
    assert np.flatnonzero(truth.labels).tolist() == [RUST, SCAB]


def test_each_copied_spot_gets_a_box():
    example, truth = crowd(np.random.default_rng(1), RUSTY, RUSTY, 12)
    white = (example.pixels[..., 0] > 200).astype(np.uint8)
    _, _, _, middles = cv2.connectedComponentsWithStats(white)
    boxed = centred(truth.boxes[truth.classes[:, RUST] > 0])[:, :2] * [192, 128]
    assert len(boxed) == len(middles) - 1 > 2
    assert np.abs(boxed[:, None] - middles[1:] - 0.5).max(2).min(1).max() < 1.5


def test_painted_scab_stays_on_the_leaf_and_is_labelled():
    healthy, painted = EXAMPLES[1], 0
    off_leaf = cv2.dilate(healthy.mask, np.ones((9, 9))) == 0
    for seed in range(60):
        leaf = healthy, truth_of(healthy, APPLE)
        example, truth = worsened(np.random.default_rng(seed), leaf, RUSTY)
        assert (example.pixels[off_leaf] == healthy.pixels[off_leaf]).all()
        if truth.labels[SCAB]:
            painted += 1
            assert (example.pixels != healthy.pixels).any()
            assert truth.classes[:, SCAB].tolist() == [1]
    assert 3 < painted < 20


def test_a_swarm_with_unboxed_spots_is_not_background():
    _, truth = crowd(np.random.default_rng(1), RUSTY, RUSTY, 170, side=0.02)
    assert truth.classes[:, RUST].sum() == 1 + MOST_BOXED_COPIES
    assert truth.known_classes[RUST] == 0


def test_two_photos_side_by_side_keep_their_own_boxes():
    random, scabbed = np.random.default_rng(0), drawn("scab")
    left, right = (
        transposed(augment(random, *leaf, None, (256, 192), gentle=True))
        for leaf in ((scabbed, truth_of(scabbed, APPLE)), RUSTY)
    )
    pair = side_by_side(left, right)
    ((x, y, _, _),) = pair.truth.boxes[pair.truth.classes[:, RUST] > 0]
    assert x > 192 and pair.pixels[int(y), int(x), 0] > 100
    assert pair.truth.boxes[pair.truth.classes[:, SCAB] > 0][0, 0] < 192
    assert np.flatnonzero(pair.truth.labels).tolist() == [RUST, SCAB]


def test_an_empty_picture_has_no_box_and_no_disease():
    for seed in range(10):
        _, truth = Sampler(EXAMPLES, APPLE).empty(np.random.default_rng(seed), EXAMPLES[0])
        assert len(truth.boxes) == 0
        assert [APPLE.labels[x] for x in np.flatnonzero(truth.labels)] == ["no_leaf"]


def test_each_box_of_a_made_shoot_is_on_what_shows_of_its_leaf_or_spot():
    leaves = spots = 0
    for seed in range(30):
        example, truth = shoot(np.random.default_rng(seed), [RUSTY] * 4, None)
        assert truth.labels[RUST]
        for box, classes in zip(truth.boxes, truth.classes, strict=True):
            x, y = (centred(box)[:2] * example.pixels.shape[1::-1]).astype(int)
            if classes[RUST] and box.min() > 0 and box.max() < 1:
                spots += 1
                assert example.pixels[y, x].min() > 70
            leaves += classes[-1]
    assert leaves > 90 and spots > 60


def test_a_finished_run_says_so(tmp_path, capsys):
    recipe = Recipe(tmp_path, photos=2, shapes=((2, (96, 64)),) * 2)
    for has_finished in (False, True):
        train(DmnYolo(APPLE), EXAMPLES, recipe)
        assert ("already finished" in capsys.readouterr().out) == has_finished
