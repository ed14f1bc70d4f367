"""Changes colour, focus and lettering, so that none tells which photo set a picture came from."""

from string import ascii_letters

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
    if draw > 0.42:  # A far leaf, enlarged.
        share = random.uniform(0.3, 0.6)
        small = cv2.resize(pixels, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
        return cv2.resize(small, pixels.shape[1::-1])
    blurred = cv2.GaussianBlur(pixels, (0, 0), random.uniform(0.5, 1.3))
    if draw < 0.16:
        return blurred
    amount = random.uniform(0.3, 1.5)
    return cv2.addWeighted(pixels, 1 + amount, blurred, -amount, 0)


def captioned(random: Generator, pixels: np.ndarray) -> np.ndarray:
    """Stock marks and credits, which only the photos of other plants carry."""
    height, width = pixels.shape[:2]
    marked = pixels.copy()
    for _ in range(random.integers(1, 4)):
        text = "".join(random.choice(list(ascii_letters + "     "), random.integers(3, 18)))
        place = (random.random(2) * [width * 0.7, height]).astype(int).tolist()
        shade = (int(random.choice([0, 255, 255])),) * 3
        cv2.putText(marked, text, place, 0, random.uniform(0.3, 1), shade, 2, cv2.LINE_AA)
    opacity = random.uniform(0.25, 1)
    marked = cv2.addWeighted(marked, opacity, pixels, 1 - opacity, 0)
    if random.random() < 0.4:
        marked[-random.integers(8, 22) :] = random.choice([15, 255])
    return marked
