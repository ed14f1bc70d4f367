import { type LeafOutcome, leafOutcomes } from './leaves.ts';
import type { Scan, Slot } from './records.ts';
import { holdsPlace } from './scans.ts';
import { shareOfGrade } from './statistics.ts';

/** The places of a sample that a record fills. */
export const placesOf = (scan: Scan): Slot[] =>
  holdsPlace(scan)
    ? Array.from({ length: scan.count }, (_, index) => ({
        ...scan.slot!,
        leaf: scan.slot!.leaf + index,
      }))
    : [];

/** A copy outside the sample. It is no edit, so it gains its place when it meets the original. */
export function withoutPlace(scan: Scan): Scan {
  const { slot: _, ...edits } = scan.edits;
  return scan.slot ? { ...scan, slot: null, edits } : scan;
}

export interface Leaf {
  outcome: LeafOutcome;
  /** The damaged share of its area, where that is known. */
  affected: number | null;
  /** Undefined outside the sample. */
  place: Slot | undefined;
}

/** Each leaf of a photo, the main one first, or each leaf of a run seen by eye. */
export function leavesOf(scan: Scan): Leaf[] {
  const outcomes = leafOutcomes(scan);
  if (outcomes[0]!.verdict === 'no-leaf') return [];
  const places = placesOf(scan);
  const leaves = scan.photo ? outcomes : Array.from({ length: scan.count }, () => outcomes[0]!);
  return leaves.map((outcome, index) => ({
    outcome,
    affected:
      index === 0 && scan.severity !== null ? shareOfGrade(scan.severity) : outcome.affected,
    place: places[index],
  }));
}

/** Equal for records of one visit that claim the same place. */
export const placeKeys = (scan: Scan): string[] =>
  placesOf(scan).map(({ tree, shoot, leaf }) => `${tree}/${shoot}/${leaf}`);
