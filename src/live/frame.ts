import { type Rect, type Size, whole } from '../domain/geometry.ts';
import { sampled } from '../inference/cpu-network.ts';
import { letterbox } from '../inference/letterbox.ts';
import type { Measurable } from '../inference/looks.ts';
import type { Pixels } from '../inference/resample.ts';
import { resizeCanvas } from '../lib/canvas-size.ts';
import { copyPlanes, isPlain, type Planes, samplePlanes } from './planes.ts';

/** A camera frame on its way to the worker, and the part of it that counts. */
export interface Grabbed {
  picture: ImageBitmap | VideoFrame;
  part: Rect;
}

export type Frame = ImageBitmap | Planes;

/** A model's input may be smaller than this, but a leaf on fewer pixels would seem blurred. */
const LEAST_SIDE = 256;

/** The frame at the scale of `input`. Even sides sit on its whole pixels, and need no blending. */
export function fittedTo(input: Size, frame: Size, leastSide = 0): Size {
  const shorter = Math.min(frame.width, frame.height);
  const step = Math.min(letterbox(whole(frame), input).step, shorter / leastSide);
  const shrink = (side: number): number => 2 * Math.max(1, Math.round(side / step / 2));
  return { width: shrink(frame.width), height: shrink(frame.height) };
}

/** Shrunk as it is made, so that few pixels cross to the worker or come back from the GPU. */
function bitmapOf(source: ImageBitmapSource, part: Rect, input: Size): Promise<ImageBitmap> {
  const { width: resizeWidth, height: resizeHeight } = fittedTo(input, part, LEAST_SIDE);
  const size = { resizeWidth, resizeHeight, resizeQuality: 'medium' } as const;
  return createImageBitmap(source, part.x, part.y, part.width, part.height, size);
}

/**
 * A bitmap costs the browser a conversion of every pixel to RGB, of which the network needs
 * few. So the CPU takes the camera's own bytes, wherever their layout leaves no doubt.
 */
export async function grab(
  video: HTMLVideoElement,
  part: Rect,
  input: Size,
  forGpu: boolean,
): Promise<Grabbed> {
  // Older browsers turn frames without saying so.
  if (!forGpu && 'VideoFrame' in globalThis && 'rotation' in VideoFrame.prototype) {
    const picture = new VideoFrame(video);
    if (isPlain(picture, { width: video.videoWidth, height: video.videoHeight }))
      return { picture, part };
    picture.close();
  }
  return { picture: await bitmapOf(video, part, input), part };
}

/** Gives `work` the frame, and frees it after. */
export async function withFrame<T>(
  { picture, part }: Grabbed,
  work: (frame: Frame) => Promise<T>,
): Promise<T> {
  let frame: Frame | undefined;
  try {
    // A phone may keep a frame where its bytes cannot be copied from.
    frame =
      picture instanceof ImageBitmap
        ? picture
        : await copyPlanes(picture, part).catch(() =>
            createImageBitmap(picture, part.x, part.y, part.width, part.height),
          );
    return await work(frame);
  } finally {
    picture.close();
    if (frame instanceof ImageBitmap) frame.close();
  }
}

/** Reads a region of a frame at a smaller size. Each keeps a canvas, which a new size remakes. */
export function shrinker(): (frame: Frame, region: Rect, size: Size) => Pixels {
  const canvas = new OffscreenCanvas(1, 1);
  const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
  return (frame, region, { width, height }) => {
    if (!(frame instanceof ImageBitmap)) return samplePlanes(frame, region, { width, height });
    resizeCanvas(canvas, width, height);
    context.imageSmoothingQuality = 'medium';
    context.drawImage(frame, region.x, region.y, region.width, region.height, 0, 0, width, height);
    return context.getImageData(0, 0, width, height);
  };
}

/** Samples frames on the CPU, whatever runs the network. For looks that fill one size of input. */
export function sampler(): (frame: Frame) => Measurable['sample'] {
  const shrink = shrinker();
  return (frame) =>
    ({ region, input }, padding) =>
      sampled(shrink(frame, region, input), letterbox(whole(input), input), padding);
}
