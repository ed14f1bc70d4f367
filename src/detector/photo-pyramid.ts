import type { Pyramid } from '../inference/pyramid.ts';
import type { Pixels } from '../inference/resample.ts';

type Context = OffscreenCanvasRenderingContext2D;

/** Each of the input's pixels is still the mean of this many each way, or more. */
const LEAST_TAPS = 2;

/** Each copy is made when it is first wanted. */
export function pyramidOf(photo: ImageBitmap): Pyramid {
  const [contexts, copies]: [Context[], Pixels[]] = [[], []];
  function draw(times: number): Context {
    // At exactly half, every browser's plain interpolation is the mean of four.
    const source = times > 1 ? contextOf(times - 1).canvas : photo;
    const [width, height] = [photo.width, photo.height].map((side) => Math.ceil(side / 2 ** times));
    const canvas = new OffscreenCanvas(width!, height!);
    const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true })!;
    context.drawImage(source, 0, 0, width!, height!);
    return context;
  }
  const contextOf = (times: number): Context => (contexts[times] ??= draw(times));
  return {
    width: photo.width,
    height: photo.height,
    copyFor(step) {
      const times = Math.max(0, Math.floor(Math.log2(step / LEAST_TAPS)));
      const { canvas } = contextOf(times);
      copies[times] ??= contextOf(times).getImageData(0, 0, canvas.width, canvas.height);
      return copies[times];
    },
  };
}
