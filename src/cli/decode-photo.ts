import sharp from 'sharp';
import { type Size, shrunkTo } from '../domain/geometry.ts';
import { LONGEST_STILL_SIDE } from '../inference/examine.ts';
import type { Pyramid } from '../inference/pyramid.ts';
import type { Pixels } from '../inference/resample.ts';
import { readHeader, undecodable } from '../photos/photo-header.ts';

// Each photo is read once, so a cache would only make memory grow.
sharp.cache(false);

export interface DecodedPhoto<Picture = Pixels> {
  /** Upright, and shrunk where the photo is large. */
  pixels: Picture;
  /** Of the upright photo at full size. */
  size: Size;
}

export async function decodePhoto(
  bytes: Uint8Array,
  longestSide = LONGEST_STILL_SIDE,
): Promise<DecodedPhoto> {
  const { type } = readHeader(bytes);
  try {
    const image = sharp(bytes, { autoOrient: true, failOn: 'error' });
    const size = (await image.metadata()).autoOrient;
    const { width, height } = shrunkTo(size, longestSide);
    const data = await image
      .resize(width, height, { fit: 'fill' })
      .flatten({ background: 'white' })
      .toColourspace('srgb')
      .ensureAlpha()
      .raw()
      .toBuffer();
    return { pixels: { data, width, height }, size };
  } catch (cause) {
    throw undecodable(type, cause);
  }
}

/** A JPEG decodes far faster where it is shrunk a lot, and a near leaf needs no more. */
const QUICK_SIDE = 800;
/** A look may enlarge a shrunken copy this much before the photo is decoded in full. */
const MOST_ENLARGEMENT = 1.25;

/** A large photo is decoded small, and in full only once a look needs the detail. */
export async function decodeAsNeeded(bytes: Uint8Array): Promise<DecodedPhoto<Pixels | Pyramid>> {
  const { width, height } = readHeader(bytes);
  if (Math.max(width, height) < 2 * QUICK_SIDE) return decodePhoto(bytes);
  const { pixels: quick, size } = await decodePhoto(bytes, QUICK_SIDE);
  const largest = shrunkTo(size, LONGEST_STILL_SIDE);
  const leastStep = Math.max(largest.width, largest.height) / QUICK_SIDE / MOST_ENLARGEMENT;
  let full: Promise<DecodedPhoto> | undefined;
  async function copyFor(step: number): Promise<Pixels> {
    if (step >= leastStep) return quick;
    full ??= decodePhoto(bytes);
    return (await full).pixels;
  }
  return { pixels: { ...largest, copyFor }, size };
}
