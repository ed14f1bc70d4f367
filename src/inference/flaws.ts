import type { Flaw } from '../domain/findings.ts';
import { area, around, centreOf, type Rect } from '../domain/geometry.ts';
import { type Letterbox, letterbox } from './letterbox.ts';

/** The middle of a leaf is measured: this share of its size, on this many pixels each way. */
const [MIDDLE, SIDE] = [0.6, 48];
/** On a narrow leaf it is no more than this share of the width, since an edge would swamp the rest. */
const INSIDE = 0.7;
const PATCH = { width: SIDE, height: SIDE };
/** Coarse detail is this many of those pixels apart. */
const COARSE = 4;

// From these on, the networks take sick leaves for sound ones.
/** The mean brightness, 0 to 1. */
const DARK = 0.1;
/** The share of the pixels whose green is clipped. */
const WASHED_OUT = 0.75;
/** The mean spread between a pixel's channels, over the mean brightness. */
const COLOURLESS = 0.02;
const BLURRED = 0.235;

/**
 * Fine detail over coarse, so that it does not depend on contrast. It is taken in the direction
 * that has least, since a moving camera blurs along its way alone.
 */
function sharpnessOf(grey: Float32Array): number {
  const detail = (gap: number): number => {
    let total = 0;
    for (let row = COARSE; row < SIDE - COARSE; row++) {
      for (let at = row * SIDE + COARSE; at < (row + 1) * SIDE - COARSE; at++)
        total += (2 * grey[at]! - grey[at - gap]! - grey[at + gap]!) ** 2;
    }
    return total;
  };
  const along = (step: number): number => Math.sqrt(detail(step) / (detail(COARSE * step) + 0.1));
  return Math.min(...[1, SIDE - 1, SIDE, SIDE + 1].map(along));
}

/** The look whose planes `flawIn` reads. */
export function middleOf(leaf: Rect): Letterbox {
  const side = Math.min(MIDDLE * Math.sqrt(area(leaf)), INSIDE * Math.min(leaf.width, leaf.height));
  return letterbox(around(centreOf(leaf), { width: side, height: side }), PATCH);
}

/** What would hide a lesion on this leaf, if anything. */
export function flawIn(planes: Float32Array): Flaw | undefined {
  const grey = new Float32Array(area(PATCH));
  let [brightness, clipped, spread] = [0, 0, 0];
  for (let at = 0; at < grey.length; at++) {
    const red = planes[at]!;
    const green = planes[grey.length + at]!;
    const blue = planes[2 * grey.length + at]!;
    const level = (red + 2 * green + blue) / 4;
    grey[at] = 255 * level;
    brightness += level;
    clipped += Number(green > 0.97);
    spread += Math.max(red, green, blue) - Math.min(red, green, blue);
  }
  if (brightness < DARK * grey.length) return 'dark';
  if (clipped > WASHED_OUT * grey.length) return 'washed-out';
  if (spread < COLOURLESS * brightness) return 'colourless';
  return sharpnessOf(grey) < BLURRED ? 'blurred' : undefined;
}
