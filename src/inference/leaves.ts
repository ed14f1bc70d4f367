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
import { sum } from '../domain/statistics.ts';
import type { Evidence } from './evidence.ts';

/** The main leaf needs less of a score than others, since something is being photographed. */
const [MAIN_SCORE, OTHER_SCORE] = [0.12, 0.15];
/** A fainter box is no leaf by itself, but may show that there are several. */
const HINT_SCORE = 0.1;
/** Beside the main leaf, another is judged from this share of the picture. */
const LEAST_SHARE = 0.04;
/** A box is of a part of another with this share of it in there, and up to this share of its size. */
const [MOSTLY, PART] = [0.7, 0.6];
/** A box gives way to its parts when they have this many times its score between them. */
const OUTSCORED = 2;
/** Two boxes are of one leaf from this IoU, or with this share of the smaller in both. */
const [ALIKE, INSIDE] = [0.5, 0.9];
/** Each leaf costs a still three more passes. */
const MOST_LEAVES = 8;

export interface LeafBox {
  rect: Rect;
  score: number;
}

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

function leafBoxes(model: Pass, { candidates }: Evidence, leastScore: number): LeafBox[] {
  const column = model.classes.indexOf('leaf');
  return candidates
    .filter(({ scores }) => scores[column]! >= leastScore)
    .map(({ rect, scores }) => ({ rect, score: scores[column]! }))
    .sort((a, b) => b.score - a.score);
}

const isLarge = (rect: Rect, picture: Size): boolean => area(rect) >= LEAST_SHARE * area(picture);

/** A box round several leaves: separate boxes lie in it, and together far outscore it. */
function isCluster(box: LeafBox, others: LeafBox[]): boolean {
  const parts: LeafBox[] = [];
  for (const other of others) {
    const isIn = ({ rect }: LeafBox): boolean => overlapOfSmaller(rect, other.rect) > MOSTLY;
    if (area(other.rect) < PART * area(box.rect) && isIn(box) && !parts.some(isIn))
      parts.push(other);
  }
  return parts.length > 1 && sum(parts.map(({ score }) => score)) > OUTSCORED * box.score;
}

const hints = (model: Pass, evidence: Evidence, picture: Size): LeafBox[] =>
  leafBoxes(model, evidence, HINT_SCORE).filter(({ rect }) => isLarge(rect, picture));

/** Whether the picture may have more than one leaf to judge. */
export const mayBeShoot = (model: Pass, evidence: Evidence, picture: Size): boolean =>
  hints(model, evidence, picture).length > 1;

/** The boxes that may each be of one leaf, the surest first. */
export function singleLeaves(model: Pass, evidence: Evidence, picture: Size): LeafBox[] {
  const others = hints(model, evidence, picture);
  return leafBoxes(model, evidence, MAIN_SCORE).filter((box) => !isCluster(box, others));
}

/** The leaf that the picture is of: clearly a leaf, and near the middle. */
export function mainLeaf(boxes: LeafBox[], picture: Size): Rect | undefined {
  const ranked = boxes.map(({ rect, score }) => {
    const { x, y } = centreOf(rect);
    const offCentre = Math.hypot(x / picture.width - 0.5, y / picture.height - 0.5);
    return { rect, rank: score * (1 - offCentre) };
  });
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.rect;
}

/** `main`, and then each other leaf that is large and clear enough to judge. */
export function allLeaves(boxes: LeafBox[], picture: Size, main: Rect): Rect[] {
  const leaves = [main];
  for (const { rect, score } of boxes) {
    const isNew = leaves.every(
      (leaf) => iou(leaf, rect) < ALIKE && overlapOfSmaller(leaf, rect) < INSIDE,
    );
    if (isNew && score >= OTHER_SCORE && isLarge(rect, picture)) leaves.push(rect);
  }
  return leaves.slice(0, MOST_LEAVES);
}

/** The box that closer looks gave `leaf`, which is more exact than the overview's. */
export const refined = (model: Pass, evidence: Evidence, leaf: Rect): Rect =>
  leafBoxes(model, evidence, MAIN_SCORE).find(({ rect }) => iou(rect, leaf) > 0.5)?.rect ?? leaf;
