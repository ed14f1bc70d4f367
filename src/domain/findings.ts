import * as v from 'valibot';
import type { Rect } from './geometry.ts';
import { diseaseId } from './manifest.ts';
import { number, rect, share, whole } from './values.ts';

// What the model makes of one picture. Places are in pixels of the upright picture.

export const VERDICTS = ['diseased', 'clean', 'unsure', 'no-leaf'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** What is wrong with a photo that may hide lesions. */
export const FLAWS = ['blurred', 'dark', 'washed-out', 'colourless'] as const;
export type Flaw = (typeof FLAWS)[number];

const leafIndex = whole(0, 999);

export const boxSchema = v.object({ disease: diseaseId, ...rect, leaf: v.optional(leafIndex) });
const scoredBoxSchema = v.object({ ...boxSchema.entries, score: number });

const answer = {
  verdict: v.picklist(['diseased', 'clean', 'unsure']),
  /** Empty unless the verdict is `diseased`; likeliest first. */
  diseases: v.array(v.object({ id: diseaseId, score: number })),
};
const doubts = {
  /** Diseases that a photo cannot tell from a named one, and that scored nearly as high. */
  possible: v.array(v.string()),
  /** There are so many lesions that some may have no box. */
  crowded: v.boolean(),
  /** Only with the verdict `unsure`. */
  flaw: v.optional(v.picklist(FLAWS)),
};

const leafSchema = v.object({
  ...rect,
  area: number,
  /** The damaged share of `area`; null where nothing measured it. */
  affected: v.nullable(share),
  ...answer,
  ...doubts,
  /** The likeliest disease of an unsure leaf. */
  guess: v.optional(v.nullable(diseaseId)),
  /** Present where the user's own examples changed the answer. */
  taught: v.optional(
    v.object({
      builtIn: v.object(answer),
      similar: v.array(v.object({ scan: v.string(), leaf: leafIndex })),
    }),
  ),
});

const sumOfLeaves = {
  verdict: v.picklist(VERDICTS),
  diseases: answer.diseases,
  boxes: v.array(scoredBoxSchema),
  ...doubts,
};

export const findingsSchema = v.object({
  ...sumOfLeaves,
  /** The main one first. */
  leaves: v.array(leafSchema),
  /** There is no leaf because the picture is of a canopy. */
  far: v.optional(v.boolean()),
  /** The built-in model's own answer, where the user's examples changed it. */
  builtIn: v.optional(v.object(sumOfLeaves)),
});

export type Box = v.InferOutput<typeof boxSchema>;
export type ScoredBox = v.InferOutput<typeof scoredBoxSchema>;
export type LeafFindings = v.InferOutput<typeof leafSchema>;
export type Findings = v.InferOutput<typeof findingsSchema>;

/** A grid over its rect, row by row: 0 is not this leaf, 1 sound and 2 damaged. */
export interface Mask extends Rect {
  columns: number;
  cells: Uint8Array;
}

/** What the second opinion knows of a leaf. It is too large for the scan's record. */
export interface LeafDetails {
  mask: Mask;
  features: Float32Array;
}

/** A photo's findings, from its leaves'. One sick leaf makes it diseased, and one unsure, unsure. */
export function summedUp(leaves: LeafFindings[], boxes: ScoredBox[]): Findings {
  const diseases = leaves
    .flatMap((leaf) => leaf.diseases)
    .sort((a, b) => b.score - a.score)
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index);
  const worst = (['diseased', 'unsure', 'clean'] as const).find((verdict) =>
    leaves.some((leaf) => leaf.verdict === verdict),
  );
  const possible = [...new Set(leaves.flatMap((leaf) => leaf.possible))];
  const flaw = worst === 'unsure' && leaves.find((leaf) => leaf.flaw)?.flaw;
  return {
    verdict: worst ?? 'no-leaf',
    diseases,
    boxes,
    possible: possible.filter((id) => !diseases.some((named) => named.id === id)),
    crowded: leaves.some(({ crowded }) => crowded),
    ...(flaw && { flaw }),
    leaves,
  };
}
