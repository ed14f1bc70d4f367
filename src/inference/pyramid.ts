import { type Size, scaled } from '../domain/geometry.ts';
import type { Letterbox } from './letterbox.ts';
import { type Pixels, resample } from './resample.ts';

/** A large photo, whose every pixel would cost more to read than a network does to run. */
export interface Pyramid extends Size {
  /** The smallest copy with enough detail for a look whose pixels are `step` of the photo's apart. */
  copyFor(step: number): Pixels | Promise<Pixels>;
}

/** As `resample`, from whichever copy of `picture` suits the look. */
export async function sample(
  picture: Pixels | Pyramid,
  box: Letterbox,
  padding: number,
  planes: Float32Array,
): Promise<void> {
  if ('data' in picture) return resample(picture, box, padding, planes);
  const copy = await picture.copyFor(box.step);
  // No look may reach past either side of the copy, even by a rounding error.
  const factor = Math.min(copy.width / picture.width, copy.height / picture.height) - 1e-12;
  const inCopy = { ...box, region: scaled(box.region, factor), step: box.step * factor };
  resample(copy, inCopy, padding, planes);
}
