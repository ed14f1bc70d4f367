"""The backbone and the MAFPN neck. Lists of feature maps run from P2 to P5."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from .blocks import C2PSA, SPPF, C3k2, Conv, RepHDWBlock

STRIDES = (4, 8, 16, 32)
BACKBONE_WIDTHS = (32, 64, 128, 192)
NECK_WIDTHS = (32, 48, 80, 112)
# What a neighbouring level is reduced to before it joins a level.
ASSIST_WIDTHS = (16, 16, 24, 32)
KERNELS = (3, 3, 5, 7)


def enlarge(x: Tensor) -> Tensor:
    return functional.interpolate(x, scale_factor=2.0)


class Backbone(nn.Module):
    """YOLO11n's layers, narrower at P2, P3 and P5, and with one stem convolution for its two."""

    def __init__(self) -> None:
        super().__init__()
        p2, p3, p4, p5 = BACKBONE_WIDTHS
        self.stages = nn.ModuleList(
            [
                nn.Sequential(Conv(3, p2, 4, 4), C3k2(p2, nested=False)),
                nn.Sequential(Conv(p2, p3, 3, 2), C3k2(p3, nested=False)),
                nn.Sequential(Conv(p3, p4, 3, 2), C3k2(p4, nested=True)),
                nn.Sequential(Conv(p4, p5, 3, 2), C3k2(p5, nested=True), SPPF(p5), C2PSA(p5)),
            ]
        )

    def forward(self, x: Tensor) -> list[Tensor]:
        levels = []
        for stage in self.stages:
            x = stage(x)
            levels.append(x)
        return levels


class Fusion(nn.Module):
    """Joins a level with shallower maps, reduced, and the deeper one, enlarged.

    With one shallower map it is SAF (equation 1); with two it is AAF (equation 2).
    """

    def __init__(self, level: int, same: int, shallower: list[int], *, mix: bool = True) -> None:
        super().__init__()
        width, assist = NECK_WIDTHS[level], ASSIST_WIDTHS[level]
        has_deeper = level + 1 < len(STRIDES)
        self.reduce = nn.ModuleList(Conv(each, assist, 3, 2) for each in shallower)
        # Narrowing before enlarging gives the same map for a quarter of the work.
        deeper = width * 2 // 3 // 8 * 8 if has_deeper else 0
        self.narrow = Conv(NECK_WIDTHS[level + 1], deeper) if has_deeper else nn.Identity()
        joined = same + assist * len(shallower) + deeper
        self.block = RepHDWBlock(joined, width, KERNELS[level]) if mix else Conv(joined, width)

    def forward(self, same: Tensor, shallower: list[Tensor], deeper: list[Tensor]) -> Tensor:
        parts = [same, *(reduce(x) for reduce, x in zip(self.reduce, shallower, strict=True))]
        parts += [enlarge(self.narrow(x)) for x in deeper]
        return self.block(torch.cat(parts, 1))


class MAFPN(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.top_down = nn.ModuleList(
            Fusion(n, BACKBONE_WIDTHS[n], [BACKBONE_WIDTHS[n - 1]] if n else []) for n in range(4)
        )
        # P2 holds three quarters of all cells, so its second fusion is a 1x1 convolution alone.
        self.bottom_up = nn.ModuleList(
            Fusion(n, NECK_WIDTHS[n], [NECK_WIDTHS[n - 1]] * 2 if n else [], mix=n > 0)
            for n in range(4)
        )

    def forward(self, backbone: list[Tensor]) -> list[Tensor]:
        first: list[Tensor] = []
        for n in reversed(range(4)):
            shallower = [backbone[n - 1]] if n else []
            first.insert(0, self.top_down[n](backbone[n], shallower, first[:1]))
        second: list[Tensor] = []
        for n in range(4):
            shallower = [first[n - 1], second[n - 1]] if n else []
            second.append(self.bottom_up[n](first[n], shallower, first[n + 1 : n + 2]))
        return second
