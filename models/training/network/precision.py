"""Uses bf16 only where the hardware has it. Emulated, it is ten times slower than fp32."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode


def _has_bf16(tensor: Tensor) -> bool:
    features = torch.cpu.get_capabilities()
    return tensor.is_cuda or any(features.get(name) for name in ("avx512_bf16", "bf16"))


def low_precision(images: Tensor) -> torch.autocast:
    return torch.autocast(images.device.type, torch.bfloat16, enabled=_has_bf16(images))


class _FloatForBf16(TorchFunctionMode):
    def __torch_function__(
        self,
        function: Callable[..., object],
        types: object,
        args: tuple[Any, ...] = (),
        kwargs: dict[str, Any] | None = None,
    ) -> object:
        if kwargs and kwargs.get("dtype") is torch.bfloat16:
            kwargs = kwargs | {"dtype": torch.float32}
        return function(*args, **(kwargs or {}))


def without_emulation(tensor: Tensor) -> AbstractContextManager[object]:
    """For PyTorch's Muon, which casts to bf16 whatever the hardware."""
    return nullcontext() if _has_bf16(tensor) else _FloatForBf16()
