"""The backbone and the MAFPN neck. Lists of feature maps run from P2 to P5."""

from dataclasses import dataclass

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


@dataclass
class Changes:
    """The paper's four changes to YOLO11n. The comparison takes each out in turn."""

    mafpn: bool = True
    rep_hdw_conv: bool = True
    decoder_and_p2: bool = True
    nwd: bool = True

    @property
    def levels(self) -> range:
        return range(0 if self.decoder_and_p2 else 1, len(STRIDES))


def _block(inputs: int, level: int, changes: Changes) -> nn.Module:
    width = NECK_WIDTHS[level]
    if changes.rep_hdw_conv:
        return RepHDWBlock(inputs, width, KERNELS[level])
    return C3k2(width, nested=False, inputs=inputs)


class Fusion(nn.Module):
    """Joins a level with shallower maps, reduced, and the deeper one, enlarged.

    With one shallower map it is SAF (equation 1); with two it is AAF (equation 2).
    """

    def __init__(
        self,
        level: int,
        same: int,
        shallower: list[int],
        changes: Changes,
        *,
        looks_deeper: bool = True,
        mix: bool = True,
    ) -> None:
        super().__init__()
        width, assist = NECK_WIDTHS[level], ASSIST_WIDTHS[level]
        self.reduce = nn.ModuleList(Conv(each, assist, 3, 2) for each in shallower)
        # Narrowing before enlarging gives the same map for a quarter of the work.
        deeper = width * 2 // 3 // 8 * 8 if looks_deeper and level + 1 < len(STRIDES) else 0
        self.narrow = Conv(NECK_WIDTHS[level + 1], deeper) if deeper else None
        joined = same + assist * len(shallower) + deeper
        self.block = _block(joined, level, changes) if mix else Conv(joined, width)

    def forward(self, same: Tensor, shallower: list[Tensor], deeper: Tensor | None) -> Tensor:
        """It takes as many of the `shallower` maps as it was built for, from the end."""
        used = shallower[len(shallower) - len(self.reduce) :]
        parts = [same, *(reduce(x) for reduce, x in zip(self.reduce, used, strict=True))]
        if self.narrow:
            parts.append(enlarge(self.narrow(deeper)))
        return self.block(torch.cat(parts, 1))


class Neck(nn.Module):
    """MAFPN, or without that change YOLO11's own two paths, which join one neighbour each."""

    def __init__(self, changes: Changes) -> None:
        super().__init__()
        self.levels = changes.levels
        self.top_down, self.bottom_up = nn.ModuleList(), nn.ModuleList()
        for n in self.levels:
            assisting = [BACKBONE_WIDTHS[n - 1]] if n and changes.mafpn else []
            self.top_down.append(Fusion(n, BACKBONE_WIDTHS[n], assisting, changes))
            below = [NECK_WIDTHS[n - 1]] * (1 + changes.mafpn) if n > self.levels[0] else []
            # P2 holds three quarters of all cells, so its second fusion is a 1x1 convolution alone.
            self.bottom_up.append(
                Fusion(n, NECK_WIDTHS[n], below, changes, looks_deeper=changes.mafpn, mix=n > 0)
            )

    def forward(self, backbone: list[Tensor]) -> list[Tensor]:
        first: dict[int, Tensor] = {}
        for n, fuse in reversed(list(zip(self.levels, self.top_down, strict=True))):
            first[n] = fuse(backbone[n], backbone[:n], first.get(n + 1))
        second: list[Tensor] = []
        for n, fuse in zip(self.levels, self.bottom_up, strict=True):
            shallower = [first[n - 1], second[-1]] if second else []
            second.append(fuse(first[n], shallower, first.get(n + 1)))
        return second
