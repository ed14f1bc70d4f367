import type { Size } from '../domain/geometry.ts';

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** Transparent parts become white paper, as they do on the command line. */
export function paintedOnWhite(
  image: CanvasImageSource & Size,
  { width, height }: Size,
): OffscreenCanvas {
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d')!;
  context.fillStyle = 'white';
  context.fillRect(0, 0, width, height);
  // Down to half size, plain interpolation skips no pixel, and is three times as quick.
  context.imageSmoothingQuality = width > image.width / 2 ? 'low' : 'high';
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

/** Pixels alone: no time, place or camera is in the file. */
export const toJpeg = async (canvas: OffscreenCanvas, quality = 0.92): Promise<ArrayBuffer> =>
  (await canvas.convertToBlob({ type: 'image/jpeg', quality })).arrayBuffer();
