"""Convolution blocks. Those with a `folded` method become one plain convolution at export."""

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.fusion import fuse_conv_bn_eval


class Conv(nn.Module):
    """Convolution, batch norm and ReLU. An int8 convolution absorbs ReLU for free; not SiLU."""

    def __init__(
        self,
        inputs: int,
        outputs: int,
        kernel: int = 1,
        stride: int = 1,
        *,
        groups: int = 1,
        linear: bool = False,
    ) -> None:
        super().__init__()
        padding = (kernel - stride + 1) // 2
        self.conv = nn.Conv2d(inputs, outputs, kernel, stride, padding, 1, groups, bias=False)
        self.norm = nn.BatchNorm2d(outputs, eps=1e-3, momentum=0.03)
        self.activation: nn.Module = nn.Identity() if linear else nn.ReLU(inplace=True)

    def forward(self, x: Tensor) -> Tensor:
        return self.activation(self.norm(self.conv(x)))

    def folded(self) -> nn.Module:
        return nn.Sequential(fuse_conv_bn_eval(self.conv, self.norm), self.activation)


class RepHDWConv(nn.Module):
    """A large depthwise kernel with a 3x3 one beside it, which folds in."""

    def __init__(self, channels: int, kernel: int) -> None:
        super().__init__()
        self.large = Conv(channels, channels, kernel, groups=channels, linear=True)
        small = 3 if kernel > 3 else 1
        self.small = Conv(channels, channels, small, groups=channels, linear=True)

    def forward(self, x: Tensor) -> Tensor:
        return (self.large(x) + self.small(x)).relu_()

    def folded(self) -> nn.Module:
        large = fuse_conv_bn_eval(self.large.conv, self.large.norm)
        small = fuse_conv_bn_eval(self.small.conv, self.small.norm)
        assert large.bias is not None and small.bias is not None
        margin = (large.kernel_size[0] - small.kernel_size[0]) // 2
        large.weight.data += functional.pad(small.weight.data, [margin] * 4)
        large.bias.data += small.bias.data
        return nn.Sequential(large, nn.ReLU())


class RepHDWBlock(nn.Module):
    """Half of the channels pass through RepHDWConv: depthwise kernels are slow on WebAssembly."""

    def __init__(self, inputs: int, outputs: int, kernel: int) -> None:
        super().__init__()
        half = outputs // 2
        self.kept = Conv(inputs, half)
        self.worked = nn.Sequential(Conv(inputs, half, linear=True), RepHDWConv(half, kernel))
        self.join = Conv(outputs, outputs)

    def forward(self, x: Tensor) -> Tensor:
        return self.join(torch.cat([self.kept(x), self.worked(x)], 1))


class Bottleneck(nn.Module):
    def __init__(self, channels: int, hidden: int) -> None:
        super().__init__()
        self.body = nn.Sequential(Conv(channels, hidden, 3), Conv(hidden, channels, 3))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.body(x)


class C3k(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        half = channels // 2
        self.deep = nn.Sequential(
            Conv(channels, half), Bottleneck(half, half), Bottleneck(half, half)
        )
        self.shallow = Conv(channels, half)
        self.join = Conv(channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.join(torch.cat([self.deep(x), self.shallow(x)], 1))


class C3k2(nn.Module):
    """YOLO11's stage. Two convolutions stand for one and a split, which costs a copy."""

    def __init__(self, channels: int, *, nested: bool, inputs: int | None = None) -> None:
        super().__init__()
        half, inputs = channels // 2, inputs or channels
        self.kept, self.worked = Conv(inputs, half), Conv(inputs, half)
        self.body = C3k(half) if nested else Bottleneck(half, half // 2)
        self.join = Conv(3 * half, channels)

    def forward(self, x: Tensor) -> Tensor:
        worked = self.worked(x)
        return self.join(torch.cat([self.kept(x), worked, self.body(worked)], 1))


def pool_pyramid(x: Tensor) -> Tensor:
    """SPP: a map beside its maxima over 5, 9 and 13 cells, which are three of 5 in a row."""
    pooled = [x]
    for _ in range(3):
        pooled.append(functional.max_pool2d(pooled[-1], 5, 1, 2))
    return torch.cat(pooled, 1)


class SPPF(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.reduce, self.join = Conv(channels, channels // 2), Conv(channels * 2, channels)

    def forward(self, x: Tensor) -> Tensor:
        return self.join(pool_pyramid(self.reduce(x)))


class C2PSA(nn.Module):
    """Self-attention over half of the channels of the coarsest level."""

    def __init__(self, channels: int, key_width: int = 32) -> None:
        super().__init__()
        half = channels // 2
        self.kept, self.worked = Conv(channels, half), Conv(channels, half)
        self.query = Conv(half, key_width, linear=True)
        self.key = Conv(half, key_width, linear=True)
        self.value = Conv(half, half, linear=True)
        self.position = Conv(half, half, 3, groups=half, linear=True)
        self.project = Conv(half, half, linear=True)
        self.feed = nn.Sequential(Conv(half, channels), Conv(channels, half, linear=True))
        self.join = Conv(channels, channels)

    def forward(self, x: Tensor) -> Tensor:
        worked = self.worked(x)
        query, key = self.query(worked).flatten(2), self.key(worked).flatten(2)  # [B, C, cells]
        value = self.value(worked)
        attention = (query.transpose(-1, -2) @ key * query.shape[1] ** -0.5).softmax(-1)
        attended = (value.flatten(2) @ attention.transpose(-1, -2)).reshape(value.shape)
        worked = worked + self.project(self.position(value) + attended)
        return self.join(torch.cat([self.kept(x), worked + self.feed(worked)], 1))


def fold(module: nn.Module) -> nn.Module:
    """Folds every batch norm and parallel branch of a module in evaluation mode, in place."""
    if isinstance(module, Conv | RepHDWConv):
        return module.folded()
    for name, child in module.named_children():
        setattr(module, name, fold(child))
    return module
