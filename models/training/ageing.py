"""Paints late scab and yellowing. The field photos show only faint, early scab on green leaves."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from .examples import Example
from .photos import Floats

# Late scab runs from olive through brown to soot. These multiply the leaf's own brightness.
SCAB_TINTS = np.array(
    [[0.6, 0.62, 0.3], [0.68, 0.55, 0.35], [0.42, 0.45, 0.3], [0.34, 0.34, 0.32], [0.8, 0.75, 0.42]]
)


def _clouds(random: Generator, shape: tuple[int, ...], grain: float) -> Floats:
    """Noise with features about `grain` pixels wide."""
    coarse = random.standard_normal([int(side / grain) + 2 for side in shape[:2]], np.float32)
    return np.asarray(cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC), np.float32)


def _painted(example: Example, colours: np.ndarray, cover: np.ndarray) -> Example:
    alpha = (cover * cv2.blur(example.mask, (7, 7)) / 255).astype(np.float32)
    pixels = cv2.blendLinear(colours, example.pixels, alpha, 1 - alpha)
    return replace(example, pixels=np.asarray(pixels, np.uint8))


def yellowed(random: Generator, example: Example) -> Example:
    red = random.uniform(0.9, 1.3)
    mix = np.array([[0.2, red - 0.1, 0], [0, 1.12, 0], [0, 0, random.uniform(0.3, 0.8)]])
    cover = (_clouds(random, example.mask.shape, 90) * 0.3 + random.uniform(0.4, 1)).clip(0, 1)
    return _painted(example, cv2.transform(example.pixels, mix), cover)


def scabbed(random: Generator, example: Example) -> Example:
    """Round, velvety blotches with feathery edges, which run together where they are many."""
    shape = example.mask.shape
    places = np.argwhere(example.mask[::4, ::4])[:, ::-1] * 4
    radius = np.sqrt(len(places)) * 4 * np.exp(random.uniform(-4.1, -2.4))
    most = np.clip(0.3 * len(places) * 16 / (np.pi * radius**2), 4, 60)
    seeds = np.zeros(shape, np.float32)
    for place in random.choice(places, int(random.uniform(3, most))):
        axes = (radius * np.exp(random.normal(0, 0.35) + random.normal(0, 0.15, 2))).astype(int) + 1
        angle, strength = random.uniform(0, 180), random.uniform(0.7, 1)
        cv2.ellipse(seeds, place.tolist(), axes.tolist(), angle, 0, 360, (strength,), cv2.FILLED)
    soft = cv2.blur(seeds, (int(radius * 1.3) + 2,) * 2)
    ragged = 1 + 0.2 * _clouds(random, shape, radius / 1.5 + 2) + 0.16 * _clouds(random, shape, 1.6)
    cover = ((soft * ragged - 0.2) * random.uniform(0.9, 2.8)).clip(0, random.uniform(0.65, 0.97))
    tint = random.dirichlet([0.4] * len(SCAB_TINTS)) @ SCAB_TINTS
    return _painted(example, cv2.transform(example.pixels, np.outer(tint, [0.3, 0.6, 0.1])), cover)
