import {
  area,
  around,
  centreOf,
  keptWithin,
  type Rect,
  roundedToPixels,
  type Size,
  scaled,
  whole,
} from '../domain/geometry.ts';
import type { Manifest } from '../domain/model.ts';
import { type Evidence, pooled, readEvidence } from './evidence.ts';
import { type Letterbox, letterbox } from './letterbox.ts';

/** A picture that a backend holds, ready to run the network on any part of it. */
export interface Subject extends Size {
  run(box: Letterbox): Promise<Float32Array>;
}

/** Stills are shrunk to this first: a larger canvas fails on iOS 17. */
export const LONGEST_STILL_SIDE = 4096;

const LEAF_SCORE = 0.25;
/** The share of a close look that the leaf fills, as in most training photos. */
const LEAF_FILL = 0.75;
/** A closer look must enlarge at least this much to be worth taking. */
const WORTHWHILE_ZOOM = 1.5;
/** The middle, where the viewfinder asks for the leaf, is this share of each side. */
const MIDDLE = 0.36;

async function look(
  model: Manifest,
  subject: Subject,
  region: Rect,
  reversed = false,
): Promise<Evidence> {
  const box = letterbox(region, model.input, reversed);
  return readEvidence(model, await subject.run(box), box);
}

/** The leaf that the picture is of: clearly a leaf, and near the middle. */
export function mainLeaf(model: Manifest, evidence: Evidence, picture: Size): Rect | undefined {
  const column = model.classes.indexOf('leaf');
  const ranked = evidence.candidates
    .filter(({ scores }) => scores[column]! >= LEAF_SCORE)
    .map(({ rect, scores }) => {
      const { x, y } = centreOf(rect);
      const offCentre = Math.hypot(x / picture.width - 0.5, y / picture.height - 0.5);
      return { rect, rank: scores[column]! * (1 - offCentre) };
    });
  return ranked.sort((a, b) => b.rank - a.rank)[0]?.rect;
}

/** A region of the input's shape around `leaf`, enlarging the picture's pixels at most twofold. */
function closeUp({ input }: Manifest, leaf: Rect, picture: Size): Rect {
  const shape = leaf.height > leaf.width ? { width: input.height, height: input.width } : input;
  const fit = Math.max(leaf.width / shape.width, leaf.height / shape.height) / LEAF_FILL;
  const size = scaled(whole(shape), Math.max(fit, 0.5));
  return roundedToPixels(keptWithin(around(centreOf(leaf), size), picture));
}

/** The live pass: one look at the whole frame. */
export const glance = (model: Manifest, subject: Subject): Promise<Evidence> =>
  look(model, subject, whole(subject));

/** The pass for stills: finds the leaf, then looks at it twice at full resolution. */
export async function examine(model: Manifest, subject: Subject): Promise<Evidence> {
  const all = whole(subject);
  const stepOf = (region: Rect): number => letterbox(region, model.input).step;
  const overview = await glance(model, subject);
  let leaf = mainLeaf(model, overview, subject);

  // A far leaf is a few cells wide in the overview, too few to place it well.
  const middle = around(centreOf(all), scaled(all, MIDDLE));
  if (stepOf(middle) > 1 && (!leaf || area(leaf) < area(middle))) {
    const near = closeUp(model, middle, subject);
    leaf = mainLeaf(model, await look(model, subject, near), subject) ?? leaf;
  }

  const region = leaf ? closeUp(model, leaf, subject) : all;
  if (stepOf(region) * WORTHWHILE_ZOOM > stepOf(all)) {
    return pooled([overview, await look(model, subject, all, true)]);
  }
  return pooled([await look(model, subject, region), await look(model, subject, region, true)]);
}

/** Evidence from a shrunken copy, in pixels of the original. */
export const enlarged = (evidence: Evidence, copy: Size, original: Size): Evidence => ({
  ...evidence,
  candidates: evidence.candidates.map(({ rect, scores }) => {
    const across = original.width / copy.width;
    const down = original.height / copy.height;
    return {
      rect: {
        x: rect.x * across,
        y: rect.y * down,
        width: rect.width * across,
        height: rect.height * down,
      },
      scores,
    };
  }),
});
