import { shrunkTo, whole } from '../domain/geometry.ts';
import type { Pixels } from '../inference/resample.ts';
import { type Frame, shrinker } from './frame.ts';

export const GLIMPSE_SIDE = 128;

/** The whole frame, small: enough to know a leaf again, and to see that something has changed. */
export function glimpser(): (frame: Frame) => Pixels {
  const shrink = shrinker();
  return (frame) => shrink(frame, whole(frame), shrunkTo(frame, GLIMPSE_SIDE));
}
