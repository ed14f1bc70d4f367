"""Model-labelled outlines of leaves: SAM 2.1 is given each leaf's box."""

from collections import Counter

import cv2
import numpy as np
import torch
from torch import nn
from torchvision.ops import box_iou

from ..network.precision import low_precision
from .examples import Example, large_leaves
from .masks import largest_part, mask_corners
from .photos import Corners
from .teacher import normalised

SEGMENTER = "facebook/sam2.1-hiera-tiny"
# Half of its usual side, which is six times as quick. Few photos hold more detail.
SIDE = 512
# How many photos of each source are outlined. The second opinion learns from them, for the rest.
QUOTAS = {
    "pp2021": 520,
    "plantdoc": 800,
    "atldsd": 130,
    "korea": 140,
    "lesion_masks": 61,
    "plantvillage": 40,
    "alsdet": 40,
    "tropical": 30,
}
# A published leaf box is outlined from this share of its photo.
JUDGED_LEAF, MOST_LEAVES = 0.04, 4
LEAST_SURENESS, LEAST_FIT = 0.6, 0.6


def prompts_of(example: Example) -> list[Corners]:
    if example.photo.leaves:
        return large_leaves(example.photo, JUDGED_LEAF)[:MOST_LEAVES]
    return [example.leaf] if example.leaf else []


def to_outline(examples: list[Example]) -> list[Example]:
    taken: Counter[str] = Counter()
    chosen = []
    for index in np.random.default_rng(0).permutation(len(examples)):
        example, source = examples[index], examples[index].photo.source
        if prompts_of(example) and taken[source] < QUOTAS.get(source, 0):
            taken[source] += 1
            chosen.append(example)
    return chosen


def load_segmenter() -> nn.Module:
    from transformers import Sam2Config, Sam2Model  # Slow to import.

    config = Sam2Config.from_pretrained(SEGMENTER)
    config.update({"image_size": SIDE})
    config.prompt_encoder_config.update({"image_size": SIDE})  # type: ignore[union-attr]
    sizes = [[SIDE // stride] * 2 for stride in (4, 8, 16)]
    config.vision_config.update({"backbone_feature_sizes": sizes})  # type: ignore[union-attr]
    segmenter: nn.Module = Sam2Model.from_pretrained(SEGMENTER, config=config)
    return segmenter.eval()


@torch.no_grad()
def outline(segmenter: nn.Module, example: Example) -> list[tuple[Corners, np.ndarray]]:
    """Each box that got a sure outline which fills it, with logits over the whole photo."""
    image = normalised(cv2.resize(example.pixels, (SIDE, SIDE))[None])
    boxes = torch.tensor(prompts := prompts_of(example), dtype=torch.float32)
    with low_precision(image):
        answer = segmenter(image, input_boxes=boxes[None] * SIDE, multimask_output=False)
    found = []
    masks, scores = answer.pred_masks[0, :, 0].half().numpy(), answer.iou_scores[0, :, 0]
    for box, logits, sureness in zip(prompts, masks, scores, strict=True):
        filled = mask_corners(largest_part(logits > 0))
        fit = box_iou(torch.tensor([box]).float(), torch.tensor([filled]))
        if sureness > LEAST_SURENESS and fit > LEAST_FIT:
            found.append((box, logits))
    return found
