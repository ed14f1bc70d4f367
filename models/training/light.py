"""Changes a picture's colour and focus, so that neither tells which photo set it came from."""

import cv2
import numpy as np
from numpy.random import Generator

GREY = np.array([[0.3, 0.59, 0.11]] * 3)
WARM = np.array([1, 0, -1])


def recolour(random: Generator, pixels: np.ndarray) -> np.ndarray:
    strength = 1.0 if random.random() < 0.65 else 0.35
    saturation = np.exp(random.normal(0.05, 0.25) * strength)
    mix = np.eye(3) * saturation + (1 - saturation) * GREY
    cast = random.uniform(-0.26, 0.26) * WARM * (random.random() < 0.6) + random.normal(0, 0.06, 3)
    gain = np.exp((random.triangular(-1, 0.3, 0.55) + cast) * strength)
    gamma = np.exp(random.normal(0, 0.18) * strength)
    tones = np.linspace(0, 1, 256)[:, None] ** gamma
    # Phones and editors add contrast.
    tones += random.uniform(-0.2, 1) * strength**2 * (tones * tones * (3 - 2 * tones) - tones)
    curve = tones * gain * 255
    return cv2.LUT(cv2.transform(pixels, mix), curve.clip(0, 255).astype(np.uint8)[None])


def refocus(random: Generator, pixels: np.ndarray) -> np.ndarray:
    draw = random.random()
    if draw > 0.5:
        return pixels
    blurred = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.5, 1.3))
    if draw < 0.2:
        return blurred
    amount = random.uniform(0.3, 1.5)
    return cv2.addWeighted(pixels, 1 + amount, blurred, -amount, 0)
