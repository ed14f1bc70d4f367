"""Thins a trained DMN-YOLO."""

import numpy as np
import torch
import torch_pruning
from torch import Tensor, nn

from ..augment.sampler import Sampler
from ..network.blocks import C2PSA
from ..network.decoder import SAMPLED
from ..network.dmn_yolo import DmnYolo
from ..network.weights import adopt
from .loop import FULL

# The share of each layer's channels that goes, and the multiple that the rest is rounded down to.
SHARE, MULTIPLE = 0.25, 8
BATCHES, SIZE = 12, FULL[1]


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
