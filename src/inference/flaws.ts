import type { Flaw } from '../domain/findings.ts';
import { area, around, centreOf, type Rect, type Size } from '../domain/geometry.ts';
import { type Letterbox, letterbox } from './letterbox.ts';

/** The middle of a leaf is measured: this share of its size, on this many pixels each way. */
const [MIDDLE, SIDE] = [0.6, 48];
const PATCH = { width: SIDE, height: SIDE };

// From these on, the networks take sick leaves for sound ones.
/** The mean brightness, 0 to 1. */
export const DARK = 0.1;
/** The share of the pixels whose green is clipped. */
const WASHED_OUT = 0.75;
/** The mean spread between a pixel's channels, over the mean brightness. */
const COLOURLESS = 0.02;
const BLURRED = 0.235;

/**
 * Fine detail over detail `coarser` times its size, so that it does not depend on contrast. It is
 * taken in whichever of `steps` has least, since a moving camera blurs along its way alone.
 */
export function sharpnessOf(
  grey: Float32Array,
  { width, height }: Size,
  steps: number[],
  coarser: number,
): number {
  const detail = (gap: number): number => {
    let total = 0;
    for (let row = coarser; row < height - coarser; row++) {
      for (let at = row * width + coarser; at < (row + 1) * width - coarser; at++)
        total += (2 * grey[at]! - grey[at - gap]! - grey[at + gap]!) ** 2;
    }
    return total;
  };
  return Math.min(...steps.map((step) => Math.sqrt(detail(step) / (detail(coarser * step) + 0.1))));
}

/** The look whose planes `flawIn` reads. */
export function middleOf(leaf: Rect): Letterbox {
  const side = Math.min(MIDDLE * Math.sqrt(area(leaf)), leaf.width, leaf.height);
  return letterbox(around(centreOf(leaf), { width: side, height: side }), PATCH);
}

/** What would hide a lesion on this leaf, if anything. */
export function flawIn(planes: Float32Array): Flaw | undefined {
  const grey = new Float32Array(area(PATCH));
  let [brightness, clipped, spread] = [0, 0, 0];
  for (const at of grey.keys()) {
    const [red = 0, green = 0, blue = 0] = [0, 1, 2].map((n) => planes[n * grey.length + at]);
    const level = (red + 2 * green + blue) / 4;
    grey[at] = 255 * level;
    brightness += level;
    clipped += Number(green > 0.97);
    spread += Math.max(red, green, blue) - Math.min(red, green, blue);
  }
  if (brightness < DARK * grey.length) return 'dark';
  if (clipped > WASHED_OUT * grey.length) return 'washed-out';
  if (spread < COLOURLESS * brightness) return 'colourless';
  return sharpnessOf(grey, PATCH, [1, SIDE - 1, SIDE, SIDE + 1], 4) < BLURRED
    ? 'blurred'
    : undefined;
}
