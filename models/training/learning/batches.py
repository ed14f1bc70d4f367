"""Draws batches ahead of the training loop, in other processes where it runs on a GPU."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from torch.utils.data import DataLoader, Dataset

from ..augment.sampler import Sampler
from ..network.batch import Batch

type Shape = tuple[int, tuple[int, int]]  # A batch's photos, and their width and height.


class Order(NamedTuple):
    random: np.random.Generator
    shape: Shape
    ease: float


class _Drawn(Dataset[Batch]):
    def __init__(self, sampler: Sampler) -> None:
        self.sampler = sampler

    def __getitem__(self, order: Order) -> Batch:
        return self.sampler.draw_bytes(order.random, *order.shape, order.ease)


def batches(sampler: Sampler, orders: Iterable[Order], workers: int) -> Iterable[Batch]:
    """In the order asked for, however many `workers` draw them."""
    start = "fork" if workers else None  # Any other way copies the photos for each.
    return DataLoader(
        _Drawn(sampler), None, sampler=orders, num_workers=workers, multiprocessing_context=start
    )
