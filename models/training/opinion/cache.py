"""Keeps views with DINOv2's tokens of them, so that a head trains in a minute."""

import pickle
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import batched
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from ..data.photos import CACHE, Corners, Photo
from ..data.teacher import load_teacher, tokens_of
from ..network.opinion_heads import GRID, INPUT, LABELS, MASK_GRID, TOKEN
from .views import View

FOLDER, FOLDS = CACHE / "views", CACHE / "folds"
RECORD = np.dtype(
    [
        ("tokens", np.int16, (1 + GRID[0] * GRID[1], TOKEN)),  # bf16, which NumPy lacks
        ("pixels", np.uint8, (*INPUT[::-1], 3)),
        ("masks", np.uint8, (*MASK_GRID, 2)),
        ("known_masks", np.float32, 2),
        ("labels", np.float32, len(LABELS)),
        ("known_labels", np.float32, len(LABELS)),
    ]
)
_teacher = cache(load_teacher)


class Seen(NamedTuple):
    photo: Photo
    region: Corners
    record: np.void


def seen(name: str, views: Iterable[View]) -> list[Seen]:
    """`views` is not drawn from if the cache has views of that `name`."""
    records, index = FOLDER / f"{name}.raw", FOLDER / f"{name}.pickle"
    if not index.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        places = []
        with records.open("wb") as file:
            shown = tqdm(views, desc=f"Views: {name}", mininterval=5)
            for group in batched(shown, 4, strict=False):
                tokens = tokens_of(_teacher(), np.stack([view.pixels for view in group]))
                for view, each in zip(group, tokens.bfloat16().view(torch.int16), strict=True):
                    file.write(np.array((each.numpy(), *view[2:]), RECORD).tobytes())
                    places.append((view.photo, view.region))
        index.write_bytes(pickle.dumps(places))
    mapped = np.asarray(np.memmap(records, RECORD, "r"))
    rows = zip(pickle.loads(index.read_bytes()), mapped, strict=True)
    return [Seen(photo, region, row) for (photo, region), row in rows]


def stacked(views: Sequence[Seen], field: str) -> Tensor:
    values = torch.from_numpy(np.stack([view.record[field] for view in views]))
    if field == "tokens":
        return values.view(torch.bfloat16)
    return values.permute(0, 3, 1, 2) / 255 if values.dtype == torch.uint8 else values
