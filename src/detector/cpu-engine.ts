import { type Size, whole } from '../domain/geometry.ts';
import type { Manifest, Precision } from '../domain/model.ts';
import { openCpuNetwork, type Runtime } from './cpu-network.ts';
import type { Engine } from './engine.ts';
import { letterbox } from './letterbox.ts';
import type { Pixels } from './resample.ts';

function pixelsOf(
  context: OffscreenCanvasRenderingContext2D,
  image: ImageBitmap,
  size: Size,
): Pixels {
  const { width, height } = size;
  if (context.canvas.width !== width || context.canvas.height !== height) {
    Object.assign(context.canvas, { width, height });
  }
  context.imageSmoothingQuality = 'medium';
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

const newContext = (): OffscreenCanvasRenderingContext2D =>
  new OffscreenCanvas(1, 1).getContext('2d', { alpha: false, willReadFrequently: true })!;

export async function openCpuEngine(
  ort: Runtime,
  input: Manifest['input'],
  readModel: (precision: Precision) => Promise<Uint8Array>,
): Promise<Engine> {
  const open = async (precision: Precision) =>
    openCpuNetwork(ort, input, await readModel(precision));
  const quick = await open('int8');
  // Opened for the first still, so that the first boxes come sooner.
  let precise: ReturnType<typeof open> | undefined;
  const liveContext = newContext();

  return {
    live: (frame) => ({
      width: frame.width,
      height: frame.height,
      run({ step }) {
        // The canvas shrinks a frame much faster than a script can. Even sides then sit on whole
        // pixels of the input, and need no more blending.
        const shrink = (side: number): number => 2 * Math.max(1, Math.round(side / step / 2));
        const size = { width: shrink(frame.width), height: shrink(frame.height) };
        return quick(pixelsOf(liveContext, frame, size)).run(letterbox(whole(size), input));
      },
    }),
    async still(photo) {
      precise ??= open('float');
      return (await precise)(pixelsOf(newContext(), photo, photo));
    },
  };
}
