import type { LeafFindings } from './findings.ts';
import { iou, type Rect } from './geometry.ts';
import type { Sought } from './model.ts';
import type { Scan } from './records.ts';
import { type Outcome, outcomeOf } from './scans.ts';

/** What counts for one leaf of a photo. */
export interface LeafOutcome extends Outcome {
  /** Undefined for a leaf seen by eye, or analysed before leaves were told apart. */
  rect: Rect | undefined;
  /** What the model made of it. */
  found: LeafFindings | undefined;
  /** The damaged share: the scout's correction, or else the model's estimate. */
  affected: number | null;
  /** Something is named but could not be outlined, so `affected` is null and not 0. */
  isTooFaint: boolean;
}

/** Two looks at a photo found the same leaf when their boxes overlap this much. */
const SAME_LEAF = 0.5;
/** A smaller share would be shown as 0%. */
const LEAST_OUTLINED = 0.0005;

/** Whether each of the disease's boxes is one lesion. */
export const isCounted = (sought: Sought, disease: string): boolean =>
  sought[disease] === 'spot' || sought[disease] === 'blotch';

export const rectOf = ({ x, y, width, height }: Rect): Rect => ({ x, y, width, height });

/** The one of `leaves` that lies at `rect`; with no rect, the main one. */
export function leafAt<T extends Rect>(leaves: T[], rect: Rect | undefined): T | undefined {
  if (!rect) return leaves[0];
  const [best] = leaves.toSorted((a, b) => iou(b, rect) - iou(a, rect));
  return best && iou(best, rect) >= SAME_LEAF ? best : undefined;
}

function splitByLeaf(scan: Scan): (Outcome & Pick<LeafOutcome, 'rect' | 'found'>)[] {
  const all = outcomeOf(scan);
  const founds = scan.analysis?.leaves ?? [];
  const leaves = scan.review
    ? scan.review.leaves.map((leaf) => {
        const unnamed = leaf.somethingElse ? 'something-else' : 'clean';
        return {
          verdict: leaf.unconfirmed ?? (leaf.diseases.length > 0 ? 'diseased' : unnamed),
          diseases: leaf.diseases.map((id) => ({ id })),
          confirmed: !leaf.unconfirmed,
          rect: rectOf(leaf),
          found: leafAt(founds, leaf),
        } as const;
      })
    : founds.map((found) => {
        const { verdict, diseases } = found;
        return { verdict, diseases, confirmed: false, rect: rectOf(found), found };
      });
  if (leaves.length === 0) {
    return [{ ...all, rect: founds[0] && rectOf(founds[0]), found: founds[0] }];
  }
  return leaves.map((leaf, index) => ({
    ...leaf,
    flaw: leaf.verdict === 'unsure' ? leaf.found?.flaw : undefined,
    boxes: all.boxes.filter((box) => (box.leaf ?? 0) === index),
    crowded: all.crowded && (leaves.length === 1 || (leaf.found?.crowded ?? true)),
    sought: all.sought,
  }));
}

/** Each leaf of a scan, the main one first. There is always one, even if it is `no-leaf`. */
export const leafOutcomes = (scan: Scan): LeafOutcome[] =>
  splitByLeaf(scan).map((leaf, index) => {
    const corrected = scan.affected[index] ?? null;
    const estimate = leaf.found?.affected ?? null;
    const isNamed = leaf.verdict === 'diseased' || leaf.verdict === 'something-else';
    const isTooFaint =
      isNamed && corrected === null && estimate !== null && estimate < LEAST_OUTLINED;
    return { ...leaf, affected: isTooFaint ? null : (corrected ?? estimate), isTooFaint };
  });
