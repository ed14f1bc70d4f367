import type { Mask } from '../domain/findings.ts';
import { area, around, centreOf, type Rect } from '../domain/geometry.ts';
import type { SecondOpinion } from '../domain/manifest.ts';
import { sigmoid } from './evidence.ts';
import { type Letterbox, upright } from './letterbox.ts';

/** What the second opinion makes of one leaf. */
export interface Opinion {
  /** By the manifest's `labels`. */
  scores: Record<string, number>;
  /** What the mask covers of the picture. */
  rect: Rect;
  columns: number;
  cells: Mask['cells'];
  features: Float32Array;
}

const [ELSEWHERE, SOUND, DAMAGED] = [0, 1, 2];
/** The logit from which a cell is damaged. From 0, shares come out a tenth under the drawn masks'. */
const DAMAGE_FROM = -0.75;

export function readOpinion(model: SecondOpinion, output: Float32Array, box: Letterbox): Opinion {
  const { labels, maskStride, features } = model;
  const count = area(box.input) / maskStride ** 2;
  const grid = upright(box, maskStride);
  // Whole cells of padding are left out, evenly on both sides.
  const inside = (cells: number, extent: number): number =>
    Math.max(2 - (cells % 2), cells - 2 * Math.round((cells - extent / grid.side) / 2));
  const columns = inside(grid.columns, box.region.width);
  const rows = inside(grid.rows, box.region.height);
  const [left, top] = [(grid.columns - columns) / 2, (grid.rows - rows) / 2];
  const cells = new Uint8Array(columns * rows).map((_, cell) => {
    const at = labels.length + grid.at(left + (cell % columns), top + Math.floor(cell / columns));
    if (output[at]! <= 0) return ELSEWHERE;
    return output[at + count]! > DAMAGE_FROM ? DAMAGED : SOUND;
  });
  return {
    scores: Object.fromEntries(labels.map((id, index) => [id, sigmoid(output[index]!)])),
    rect: around(centreOf(box.region), { width: columns * grid.side, height: rows * grid.side }),
    columns,
    cells,
    features: output.slice(-features),
  };
}

/** `first`, with its scores averaged with those of another look. */
export const seconded = (first: Opinion, { scores }: Opinion): Opinion => ({
  ...first,
  scores: Object.fromEntries(
    Object.entries(first.scores).map(([id, score]) => [id, (score + scores[id]!) / 2]),
  ),
});

/** The leaf's area in pixels, and the damaged share of it. Undefined if it outlined nothing. */
export function measured({ rect, cells }: Opinion): { area: number; affected: number } | undefined {
  let [leaf, damaged] = [0, 0];
  for (const cell of cells) {
    if (cell !== ELSEWHERE) leaf++;
    if (cell === DAMAGED) damaged++;
  }
  return leaf ? { area: (area(rect) * leaf) / cells.length, affected: damaged / leaf } : undefined;
}
