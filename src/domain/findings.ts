import type { Rect } from './geometry.ts';

export const VERDICTS = ['diseased', 'clean', 'unsure', 'no-leaf'] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Box extends Rect {
  disease: string;
}

export interface ScoredBox extends Box {
  score: number;
}

/** What the model makes of one picture. Boxes are in pixels of the upright picture. */
export interface Findings {
  verdict: Verdict;
  /** Empty unless the verdict is `diseased`; likeliest first, each with at least one box. */
  diseases: { id: string; score: number }[];
  boxes: ScoredBox[];
  /** Diseases that a photo cannot tell from a named one, and that scored nearly as high. */
  possible: string[];
  /** There are so many lesions that some may have no box. */
  crowded: boolean;
}
