"""Dense-YOLOv4: the improved YOLOv4 of Roy and Bhaduri (AI 2(3):413, 2021)."""

import torch
from torch import Tensor, nn
from torchvision.ops import DropBlock2d

from .anchor_head import STRIDES, AnchorHead
from .batch import Batch
from .blocks import Conv, pool_pyramid
from .detector import (
    Answer,
    Detector,
    answer_from_boxes,
    flatten_levels,
    without_repeats,
)
from .precision import low_precision
from .trunk import enlarge
from .vocabulary import Vocabulary

# The stem, then D1-CSP1, D2-CSP2, D3-CSP4, D4-CSP4 and D5-CSP2, at the paper's width.
WIDTHS = (32, 64, 128, 256, 512, 1024)
UNITS = (1, 2, 4, 4, 2)


class Mish(nn.Module):
    """x tanh(softplus(x)), rewritten: every backend has a sigmoid, and a CPU's is far quicker."""

    def forward(self, x: Tensor) -> Tensor:
        gate = x.sigmoid()
        both = gate * (2 - gate)
        return x * both / (2 - both)


def conv(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> Conv:
    block = Conv(inputs, outputs, kernel, stride)
    block.activation = Mish()
    return block


class DenseCsp(nn.Module):
    """A cross-stage partial stage in which each unit reads the outputs of all before it."""

    def __init__(self, inputs: int, outputs: int, units: int) -> None:
        super().__init__()
        half, growth = outputs // 2, outputs // 4
        self.reduce = conv(inputs, outputs, 3, 2)
        self.kept, self.worked = conv(outputs, half), conv(outputs, half)
        self.units = nn.ModuleList(
            nn.Sequential(conv(half + n * growth, half), conv(half, growth, 3))
            for n in range(units)
        )
        self.transition, self.join = conv(half + units * growth, half), conv(outputs, outputs)

    def forward(self, x: Tensor) -> Tensor:
        x = self.reduce(x)
        worked = self.worked(x)
        for unit in self.units:
            worked = torch.cat([worked, unit(worked)], 1)
        return self.join(torch.cat([self.kept(x), self.transition(worked)], 1))


def _three(inputs: int, outputs: int) -> nn.Module:
    """The paper shortens PANet's paths, where YOLOv4 has five convolutions after each join."""
    return nn.Sequential(
        conv(inputs, outputs), conv(outputs, 2 * outputs, 3), conv(2 * outputs, outputs)
    )


class PaNet(nn.Module):
    """SPP, then a path up and a path down, which join by concatenation."""

    def __init__(self, p3: int, p4: int, p5: int) -> None:
        """Each level comes in at twice the width given."""
        super().__init__()
        self.before_pooling, self.after_pooling = _three(2 * p5, p5), _three(4 * p5, p5)
        self.from_p5, self.side_p4, self.up_p4 = conv(p5, p4), conv(2 * p4, p4), _three(2 * p4, p4)
        self.from_p4, self.side_p3, self.up_p3 = conv(p4, p3), conv(2 * p3, p3), _three(2 * p3, p3)
        self.to_p4, self.down_p4 = conv(p3, p4, 3, 2), _three(2 * p4, p4)
        self.to_p5, self.down_p5 = conv(p4, p5, 3, 2), _three(2 * p5, p5)

    def forward(self, p3: Tensor, p4: Tensor, p5: Tensor) -> list[Tensor]:
        p5 = self.after_pooling(pool_pyramid(self.before_pooling(p5)))
        p4 = self.up_p4(torch.cat([self.side_p4(p4), enlarge(self.from_p5(p5))], 1))
        p3 = self.up_p3(torch.cat([self.side_p3(p3), enlarge(self.from_p4(p4))], 1))
        p4 = self.down_p4(torch.cat([self.to_p4(p3), p4], 1))
        return [p3, p4, self.down_p5(torch.cat([self.to_p5(p4), p5], 1))]


class DenseYolov4(Detector):
    def __init__(self, vocabulary: Vocabulary, width: float = 0.1875) -> None:
        """A `width` of 1 is the paper's."""
        super().__init__(Vocabulary(vocabulary.marks, [], vocabulary.finds_leaves), width=width)
        widths = [max(8, round(each * width / 8) * 8) for each in WIDTHS]
        necks = [each // 2 for each in widths[3:]]
        self.stem = conv(3, widths[0], 3)
        self.stages = nn.ModuleList(map(DenseCsp, widths, widths[1:], UNITS, strict=False))
        self.drop = DropBlock2d(0.05, 3)
        self.neck = PaNet(*necks)
        self.towers = nn.ModuleList(conv(each, 2 * each, 3) for each in necks)
        self.head = AnchorHead(widths[3:], len(vocabulary.classes))

    def _features(self, images: Tensor) -> list[Tensor]:
        levels = [self.stem(images)]
        for stage in self.stages:
            levels.append(stage(levels[-1]))
        neck = self.neck(*map(self.drop, levels[3:]))
        return [tower(x) for tower, x in zip(self.towers, neck, strict=True)]

    def forward(self, images: Tensor) -> Answer:
        logits, boxes = self.head.decode(self.head(self._features(images)))
        maps = [each[:, : len(self.vocabulary.diseases)].amax(2) for each in logits]
        found = without_repeats(flatten_levels(logits), flatten_levels(boxes))
        return answer_from_boxes(*found, maps, STRIDES)

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        with low_precision(batch.images):
            raw = self.head(self._features(batch.images))
        return self.head.losses(raw, batch)
