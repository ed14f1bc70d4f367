"""Scores the label head by itself, on cached views. `npm run eval` scores the whole still pass."""

from itertools import batched

import numpy as np
import torch
from torch import Tensor

from ..network.opinion_heads import LABELS, LabelHead
from ..network.vocabulary import APPLE
from .cache import Seen
from .fitting import label_logits


def _answer(logits: Tensor) -> str:
    says = dict(zip(LABELS, (logits > 0).tolist(), strict=True))
    likeliest = APPLE.diseases[int(logits[: len(APPLE.diseases)].argmax())]
    if says["no_leaf"]:
        return "no_leaf"
    if says[likeliest] and not (says["other_plant"] or says["other_damage"]):
        return likeliest
    return "unsure" if says["damaged"] or says["other_plant"] else "healthy"


def _is_right(answer: str, labels: list[str]) -> bool:
    if "other_plant" in labels:
        return answer not in APPLE.diseases
    is_unnamed = {"grey_spot", "fire_blight", "complex"} & set(labels)
    return answer in labels or (answer == "unsure" and bool(is_unnamed))


@torch.no_grad()
def right_answers(head: LabelHead, views: list[Seen], leaves: Tensor) -> np.ndarray:
    groups = zip(batched(views, 64, strict=False), leaves.split(64), strict=True)
    logits = torch.cat([label_logits(head, *group) for group in groups])
    return np.array(
        [_is_right(_answer(x), v.photo.labels) for x, v in zip(logits, views, strict=True)]
    )
