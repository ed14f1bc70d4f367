"""The trainable weights that are committed: averaged, unfolded, in half precision."""

from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file, save_file

from .network.dmn_yolo import DmnYolo
from .photos import MODELS
from .vocabulary import CLASSES, LABELS

WEIGHTS = MODELS / "dmn-yolo.safetensors"


def new_model() -> DmnYolo:
    return DmnYolo(len(CLASSES), len(LABELS))


def save_weights(model: DmnYolo, file: Path, photos_seen: int) -> None:
    tensors = {
        # Variances can be too small for half precision.
        name: (tensor.half() if tensor.dim() > 1 else tensor).contiguous()
        for name, tensor in model.state_dict().items()
    }
    partial = file.with_suffix(".partial")
    save_file(tensors, partial, {"photos_seen": str(photos_seen)})
    partial.replace(file)


def load_weights(file: Path) -> DmnYolo:
    model = new_model()
    model.load_state_dict(load_file(file))
    return model.eval()


def photos_seen_by(file: Path) -> int:
    with safe_open(file, "pt") as weights:
        return int(weights.metadata()["photos_seen"])
