"""The rows of the comparison, and their budget."""

from collections.abc import Callable
from functools import partial

from ..data.photos import CACHE
from ..network.dense_yolov4 import DenseYolov4
from ..network.detector import Detector
from ..network.dmn_yolo import DmnYolo
from ..network.vocabulary import APPLE, Vocabulary
from ..network.weights import LIVE_WEIGHTS, adopt, load_weights
from .yolo11n import Yolo11n

FOLDER = CACHE.parent / "comparison"
PHOTOS = 70_000
SIZE = (192, 128)
BATCH = 32
# The diseases with published boxes, with no leaf class and no photo head, as in the papers.
BOXED = ["frogeye", "mosaic", "powdery_mildew", "rust", "scab"]
VOCABULARY = Vocabulary({name: APPLE.marks[name] for name in BOXED}, finds_leaves=False)


def in_live_shape(vocabulary: Vocabulary) -> DmnYolo:
    """Untrained, with the live model's width in each layer."""
    live = load_weights(LIVE_WEIGHTS)
    model, shapes = DmnYolo(vocabulary, **live.settings), live.state_dict()
    fresh = model.state_dict().items()
    adopt(model, {name: x[tuple(map(slice, shapes[name].shape))].clone() for name, x in fresh})
    return model


ROWS: dict[str, Callable[[Vocabulary], Detector]] = {
    "dmn-yolo": DmnYolo,
    "live-shape": in_live_shape,
    "yolo11n": Yolo11n,
    "yolo11-quarter": partial(Yolo11n, width=0.25),
    "yolo11-half": partial(Yolo11n, width=0.5),
    "no-decoder": partial(DmnYolo, decoder_and_p2=False),
    "no-mafpn": partial(DmnYolo, mafpn=False),
    "no-rephdwconv": partial(DmnYolo, rep_hdw_conv=False),
    "no-nwd": partial(DmnYolo, nwd=False),
    "dense-yolov4": DenseYolov4,
}
