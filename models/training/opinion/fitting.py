"""Trains the two heads on cached views."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import batched

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from ..network.opinion_heads import LABELS, LabelHead, MaskHead, leaf_by_patch
from ..network.precision import low_precision
from .cache import Seen, stacked

DAMAGED = LABELS.index("damaged")
# A damaged leaf with no mask has at least this many damaged cells, of 12,348.
LEAST_DAMAGED_CELLS = 60
# Each web photo is by another photographer, so it teaches more than its few views suggest.
WEB_EMPHASIS = 1.5


def _fit(
    head: nn.Module,
    loss_of: Callable[[np.ndarray], Tensor],
    odds: np.ndarray,
    shape: tuple[int, int],
    rate: float,
) -> None:
    """`shape` is the number of steps, and of views in each."""
    torch.manual_seed(0)
    optimiser = torch.optim.AdamW(head.train().parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, shape[0], pct_start=0.08)
    for chosen in np.random.default_rng(0).choice(len(odds), shape, p=odds / odds.sum()):
        optimiser.zero_grad()
        loss_of(chosen).backward()
        nn.utils.clip_grad_norm_(head.parameters(), 2)
        optimiser.step()
        schedule.step()
    head.eval()


def _masks(head: MaskHead, views: Sequence[Seen]) -> Tensor:
    images, tokens = stacked(views, "pixels"), stacked(views, "tokens")[:, 1:]
    with low_precision(images):
        return head(images, in_reach(tokens)).float()


def in_reach(tokens: Tensor) -> Tensor:
    """In bf16 only where the hardware computes in it."""
    return tokens if torch.is_autocast_enabled("cpu") else tokens.float()


@torch.no_grad()
def masks_of(head: MaskHead, views: Sequence[Seen]) -> Iterator[Tensor]:
    for group in batched(views, 16, strict=False):
        yield from _masks(head, group)


def mask_loss(logits: Tensor, views: Sequence[Seen]) -> Tensor:
    truth, known = stacked(views, "masks"), stacked(views, "known_masks")
    errors = functional.binary_cross_entropy_with_logits(logits, truth, reduction="none")
    # Damage is asked for on the leaf alone: its neighbours' is not known.
    leaf = torch.where(known[:, :1, None] > 0, truth[:, 0], logits[:, 0].detach().sigmoid())
    leaf = torch.maximum(leaf, truth[:, 1])
    found, drawn = (logits[:, 1].sigmoid() * leaf).sum((1, 2)), truth[:, 1].sum((1, 2))
    shared = (logits[:, 1].sigmoid() * truth[:, 1]).sum((1, 2))
    damage = 4 * (errors[:, 1] * leaf).mean((1, 2)) + 0.3 * (
        1 - (2 * shared + 20) / (found + drawn + 20)
    )
    worst = (logits[:, 1] - 20 * (leaf < 0.8)).flatten(1).topk(LEAST_DAMAGED_CELLS).values
    is_unmasked = stacked(views, "labels")[:, DAMAGED] * (known[:, 1] == 0)
    somewhere = 0.02 * is_unmasked * functional.softplus(-worst).clamp(max=8).mean(1)
    return (known[:, 0] * errors[:, 0].mean((1, 2)) + known[:, 1] * damage + somewhere).mean()


def fit_masks(head: MaskHead, views: list[Seen], steps: int) -> None:
    head.to(memory_format=torch.channels_last)
    known = stacked(views, "known_masks").numpy()
    has_leaf = 1 - stacked(views, "labels")[:, -1].numpy()
    is_field_mask = np.array([view.photo.source == "lesion_masks" for view in views])
    odds = (0.15 + known[:, 0] + known[:, 1]) * (0.3 + 0.7 * has_leaf) * (1 + 2 * is_field_mask)

    def loss_of(chosen: np.ndarray) -> Tensor:
        batch = [views[index] for index in chosen]
        return mask_loss(_masks(head, batch), batch)

    _fit(head, loss_of, odds, (steps, 16), 0.004)


def leaves_of(head: MaskHead, views: list[Seen]) -> Tensor:
    """[views, patches]: where the label head is to look."""
    return torch.cat([leaf_by_patch(masks[None]) for masks in masks_of(head, views)])


def label_logits(head: LabelHead, views: Sequence[Seen], leaves: Tensor) -> Tensor:
    with low_precision(leaves):
        return head(in_reach(stacked(views, "tokens")), leaves).float()


def fit_labels(views: list[Seen], leaves: Tensor, used: np.ndarray, steps: int) -> LabelHead:
    """On the views that are `used`, with rare kinds drawn more often."""
    kinds = [(view.photo.source, view.photo.labels[0]) for view in views]
    sizes = Counter(kinds)
    odds = used * np.array([max(sizes[kind], 150) ** -0.35 for kind in kinds])
    odds *= [WEB_EMPHASIS if view.photo.is_web_apple else 1 for view in views]
    labels, known = stacked(views, "labels"), stacked(views, "known_labels")
    torch.manual_seed(0)
    head = LabelHead()

    def loss_of(chosen: np.ndarray) -> Tensor:
        logits = label_logits(head, [views[index] for index in chosen], leaves[chosen])
        truth = labels[chosen] * 0.98 + 0.002
        return functional.binary_cross_entropy_with_logits(logits, truth, known[chosen]) * len(
            LABELS
        )

    _fit(head, loss_of, odds, (steps, 48), 0.002)
    return head
