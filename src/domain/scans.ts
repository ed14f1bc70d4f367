import type { Box, Flaw, Verdict } from './findings.ts';
import { inOrder, MODEL, type Sought, soughtBy } from './model.ts';
import type { Analysis, Details, Review, Scan } from './records.ts';
import { newRecord } from './tracking.ts';

export const newScan = (takenAt: number, fields: Partial<Scan> = {}): Scan => ({
  ...newRecord(takenAt),
  takenAt,
  isDated: true,
  addedAt: takenAt,
  phone: '',
  tap: null,
  inspectionId: null,
  slot: null,
  count: 1,
  photo: null,
  sought: soughtBy(MODEL),
  analysis: null,
  review: null,
  severity: null,
  affected: [],
  forgotten: false,
  side: null,
  note: '',
  position: null,
  ...fields,
});

export const seenByEye = (diseases: string[]): Review => ({
  diseases,
  boxes: [],
  somethingElse: false,
  crowded: false,
  leaves: [],
});

/** What counts for a scan: the scout's word where there is one, and the model's otherwise. */
export interface Outcome {
  verdict: Verdict | 'something-else' | 'not-analysed';
  diseases: { id: string }[];
  boxes: Box[];
  crowded: boolean;
  flaw?: Flaw | undefined;
  confirmed: boolean;
  sought: Sought;
}

export function outcomeOf({ analysis, review, sought }: Scan): Outcome {
  if (review) {
    const waiting = review.leaves.flatMap(({ unconfirmed = 'clean' }) =>
      unconfirmed === 'clean' ? [] : [unconfirmed],
    );
    const unnamed = waiting.includes('unsure') ? 'unsure' : 'clean';
    const otherwise = review.somethingElse ? 'something-else' : unnamed;
    return {
      verdict: review.diseases.length > 0 ? 'diseased' : otherwise,
      diseases: review.diseases.map((id) => ({ id })),
      boxes: review.boxes,
      crowded: review.crowded,
      confirmed: waiting.length === 0,
      sought,
    };
  }
  const nothingYet = { verdict: 'not-analysed' as const, diseases: [], boxes: [], crowded: false };
  return { ...(analysis ?? nothingYet), confirmed: false, sought };
}

export interface Analysed {
  analysis: Analysis;
  sought: Sought;
  /** In the order of the analysis's leaves; absent without a second opinion. */
  details?: Details | undefined;
}

/** What a new analysis changes. The scout's word stands, in the terms in which it was given. */
export function reanalysed(scan: Scan, { analysis, sought }: Analysed): Partial<Scan> {
  const kept = Object.entries(scan.sought).filter(([id]) => scan.review?.diseases.includes(id));
  const changes = { analysis, sought: { ...sought, ...Object.fromEntries(kept) } };
  if (scan.review) return changes;
  // The places of leaves that are no longer seen go back to the sample.
  const slot = holdsPlace({ ...scan, analysis }) ? scan.slot : null;
  return { ...changes, slot, count: Math.max(1, Math.min(scan.count, analysis.leaves.length)) };
}

/** Every disease that the scans were examined for, or that one of them has. */
export function diseasesOf(scans: Scan[]): string[] {
  const all = new Set<string>();
  for (const scan of scans) {
    for (const id of Object.keys(scan.sought)) all.add(id);
    for (const { id } of outcomeOf(scan).diseases) all.add(id);
  }
  return inOrder(all);
}

export const holdsPlace = (scan: Scan): boolean =>
  scan.slot !== null && outcomeOf(scan).verdict !== 'no-leaf';

/** Nobody has said whether this leaf is diseased. */
export const isUndecided = ({ verdict }: Outcome): boolean =>
  verdict === 'unsure' || verdict === 'not-analysed';

/** The scout has yet to settle it. The model's "nothing found" needs no word. */
export const needsWord = ({ verdict, confirmed }: Outcome): boolean =>
  !confirmed && verdict !== 'clean' && verdict !== 'no-leaf';

export function awaitsReview(scan: Scan): boolean {
  return !isDrawing(scan) && needsWord(outcomeOf(scan));
}

/** A drawing is no leaf, so it never joins an inspection or a data set. */
export const isDrawing = ({ photo }: Scan): boolean => photo?.origin === 'drawing';

export const SOMETHING_ELSE: Review = { ...seenByEye([]), somethingElse: true };
