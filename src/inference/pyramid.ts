import { type Size, scaled } from '../domain/geometry.ts';
import type { Letterbox } from './letterbox.ts';
import { type Pixels, resample } from './resample.ts';

/** A large photo, whose every pixel would cost more to read than a network does to run. */
export interface Pyramid extends Size {
  halved(times: number): Pixels;
}

/** Each of the input's pixels is still the mean of this many each way, or more. */
const LEAST_TAPS = 2;

/** As `resample`, from the smallest copy that has enough detail. */
export function sample(
  picture: Pixels | Pyramid,
  box: Letterbox,
  padding: number,
  planes: Float32Array,
): void {
  if ('data' in picture) {
    resample(picture, box, padding, planes);
    return;
  }
  const times = Math.max(0, Math.floor(Math.log2(box.step / LEAST_TAPS)));
  const factor = 2 ** -times;
  const inCopy = { ...box, region: scaled(box.region, factor), step: box.step * factor };
  resample(picture.halved(times), inCopy, padding, planes);
}
