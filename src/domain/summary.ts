import { inOrder } from './model.ts';
import type { Inspection, Threshold } from './records.ts';
import { areaUnderCurve, type Estimate, incidence, severityIndex, sum } from './statistics.ts';
import type { Counts, Tally } from './tally.ts';

export type Standing = 'under' | 'over' | 'undecided';

export interface Incidence extends Estimate {
  diseased: number;
  examined: number;
}

export interface DiseaseSummary {
  disease: string;
  /** Leaves with the disease, in the sample or not, and how many of them nobody has confirmed. */
  leaves: number;
  unconfirmed: number;
  /** Of leaves. Null for a spot check, which is no sample. */
  incidence: Incidence | null;
  /** The mean over the sample's diseased leaves that have their spots boxed. */
  spotsPerLeaf: number | null;
  /** Null until every diseased leaf of the sample is graded. */
  severityIndex: number | null;
  /** `measured` is in the threshold's own unit. */
  judged: { threshold: Threshold; measured: Incidence; standing: Standing } | null;
}

export interface Visit {
  inspection: Inspection;
  tally: Tally;
}

export const DAY = 86_400_000;
/** NIAB advises a round every fortnight. */
const DAYS_BETWEEN_VISITS = 14;

function incidenceOf(trees: Counts[], disease: string): Incidence {
  const clusters = trees.map(({ examined, diseased }) => ({
    examined,
    diseased: diseased[disease] ?? 0,
  }));
  return {
    ...incidence(clusters),
    diseased: sum(clusters.map(({ diseased }) => diseased)),
    examined: sum(clusters.map(({ examined }) => examined)),
  };
}

/** "Over" must hold if every open finding is false, and "under" if every one is true. */
function standingOf(trees: Counts[], { disease, share }: Threshold): Standing {
  const supposing = (diseased: (tree: Counts) => number): Estimate =>
    incidence(
      trees.map((tree) => ({ examined: tree.examined + tree.undecided, diseased: diseased(tree) })),
    );
  if (supposing((tree) => tree.confirmed[disease] ?? 0).low > share) return 'over';
  const worst = supposing((tree) => (tree.diseased[disease] ?? 0) + tree.undecided);
  return worst.high < share ? 'under' : 'undecided';
}

export function summariseDisease({ inspection, tally }: Visit, disease: string): DiseaseSummary {
  const { leaves, unconfirmed, spots, counted, grades, graded } = tally.diseases[disease]!;
  const unitsOf = (unit: Threshold['unit']): Counts[] => tally.trees.map((tree) => tree[unit]);
  const ofLeaves = incidenceOf(unitsOf('leaf'), disease);
  const isSample = inspection.protocol !== null && ofLeaves.examined > 0;
  const threshold = inspection.protocol?.thresholds.find((each) => each.disease === disease);
  return {
    disease,
    leaves,
    unconfirmed,
    incidence: isSample ? ofLeaves : null,
    spotsPerLeaf: counted > 0 ? spots / counted : null,
    severityIndex:
      isSample && graded === ofLeaves.diseased ? severityIndex(grades, ofLeaves.examined) : null,
    judged:
      isSample && threshold
        ? {
            threshold,
            measured: incidenceOf(unitsOf(threshold.unit), disease),
            standing: standingOf(unitsOf(threshold.unit), threshold),
          }
        : null,
  };
}

/** Every disease, those that matter most first. */
export function summarise(visit: Visit): DiseaseSummary[] {
  const weight = ({ judged, leaves }: DiseaseSummary): number =>
    (judged?.standing === 'over' ? 1e9 : 0) + leaves + (judged ? 0.5 : 0);
  return inOrder(Object.keys(visit.tally.diseases))
    .map((disease) => summariseDisease(visit, disease))
    .sort((a, b) => weight(b) - weight(a));
}

export const isWorthShowing = ({ leaves, judged }: DiseaseSummary): boolean =>
  leaves > 0 || judged !== null;

export interface Season {
  disease: string;
  points: (Estimate & { time: number })[];
  /** In per cent days. */
  area: number;
}

export const yearOf = ({ inspection }: Visit): number =>
  new Date(inspection.startedAt).getFullYear();

/** The course of each disease that the surveys among `visits` found. */
export function seasonsOf(visits: Visit[]): Season[] {
  const byTime = [...visits].sort((a, b) => a.inspection.startedAt - b.inspection.startedAt);
  return inOrder(visits.flatMap(({ tally }) => Object.keys(tally.diseases)))
    .map((disease) => {
      const points = byTime.flatMap((visit) => {
        const estimate =
          disease in visit.tally.diseases && summariseDisease(visit, disease).incidence;
        return estimate ? [{ ...estimate, time: visit.inspection.startedAt }] : [];
      });
      const curve = points.map(({ time, share }) => ({ day: time / DAY, value: share * 100 }));
      return { disease, points, area: areaUnderCurve(curve) };
    })
    .filter(({ points }) => points.some(({ share }) => share > 0));
}

/** When a block is next due: at its follow-up date, or a fortnight after the last visit. */
export const dueAt = ({ followUp, startedAt }: Inspection): number =>
  followUp ? new Date(`${followUp}T00:00`).getTime() : startedAt + DAYS_BETWEEN_VISITS * DAY;

export const leavesSampled = ({ tally }: Visit): number =>
  sum(tally.trees.map(({ leaf }) => leaf.examined + leaf.undecided));
