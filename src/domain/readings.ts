import type { Inspection, Threshold } from './records.ts';
import {
  DAY,
  type DiseaseSummary,
  isComplete,
  leavesPlanned,
  leavesSampled,
  type Standing,
  summarise,
  type Visit,
} from './summary.ts';

/** One finding's figure in one sample. */
export interface Reading {
  finding: string;
  unit: Threshold['unit'];
  share: number;
  diseased: number;
  examined: number;
  standing: Standing | null;
  threshold: number | null;
  /** Its share in the sample before, where that was counted in the same unit. */
  before: number | null;
}

/** A finding that was seen, but not in a sample that gives a share. */
export interface Sighting {
  finding: string;
  count: number;
}

/** After this long, an earlier sample is last season's and no base for a change. */
const LONGEST_GAP = 90 * DAY;
/** NIAB's least sample, which a visit keeps its worth with when more trees are added to it. */
const ENOUGH = { trees: 10, leaves: 100 };
const ENOUGH_OF_A_FINISHED_SAMPLE = 0.75;

const summaries = new WeakMap<Visit, DiseaseSummary[]>();

/** A week of many blocks asks for each visit's figures several times, and at every search. */
function summariesOf(visit: Visit): DiseaseSummary[] {
  if (!summaries.has(visit)) summaries.set(visit, summarise(visit));
  return summaries.get(visit)!;
}

export const hasWriting = ({ noted, notes, advice, action, followUp }: Inspection): boolean =>
  noted.length > 0 || followUp !== null || `${notes}${advice}${action}`.trim() !== '';

export const isEmptyVisit = ({ inspection, tally }: Visit): boolean =>
  tally.scans === 0 && !hasWriting(inspection);

/** Whether it can speak for its block. A few leaves can show trouble, but never its absence. */
export function isAdequate(visit: Visit): boolean {
  const { protocol, finishedAt } = visit.inspection;
  if (!protocol) return false;
  const leaves = leavesSampled(visit);
  return (
    isComplete(visit) ||
    leaves >= Math.max(ENOUGH.leaves, ENOUGH.trees * protocol.shoots * protocol.leaves) ||
    (finishedAt !== null && leaves >= ENOUGH_OF_A_FINISHED_SAMPLE * leavesPlanned(visit)) ||
    summariesOf(visit).some(({ judged }) => judged?.standing === 'over')
  );
}

export const severityOrder = (reading: Reading | undefined): number =>
  reading ? (reading.standing === 'over' ? 1 : 0) + reading.share : 0;

/** What was found, has a threshold, or has gone since the `earlier` sample. Worst first. */
export function readingsOf(visit: Visit, earlier?: Visit): Reading[] {
  const isRecent =
    earlier && visit.inspection.startedAt - earlier.inspection.startedAt <= LONGEST_GAP;
  const thens = new Map((isRecent ? summariesOf(earlier) : []).map((each) => [each.disease, each]));
  return summariesOf(visit)
    .flatMap(({ disease, figure, judged }): Reading[] => {
      if (!figure) return [];
      const { unit, share, diseased, examined } = figure;
      const then = thens.get(disease);
      const alike = unit === then?.figure?.unit ? then.figure : unit === 'leaf' && then?.incidence;
      const before = alike ? alike.share : null;
      if (share === 0 && !judged && !before) return [];
      const [standing, threshold] = [judged?.standing ?? null, judged?.threshold.share ?? null];
      return [{ finding: disease, unit, share, diseased, examined, standing, threshold, before }];
    })
    .sort((a, b) => severityOrder(b) - severityOrder(a));
}

/** The photos that the tally and a note both count. One may be deleted, moved or renamed since. */
export const notedPhotos = ({ inspection, tally }: Visit, finding: string): number =>
  inspection.noted.filter(
    (each) => each.finding === finding && tally.diseases[finding]?.outside.includes(each.scanId!),
  ).length;

/** All that the visits saw beside `sample`'s own figures. Most first. */
export function sightingsOf(visits: Visit[], sample: Visit | undefined): Sighting[] {
  const counts = new Map<string, number>();
  const add = (finding: string, count: number): unknown =>
    count > 0 && counts.set(finding, (counts.get(finding) ?? 0) + count);
  for (const visit of visits) {
    for (const { finding, count } of visit.inspection.noted) add(finding, count);
    for (const { disease, leaves, incidence } of summariesOf(visit)) {
      const inFigures = visit === sample ? (incidence?.diseased ?? 0) : 0;
      add(disease, leaves - inFigures - notedPhotos(visit, disease));
    }
  }
  return [...counts]
    .map(([finding, count]) => ({ finding, count }))
    .sort((a, b) => b.count - a.count);
}
