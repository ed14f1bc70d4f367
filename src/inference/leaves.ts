import {
  area,
  around,
  centreOf,
  intersection,
  iou,
  type Rect,
  type Size,
  scaled,
} from '../domain/geometry.ts';
import type { Pass } from '../domain/manifest.ts';
import type { Evidence } from './evidence.ts';

/** The main leaf needs less of a score than others, since something is being photographed. */
const [MAIN_SCORE, OTHER_SCORE] = [0.12, 0.17];
/** Beside the main leaf, another is judged from this share of the picture. */
const LEAST_SHARE = 0.04;
/** Each leaf costs a still three more passes. */
const MOST_LEAVES = 6;
/** Two boxes are of one leaf when this share of the smaller is in both. */
const SAME_LEAF = 0.7;

/** `rect`, with `margin` of its size added on each side. */
export const widened = (rect: Rect, margin: number): Rect =>
  around(centreOf(rect), scaled(rect, 1 + 2 * margin));

export const overlapOfSmaller = (a: Rect, b: Rect): number =>
  area(intersection(a, b)) / Math.min(area(a), area(b));

/** A leaf's box is not exact, and a lesion may sit on its very edge. */
export function liesOn(leaf: Rect, thing: Rect): boolean {
  const [{ x, y }, near] = [centreOf(thing), widened(leaf, 0.04)];
  return x >= near.x && x <= near.x + near.width && y >= near.y && y <= near.y + near.height;
}

function leafBoxes(model: Pass, { candidates }: Evidence, leastScore: number) {
  const column = model.classes.indexOf('leaf');
  return candidates
    .filter(({ scores }) => scores[column]! >= leastScore)
    .map(({ rect, scores }) => ({ rect, score: scores[column]! }))
    .sort((a, b) => b.score - a.score);
}

/** The leaf that the picture is of: clearly a leaf, and near the middle. */
export function mainLeaf(model: Pass, evidence: Evidence, picture: Size): Rect | undefined {
  const ranked = leafBoxes(model, evidence, MAIN_SCORE).map(({ rect, score }) => {
    const { x, y } = centreOf(rect);
    const offCentre = Math.hypot(x / picture.width - 0.5, y / picture.height - 0.5);
    return { rect, rank: score * (1 - offCentre) };
  });
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.rect;
}

/** `main`, and then each other leaf that is large and clear enough to judge. */
export function allLeaves(model: Pass, evidence: Evidence, picture: Size, main: Rect): Rect[] {
  const leaves = [main];
  for (const { rect } of leafBoxes(model, evidence, OTHER_SCORE)) {
    const isNew = leaves.every((leaf) => overlapOfSmaller(leaf, rect) < SAME_LEAF);
    if (isNew && area(rect) >= LEAST_SHARE * area(picture)) leaves.push(rect);
  }
  return leaves.slice(0, MOST_LEAVES);
}

/** The box that closer looks gave `leaf`, which is more exact than the overview's. */
export const refined = (model: Pass, evidence: Evidence, leaf: Rect): Rect =>
  leafBoxes(model, evidence, MAIN_SCORE).find(({ rect }) => iou(rect, leaf) > 0.5)?.rect ?? leaf;
