import { DISEASES, inOrder } from './model.ts';
import { type Inspection, MOST, type Threshold } from './records.ts';
import { type Estimate, incidence, sum } from './statistics.ts';
import { type Looked, type Tally, totalsOf } from './tally.ts';
import { sampleSize } from './walk.ts';

export type Standing = 'under' | 'over' | 'undecided';

export interface Figure extends Estimate {
  unit: Threshold['unit'];
  diseased: number;
  examined: number;
}

export interface DiseaseSummary {
  disease: string;
  /** Leaves with the disease, in the sample or not, and how many of them nobody has confirmed. */
  leaves: number;
  unconfirmed: number;
  /** What every screen and file shows, in the threshold's unit. Null where there is no sample. */
  figure: Figure | null;
  /** The same, always of leaves. */
  incidence: Figure | null;
  /** The sample has no such leaf, and no unsure one that could be. */
  noneFound: boolean;
  /** The mean over the sample's diseased leaves that have their spots boxed. */
  spotsPerLeaf: number | null;
  /** The mean share of area affected, over all leaves examined. Null until each diseased one has one. */
  severity: number | null;
  /** `moreTrees` like these would settle an undecided threshold. */
  judged: { threshold: Threshold; standing: Standing; moreTrees: number | null } | null;
}

export interface Visit {
  inspection: Inspection;
  tally: Tally;
}

export const DAY = 86_400_000;

/** One tree, for one disease. */
interface Tree extends Looked {
  diseased: number;
  confirmed: number;
}

function treesOf({ trees }: Tally, unit: Figure['unit'], disease: string): Tree[] {
  return trees.map(({ [unit]: counts }) => {
    // The tally lacks a finding of the scout's own that was never seen, though it was looked for.
    const unseen = DISEASES.includes(disease) ? { examined: 0, undecided: 0 } : counts;
    const { examined, undecided } = counts.lookedFor[disease] ?? unseen;
    const [diseased, confirmed] = [counts.diseased[disease] ?? 0, counts.confirmed[disease] ?? 0];
    return { examined, undecided, diseased, confirmed };
  });
}

function figureOf(tally: Tally, unit: Figure['unit'], disease: string): Figure | null {
  const trees = treesOf(tally, unit, disease);
  const examined = sum(trees.map((tree) => tree.examined));
  const diseased = sum(trees.map((tree) => tree.diseased));
  return examined > 0 ? { ...incidence(trees), unit, diseased, examined } : null;
}

/** "Over" must hold if every open finding is false, and "under" if every one is true. */
function standingOf(trees: Tree[], { share }: Threshold, more = 0): Standing {
  const supposing = (diseased: (tree: Tree) => number): Estimate =>
    incidence(
      trees.map((tree) => ({ examined: tree.examined + tree.undecided, diseased: diseased(tree) })),
      more,
    );
  if (supposing((tree) => tree.confirmed).low > share) return 'over';
  return supposing((tree) => tree.diseased + tree.undecided).high < share ? 'under' : 'undecided';
}

function judge(tally: Tally, threshold: Threshold): DiseaseSummary['judged'] {
  const trees = treesOf(tally, threshold.unit, threshold.disease);
  const standing = standingOf(trees, threshold);
  const settles = (more: number): boolean => standingOf(trees, threshold, more) !== 'undecided';
  const most = MOST.trees - trees.length;
  if (standing !== 'undecided' || most < 1 || !settles(most)) {
    return { threshold, standing, moreTrees: null };
  }
  let moreTrees = 1;
  while (!settles(moreTrees)) moreTrees++;
  return { threshold, standing, moreTrees };
}

export function summariseDisease({ inspection, tally }: Visit, disease: string): DiseaseSummary {
  const { leaves, unconfirmed, spots, counted, affected, measured } =
    tally.diseases[disease] ?? totalsOf([], disease);
  const threshold = inspection.protocol?.thresholds.find((each) => each.disease === disease);
  const ofLeaves = inspection.protocol && figureOf(tally, 'leaf', disease);
  const figure = ofLeaves && threshold ? figureOf(tally, threshold.unit, disease) : ofLeaves;
  const isOpen = treesOf(tally, 'leaf', disease).some(({ undecided }) => undecided > 0);
  return {
    disease,
    leaves,
    unconfirmed,
    figure,
    incidence: ofLeaves,
    noneFound: figure?.diseased === 0 && !isOpen,
    spotsPerLeaf: counted > 0 ? spots / counted : null,
    severity: ofLeaves?.diseased === measured ? affected / ofLeaves.examined : null,
    judged: figure && threshold ? judge(tally, threshold) : null,
  };
}

/** Every finding that the visit looked for, those that matter most first. */
export function summarise(visit: Visit): DiseaseSummary[] {
  const { thresholds = [], findings = [] } = visit.inspection.protocol ?? {};
  const asked = [...findings, ...thresholds.map(({ disease }) => disease)];
  const weight = ({ judged, leaves }: DiseaseSummary): number =>
    (judged?.standing === 'over' ? 1e9 : 0) + leaves + (judged ? 0.5 : 0);
  return inOrder([...Object.keys(visit.tally.diseases), ...asked])
    .map((disease) => summariseDisease(visit, disease))
    .filter(({ disease, figure }) => figure !== null || disease in visit.tally.diseases)
    .sort((a, b) => weight(b) - weight(a));
}

export const isWorthShowing = ({ leaves, judged }: DiseaseSummary): boolean =>
  leaves > 0 || judged !== null;

export const leavesSampled = ({ tally }: Visit): number =>
  sum(tally.trees.map(({ leaf }) => leaf.examined + leaf.undecided));

/** The leaves sampled and those still wanted. Two scouts can make it more than the protocol's. */
export function leavesPlanned({ inspection: { protocol }, tally: { trees } }: Visit): number {
  if (!protocol) return 0;
  const fullest = new Map<number, number>();
  let sampled = 0;
  for (const { tree, leaf } of trees) {
    sampled += leaf.examined + leaf.undecided;
    fullest.set(tree, Math.max(fullest.get(tree) ?? 0, leaf.examined + leaf.undecided));
  }
  return sampled + Math.max(0, sampleSize(protocol) - sum([...fullest.values()]));
}

export const isComplete = (visit: Visit): boolean =>
  visit.inspection.protocol !== null && leavesSampled(visit) === leavesPlanned(visit);
