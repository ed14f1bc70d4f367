"""Thins a trained DMN-YOLO for live frames, to be trained on: python -m models.training.prune"""

import argparse
from pathlib import Path

import numpy as np
import torch
import torch_pruning
from torch import Tensor, nn

from .batches import Sampler
from .examples import load_examples
from .graph import SIZE
from .label import attach_model_boxes
from .network.blocks import C2PSA
from .network.decoder import SAMPLED
from .network.dmn_yolo import DmnYolo
from .photos import DEFAULT_DATA, read_split
from .weights import WEIGHTS, adopt, load_weights, photos_seen_by, save_weights

# The share of each layer's channels that goes, and the multiple that the rest is rounded down to.
SHARE, MULTIPLE = 0.25, 8
BATCHES = 12


class _Outputs(nn.Module):
    """The convolutions' outputs as a plain list, for the pruner to trace."""

    def __init__(self, model: DmnYolo) -> None:
        super().__init__()
        self.convolutions, self.imitate = model.convolutions, model.imitate

    def forward(self, images: Tensor) -> list[Tensor]:
        maps = self.convolutions(images)
        return [*maps.dense, maps.labels, self.imitate(maps.hidden)]


def pruned(trained: DmnYolo, sampler: Sampler, batches: int = BATCHES) -> DmnYolo:
    """Drops the last decoder layer, and the channels whose loss would change the losses least."""
    model = DmnYolo(trained.vocabulary, trained.queries, layers=1)
    adopt(model, trained.state_dict())
    random, parts = np.random.default_rng(0), model.eval().convolutions
    for _ in range(batches):
        torch.stack(list(model.losses(sampler.draw(random, 16, SIZE)).values())).sum().backward()

    assert parts.photo_head
    # Whatever reads these is outside the traced part, or splits them into heads.
    kept: list[nn.Module] = [parts.dense_head, parts.photo_head.predict, model.imitate]
    kept += [parts.neck.bottom_up.get_submodule(f"{level}.block.join") for level in SAMPLED]
    for attention in (each for each in parts.modules() if isinstance(each, C2PSA)):
        kept += [attention.query, attention.key, attention.value, attention.position]
    torch_pruning.pruner.BasePruner(
        _Outputs(model),
        torch.zeros(1, 3, *SIZE[::-1]),
        torch_pruning.importance.GroupTaylorImportance(),
        pruning_ratio=SHARE,
        ignored_layers=kept,
        round_to=MULTIPLE,
    ).step()
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--weights", type=Path, default=WEIGHTS)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds train.json")
    options = parser.parse_args()
    trained = load_weights(options.weights)
    assert isinstance(trained, DmnYolo)
    examples = load_examples(read_split(options.data, "train"))
    attach_model_boxes(examples)
    slim = pruned(trained, Sampler(examples, trained.vocabulary))
    save_weights(slim, options.out, photos_seen_by(options.weights))


if __name__ == "__main__":
    main()
