"""Draws XGrad-CAM (Fu and colleagues, 2020) for each disease. `npm run eval` calls it."""

import argparse
from pathlib import Path

import cv2
import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from .compare import FOLDER, ROWS, VOCABULARY
from .compare import SIZE as COMPARED_SIZE
from .graph import SIZE
from .network.detector import Detector
from .photos import DEFAULT_DATA, Pixels, read_split
from .vocabulary import APPLE
from .weights import WEIGHTS, adopt, load_weights

TILE = (240, 160)
# Each model's module whose input is the neck's maps, by the row of the comparison that trains it.
HEADS = {"dmn-yolo": "convolutions.dense_head", "yolo11n": "network.model.23"}


def xgrad_cam(maps: Tensor, gradients: Tensor) -> Tensor:
    """Sums [channels, rows, columns], each channel by its gradient where it is active."""
    shares = maps / (maps.sum((1, 2), keepdim=True) + 1e-7)
    return ((gradients * shares).sum((1, 2), keepdim=True) * maps).sum(0).relu()


def attention(model: Detector, head: nn.Module, pixels: Pixels, disease: str) -> np.ndarray:
    """For the cells that are surest of the disease, summed over the neck's levels, from 0 to 1."""
    neck: list[Tensor] = []
    with head.register_forward_pre_hook(lambda _, inputs: neck.extend(inputs[0])):
        image = (torch.from_numpy(pixels).permute(2, 0, 1)[None] / 255).requires_grad_()
        answer = model(image)
    scores = answer.heat[0, model.vocabulary.diseases.index(disease)].flatten()
    target = (scores * scores.softmax(0).detach()).sum()
    gradients = torch.autograd.grad(target, neck, allow_unused=True, materialize_grads=True)
    levels = [xgrad_cam(x[0], g[0]).detach().numpy() for x, g in zip(neck, gradients, strict=True)]
    total = np.sum([cv2.resize(level, TILE) for level in levels], 0)
    return np.asarray(total / (total.max() + 1e-12))


def _captioned(tile: np.ndarray, text: str) -> np.ndarray:
    tile = cv2.copyMakeBorder(tile, 22, 2, 2, 2, cv2.BORDER_CONSTANT, value=(255, 255, 255))
    return cv2.putText(tile, text, (4, 16), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (0, 0, 0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--data", type=Path, default=DEFAULT_DATA, help="holds val.json")
    options = parser.parse_args()
    models = [("built-in model", load_weights(WEIGHTS), HEADS["dmn-yolo"], SIZE)]
    for row, head in HEADS.items():
        if (FOLDER / f"{row}.zip").exists():
            adopt(model := ROWS[row](VOCABULARY), load_file(FOLDER / row / "weights.safetensors"))
            models.append((f"compared {row}", model.eval(), head, COMPARED_SIZE))

    photos, rows = read_split(options.data, "val"), []
    for disease in APPLE.diseases:
        showing = [x for x in photos if x.labels == [disease]]
        pixels = next((x for x in showing if x.boxes), showing[0]).read()
        plain = cv2.resize(pixels[..., ::-1], TILE, interpolation=cv2.INTER_AREA)
        tiles = [_captioned(plain, disease)]
        for name, model, head, size in models:
            tile = np.full_like(plain, 255)
            if disease in model.vocabulary.diseases:
                shown = np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)
                heat = attention(model, model.get_submodule(head), shown, disease)
                colours = cv2.applyColorMap((heat * 255).astype(np.uint8), cv2.COLORMAP_INFERNO)
                tile = cv2.addWeighted(plain, 0.4, colours, 0.6, 0)
            tiles.append(_captioned(tile, name))
        rows.append(np.hstack(tiles))
    cv2.imwrite(str(options.out), np.vstack(rows))


if __name__ == "__main__":
    main()
