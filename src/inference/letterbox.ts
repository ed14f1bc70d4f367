import { around, centreOf, intersection, type Rect, type Size } from '../domain/geometry.ts';

/** How a region of a picture lies in the network's input. Every backend samples by this. */
export interface Letterbox {
  region: Rect;
  input: Size;
  /** Picture pixels to one input pixel. */
  step: number;
  /** The axes are swapped. A leaf has no "up", and an upright frame would be mostly padding. */
  transposed: boolean;
  /** Both axes run backwards, for a second opinion on the same region. */
  reversed: boolean;
}

export function letterbox(
  region: Rect,
  input: Size,
  reversed = false,
  transposed = region.height > region.width,
): Letterbox {
  const [along, across] = transposed
    ? [region.height, region.width]
    : [region.width, region.height];
  const step = Math.max(along / input.width, across / input.height);
  return { region, input, step, transposed, reversed };
}

/** A box that the network gave as centre and size, in pixels of the picture. */
export function toPicture(box: Letterbox, x: number, y: number, size: Size): Rect {
  const { region, input, step, transposed, reversed } = box;
  const signedStep = reversed ? -step : step;
  const along = (x - input.width / 2) * signedStep;
  const across = (y - input.height / 2) * signedStep;
  const centre = centreOf(region);
  const width = size.width * step;
  const height = size.height * step;
  const rect = transposed
    ? around({ x: centre.x + across, y: centre.y + along }, { width: height, height: width })
    : around({ x: centre.x + along, y: centre.y + across }, { width, height });
  return intersection(rect, region);
}

/** A map that the network gave, with a cell to `stride` of its pixels, as it lies in the picture. */
export function upright({ input, step, transposed, reversed }: Letterbox, stride: number) {
  const [along, across] = [input.width / stride, input.height / stride];
  return {
    columns: transposed ? across : along,
    rows: transposed ? along : across,
    /** Of a cell, in pixels of the picture. */
    side: step * stride,
    /** Where in the network's map a cell is. */
    at(column: number, row: number): number {
      const at = transposed ? column * along + row : row * along + column;
      return reversed ? along * across - 1 - at : at;
    },
  };
}
