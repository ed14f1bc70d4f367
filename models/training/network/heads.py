"""The dense head, which proposes boxes at every cell, and the photo head."""

import math

import torch
from torch import Tensor, nn

from .blocks import Conv
from .trunk import BACKBONE_WIDTHS, NECK_WIDTHS, STRIDES, enlarge

# The side, in cells, of the box that a raw output of zero stands for.
BASE_SIDE = 4


def cell_grid(height: int, width: int, strides: tuple[int, ...] = STRIDES) -> Tensor:
    """[cells, 3]: centre x, centre y and stride of every cell, finest level first, row by row."""
    levels = []
    for stride in strides:
        rows, columns = torch.arange(height // stride), torch.arange(width // stride)
        y, x = torch.meshgrid(rows + 0.5, columns + 0.5, indexing="ij")
        levels.append(torch.stack([x, y, torch.ones_like(x)], -1).flatten(0, 1) * stride)
    return torch.cat(levels)


def decode_boxes(raw: Tensor, cells: Tensor) -> Tensor:
    stride = cells[..., 2:]
    sides = raw[..., 2:].clamp(-4, 4).exp() * (stride * BASE_SIDE)
    return torch.cat([cells[..., :2] + raw[..., :2] * stride, sides], -1)


class DenseHead(nn.Module):
    def __init__(self, classes: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.levels = nn.ModuleList()
        for width in widths:
            predict = nn.Conv2d(width, classes + 4, 1)
            assert predict.bias is not None
            predict.weight.data *= 0.2
            predict.bias.data = torch.tensor([-6.5] * classes + [0.0] * 4)
            self.levels.append(predict)

    def forward(self, neck: list[Tensor]) -> list[Tensor]:
        """A map [B, classes + 4, rows, columns] a level: class logits, then the raw box."""
        return [predict(x).float() for predict, x in zip(self.levels, neck, strict=True)]


class PhotoHead(nn.Module):
    """One logit a label for the whole photo, so that photos without boxes teach too."""

    WIDTH = 160

    def __init__(self, labels: int) -> None:
        super().__init__()
        self.from_p5 = Conv(BACKBONE_WIDTHS[3], 96)
        self.hidden = Conv(BACKBONE_WIDTHS[2] + NECK_WIDTHS[2] + 96, self.WIDTH)
        self.predict = nn.Conv2d(self.WIDTH, labels, 1)
        assert self.predict.bias is not None
        self.predict.bias.data.fill_(-2)

    def forward(self, backbone: list[Tensor], neck: list[Tensor]) -> tuple[Tensor, Tensor]:
        """The label map [B, labels, rows, columns] at P4, and the features under it."""
        context = enlarge(self.from_p5(backbone[3]))
        hidden = self.hidden(torch.cat([backbone[2], neck[-2], context], 1))
        return self.predict(hidden).float(), hidden


def pool_labels(label_map: Tensor) -> Tensor:
    """Log-sum-exp: one small spot is enough, and more evidence still adds."""
    cells = label_map.flatten(2)
    peak = cells.amax(-1, keepdim=True)
    return (cells - peak).exp().sum(-1).log() + (peak[..., 0] - math.log(384))
