import type { Size } from '../domain/geometry.ts';
import type { Letterbox } from './letterbox.ts';

/** RGBA, row by row, with nothing transparent. */
export interface Pixels extends Size {
  data: Uint8Array | Uint8ClampedArray;
}

/** For each input pixel along one axis, a run of picture pixels and their weights. */
interface Taps {
  offset: Int32Array;
  count: Int32Array;
  weights: Float32Array;
  span: number;
  stride: number;
}

function tapsAlong(
  { step, reversed }: Letterbox,
  length: number,
  start: number,
  extent: number,
  stride: number,
): Taps {
  // A window of one pixel is bilinear interpolation; a wider one averages its area.
  const reach = Math.max(step, 1) / 2;
  const span = Math.ceil(2 * reach) + 1;
  const offset = new Int32Array(length);
  const count = new Int32Array(length);
  const weights = new Float32Array(length * span);
  for (let index = 0; index < length; index++) {
    const centre = start + extent / 2 + (index + 0.5 - length / 2) * (reversed ? -step : step);
    if (centre < start || centre > start + extent) continue;
    const low = Math.max(centre - reach, start);
    const high = Math.min(centre + reach, start + extent);
    const first = Math.floor(low);
    offset[index] = first * stride;
    count[index] = Math.ceil(high) - first;
    for (let pixel = first; pixel < high; pixel++) {
      const covered = Math.min(pixel + 1, high) - Math.max(pixel, low);
      weights[index * span + pixel - first] = covered / (high - low);
    }
  }
  return { offset, count, weights, span, stride };
}

/** Fills `planes` (red, green, blue; 0 to 1) from the picture. `resample.wgsl` is its GPU twin. */
export function resample(
  { data, width: rowLength }: Pixels,
  box: Letterbox,
  padding: number,
  planes: Float32Array,
): void {
  const { region, input } = box;
  const horizontal = [region.x, region.width, 4] as const;
  const vertical = [region.y, region.height, rowLength * 4] as const;
  const columns = tapsAlong(box, input.width, ...(box.transposed ? vertical : horizontal));
  const rows = tapsAlong(box, input.height, ...(box.transposed ? horizontal : vertical));
  const plane = input.width * input.height;
  planes.fill(padding / 255);

  for (let row = 0; row < input.height; row++) {
    const rowCount = rows.count[row]!;
    if (rowCount === 0) continue;
    for (let column = 0; column < input.width; column++) {
      const columnCount = columns.count[column]!;
      if (columnCount === 0) continue;
      const target = row * input.width + column;
      // Live frames arrive at the input's own scale.
      if (rowCount === 1 && columnCount === 1) {
        const at = rows.offset[row]! + columns.offset[column]!;
        planes[target] = data[at]! * (1 / 255);
        planes[plane + target] = data[at + 1]! * (1 / 255);
        planes[2 * plane + target] = data[at + 2]! * (1 / 255);
        continue;
      }
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let down = 0; down < rowCount; down++) {
        const rowWeight = rows.weights[row * rows.span + down]! / 255;
        let at = rows.offset[row]! + down * rows.stride + columns.offset[column]!;
        for (let along = 0; along < columnCount; along++, at += columns.stride) {
          const weight = rowWeight * columns.weights[column * columns.span + along]!;
          red += data[at]! * weight;
          green += data[at + 1]! * weight;
          blue += data[at + 2]! * weight;
        }
      }
      planes[target] = red;
      planes[plane + target] = green;
      planes[2 * plane + target] = blue;
    }
  }
}

/** Makes `planes` those of the same letterbox, reversed. */
export function turnOver(planes: Float32Array): void {
  const plane = planes.length / 3;
  for (let at = 0; at < planes.length; at += plane) planes.subarray(at, at + plane).reverse();
}
