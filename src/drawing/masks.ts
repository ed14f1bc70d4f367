import { contours } from 'd3-contour';
import type { Mask } from '../domain/findings.ts';
import { DAMAGED, rowsOf } from '../domain/masks.ts';

/** Beside a leaf's edge, a ring under this share of its length is a speck or a pinhole. */
const SPECK = 0.15;

/** A path in pixels of the photo, for SVG or `Path2D`, round the cells from `level` up. */
function pathOf(mask: Mask, level: number, leastShare = 0): string {
  const [across, down] = [mask.width / mask.columns, mask.height / rowsOf(mask)];
  const inside = Array.from(mask.cells, (cell) => Number(cell >= level));
  const { coordinates } = contours()
    .size([mask.columns, rowsOf(mask)])
    .contour(inside, 0.5);
  const between = (a: number[], b: number[]): string =>
    `${(mask.x + (across * (a[0]! + b[0]!)) / 2).toFixed(1)} ${(mask.y + (down * (a[1]! + b[1]!)) / 2).toFixed(1)}`;
  // Curves from the middle of one edge to the next round the grid's steps off.
  const curved = (ring: number[][]): string => {
    const [first, ...corners] = ring;
    const curves = corners.map(
      (corner, at) =>
        `Q${between(corner, corner)} ${between(corner, corners[at + 1] ?? corners[0]!)}`,
    );
    return `M${between(first!, corners[0]!)}${curves.join('')}Z`;
  };
  const rings = coordinates.flat();
  const least = leastShare * Math.max(...rings.map(({ length }) => length));
  return rings
    .filter(({ length }) => length >= least)
    .map(curved)
    .join('');
}

export const outlineOf = (mask: Mask): string => pathOf(mask, 1, SPECK);

export const damageOf = (mask: Mask): string => pathOf(mask, DAMAGED);
