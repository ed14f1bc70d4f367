import { around, centreOf, shrunkTo, whole } from '../domain/geometry.ts';
import { sharpnessOf } from '../inference/flaws.ts';
import type { Pixels } from '../inference/resample.ts';
import { type Frame, shrinker } from './frame.ts';
import { greyOf } from './pattern.ts';

export interface FrameQuality {
  /** Of the middle of the frame, 0 to 1. */
  brightness: number;
  /** Fine detail over coarser detail, so that it does not depend on contrast. */
  sharpness: number;
  /** The whole frame, small: enough to know a leaf again, and to see that something has changed. */
  glimpse: Pixels;
}

export const GLIMPSE_SIDE = 128;
const SIDE = 64;
/** The measured square, as a share of the frame's shorter side. */
const WINDOW = 0.25;

/** Measures the middle of each frame, where the leaf is asked for. */
export function frameMeter(): (frame: Frame) => FrameQuality {
  const [shrinkMiddle, shrinkAll] = [shrinker(), shrinker()];
  return (frame) => {
    const side = Math.min(frame.width, frame.height) * WINDOW;
    const middle = around(centreOf(whole(frame)), { width: side, height: side });
    const size = { width: SIDE, height: SIDE };
    const grey = greyOf(shrinkMiddle(frame, middle, size));
    return {
      brightness: grey.reduce((total, value) => total + value) / grey.length / 255,
      sharpness: sharpnessOf(grey, size, [1, SIDE], 3),
      glimpse: shrinkAll(frame, whole(frame), shrunkTo(frame, GLIMPSE_SIDE)),
    };
  };
}
