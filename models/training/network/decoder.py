"""The RT-DETR decoder: picks the dense head's peaks as queries, then refines them."""

import math

import torch
from torch import Tensor, nn
from torch.nn import functional

from .boxes import overlap_with_better
from .detector import flatten_levels, gather_cells
from .heads import cell_grid, decode_boxes
from .trunk import NECK_WIDTHS

WIDTH = 64
HEADS = 4
POINTS = 4
# The neck levels that queries sample: P3 and P4.
SAMPLED = (1, 2)


def _peaks(dense: list[Tensor]) -> Tensor:
    peaks = []
    for level in dense:
        best = level[:, :-4].amax(1, keepdim=True)
        # Non-peaks sink out of reach. Arithmetic, unlike a mask, runs on every backend.
        peaks.append(best + (best - functional.max_pool2d(best, 3, 1, 1)) * 1000)
    return flatten_levels(peaks)[:, 0]


def select_queries(dense: list[Tensor], count: int, size: tuple[int, int]) -> tuple[Tensor, Tensor]:
    """Class logits [B, count, classes] and boxes [B, count, 4] at the best local score peaks."""
    chosen = _peaks(dense).topk(count).indices
    raw = gather_cells(flatten_levels(dense), chosen)
    return raw[..., :-4], decode_boxes(raw[..., -4:], cell_grid(*size).to(raw.device)[chosen])


class DeformableAttention(nn.Module):
    """Each head reads its share of the channels at a few learnt points around the query's box."""

    def __init__(self) -> None:
        super().__init__()
        self.offsets = nn.Linear(WIDTH, HEADS * POINTS * 2)
        self.weights = nn.Linear(WIDTH, HEADS * POINTS)
        self.project = nn.Linear(sum(NECK_WIDTHS[level] for level in SAMPLED), WIDTH)
        angles = torch.arange(POINTS) * (2 * math.pi / POINTS) + torch.arange(HEADS)[:, None] * 0.4
        radii = torch.linspace(0.1, 0.45, HEADS)[:, None, None]
        self.offsets.weight.data.zero_()
        self.offsets.bias.data = (torch.stack([angles.cos(), angles.sin()], -1) * radii).flatten()

    def forward(
        self, queries: Tensor, centres: Tensor, sides: Tensor, maps: list[Tensor]
    ) -> Tensor:
        batch, count, _ = queries.shape

        def by_head(x: Tensor, width: int) -> Tensor:  # -> [B * HEADS, count, POINTS, width]
            heads_first = x.reshape(batch, count, HEADS, -1).transpose(1, 2)
            return heads_first.reshape(batch * HEADS, count, POINTS, width)

        offsets = self.offsets(queries).reshape(batch, count, -1, 2)
        points = by_head(centres + offsets * sides, 2)
        samples = [functional.grid_sample(each, points, align_corners=False) for each in maps]
        weights = by_head(self.weights(queries), 1).reshape(-1, 1, count, POINTS).softmax(-1)
        read = (torch.cat(samples, 1) * weights).sum(-1)  # [B * HEADS, channels, count]
        return self.project(read.reshape(batch, -1, count).transpose(-1, -2))


class SelfAttention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.expand, self.project = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)

    def forward(self, queries: Tensor) -> Tensor:
        batch, count, _ = queries.shape
        heads = self.expand(queries).reshape(batch, count, 3 * HEADS, -1).transpose(1, 2)
        query, key, value = heads.split(HEADS, 1)
        attention = (query @ key.transpose(-1, -2) * (WIDTH // HEADS) ** -0.5).softmax(-1)
        return self.project((attention @ value).transpose(1, 2).reshape(batch, count, WIDTH))


class DecoderLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.among_queries, self.on_features = SelfAttention(), DeformableAttention()
        self.feed = nn.Sequential(
            nn.Linear(WIDTH, 2 * WIDTH), nn.ReLU(), nn.Linear(2 * WIDTH, WIDTH)
        )
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(3))

    def forward(
        self, queries: Tensor, centres: Tensor, sides: Tensor, maps: list[Tensor]
    ) -> Tensor:
        queries = self.norms[0](queries + self.among_queries(queries))
        queries = self.norms[1](queries + self.on_features(queries, centres, sides, maps))
        return self.norms[2](queries + self.feed(queries))


class Decoder(nn.Module):
    def __init__(self, classes: int, layers: int) -> None:
        super().__init__()
        self.embed = nn.Sequential(
            nn.Linear(2 * classes + 4, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH)
        )
        self.layers = nn.ModuleList(DecoderLayer() for _ in range(layers))
        # It predicts changes, from zero, so it is never worse than the dense head at the start.
        self.change = nn.Linear(WIDTH, classes + 4)
        self.change.weight.data.zero_()
        self.change.bias.data.zero_()

    def forward(
        self, logits: Tensor, boxes: Tensor, neck: dict[int, Tensor], size: tuple[int, int]
    ) -> tuple[Tensor, Tensor]:
        overlap = overlap_with_better(logits, boxes)
        to_grid = boxes.new_tensor([2 / size[1], 2 / size[0]])
        centres, sides = boxes[..., :2] * to_grid - 1, boxes[..., 2:] * to_grid
        scale = boxes[..., 2:].log() - 3.5
        queries = self.embed(torch.cat([logits * 0.25, overlap, centres, scale], -1))
        sampled = [neck[level] for level in SAMPLED]
        maps = [x.float().reshape(len(x) * HEADS, -1, *x.shape[2:]) for x in sampled]
        for layer in self.layers:
            queries = layer(queries, centres[:, :, None], sides[:, :, None], maps)
        change = self.change(queries)
        shift, growth = (change[..., -4:] * 0.1).split(2, -1)
        refined = [boxes[..., :2] + shift * boxes[..., 2:], boxes[..., 2:] * growth.exp()]
        # A briefly trained decoder leaves duplicates, so they start with a handicap.
        return logits + change[..., :-4] - (overlap - 0.2).relu() * 10, torch.cat(refined, -1)
