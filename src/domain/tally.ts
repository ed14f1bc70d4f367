import { type Leaf, leavesOf } from './places.ts';
import type { Scan, Slot } from './records.ts';
import { awaitsReview, diseasesOf, isUndecided, type Outcome } from './scans.ts';

/** Tallies are cached: raise this with any change to what one holds. */
export const TALLY_VERSION = 4;

export interface Looked {
  examined: number;
  /** Not yet known to be diseased or not, and so not among the examined. */
  undecided: number;
}

/** Leaves, or shoots, of one tree. */
export interface Counts extends Looked {
  /** A model looks only for its own diseases, and one unsure leaf can hide any of them. */
  lookedFor: Record<string, Looked>;
  diseased: Record<string, number>;
  confirmed: Record<string, number>;
}

export interface DiseaseTotals {
  /** Leaves with the disease, whether in the sample or not. */
  leaves: number;
  unconfirmed: number;
  /** The ids of the records of those outside the sample. */
  outside: string[];
  /** Of the sample: spots, and diseased leaves with their spots boxed. */
  spots: number;
  counted: number;
  /** Of the sample: the sum of the shares affected, and the diseased leaves that have one. */
  affected: number;
  measured: number;
}

/** A visit's records, reduced to all that its figures need. It is small enough to cache. */
export interface Tally {
  scans: number;
  leaves: number;
  /** Leaves with damage that nobody has named. */
  unnamed: number;
  awaitingReview: number;
  /** A tree of the plan is here once for each scout who sampled it. */
  trees: { tree: number; leaf: Counts; shoot: Counts }[];
  /** Those that its leaves were examined for. */
  diseases: Record<string, DiseaseTotals>;
}

type Recorded = Leaf & Pick<Scan, 'id' | 'phone'>;
type Sampled = Recorded & { place: Slot };
/** A leaf, or the leaves of a shoot. */
type Unit = Outcome[];

const names = ({ diseases }: Outcome, disease: string): boolean =>
  diseases.some(({ id }) => id === disease);

/** A unit is diseased if any of its leaves is, and free only if all of them are. */
function looked(units: Unit[], has: (leaf: Outcome) => boolean): Looked {
  const undecided = units.filter((unit) => unit.some(isUndecided) && !unit.some(has)).length;
  return { examined: units.length - undecided, undecided };
}

/** `modelled` leaves out the scout's own findings, for which every leaf is examined. */
function count(units: Unit[], diseases: string[], modelled: ReadonlySet<string>): Counts {
  const counts: Counts = {
    ...looked(units, ({ verdict }) => verdict === 'diseased'),
    lookedFor: {},
    diseased: {},
    confirmed: {},
  };
  for (const disease of diseases) {
    const has = (leaf: Outcome): boolean => names(leaf, disease);
    const seen = units
      .map((unit) => unit.filter((x) => !modelled.has(disease) || disease in x.sought || has(x)))
      .filter((unit) => unit.length > 0);
    counts.lookedFor[disease] = looked(seen, has);
    counts.diseased[disease] = seen.filter((unit) => unit.some(has)).length;
    counts.confirmed[disease] = seen.filter((unit) =>
      unit.some((x) => has(x) && x.confirmed),
    ).length;
  }
  return counts;
}

export function groupBy<T, K>(items: T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const placeKey = ({ place }: Sampled): string => `${place.shoot}/${place.leaf}`;

/**
 * Two scouts who filled the same place each sampled a tree of their own. One who only went on
 * where another had stopped did not.
 */
function treesAmong(leaves: Sampled[]): Sampled[][] {
  const trees: { leaves: Sampled[]; filled: Set<string> }[] = [];
  // Leaves from before phones had ids cannot be kept together, so each is placed by itself.
  for (const own of groupBy(leaves, (leaf) => leaf.phone || leaf).values()) {
    const places = own.map(placeKey);
    const free = trees.find(({ filled }) => !places.some((place) => filled.has(place)));
    if (!free) trees.push({ leaves: [], filled: new Set() });
    const tree = free ?? trees.at(-1)!;
    tree.leaves.push(...own);
    for (const place of places) tree.filled.add(place);
  }
  return trees.map((tree) => tree.leaves);
}

export function totalsOf(leaves: Recorded[], disease: string): DiseaseTotals {
  const totals: DiseaseTotals = {
    ...{ leaves: 0, unconfirmed: 0, outside: [] },
    ...{ spots: 0, counted: 0, affected: 0, measured: 0 },
  };
  for (const { id, outcome, place, affected } of leaves) {
    if (!names(outcome, disease)) continue;
    totals.leaves++;
    if (!outcome.confirmed) totals.unconfirmed++;
    if (!place) {
      totals.outside.push(id);
      continue;
    }
    const boxes = outcome.boxes.filter((box) => box.disease === disease).length;
    if (outcome.sought[disease] === 'spot' && boxes > 0) {
      totals.spots += boxes;
      totals.counted++;
    }
    if (affected !== null) {
      totals.affected += affected;
      totals.measured++;
    }
  }
  return totals;
}

export function tallyOf(scans: Scan[]): Tally {
  const diseases = diseasesOf(scans);
  const modelled = new Set(scans.flatMap(({ sought }) => Object.keys(sought)));
  const leaves = scans.flatMap((scan) =>
    leavesOf(scan).map((leaf) => ({ ...leaf, id: scan.id, phone: scan.phone })),
  );
  const sample = leaves.filter((leaf): leaf is Sampled => leaf.place !== undefined);
  const countBy = (ofTree: Sampled[], unitOf: (leaf: Sampled) => unknown): Counts => {
    const units = [...groupBy(ofTree, unitOf).values()].map((unit) => unit.map((x) => x.outcome));
    return count(units, diseases, modelled);
  };
  const trees = [...groupBy(sample, ({ place }) => place.tree)].flatMap(([tree, atStop]) =>
    treesAmong(atStop).map((ofTree) => ({
      tree,
      leaf: countBy(ofTree, (leaf) => leaf),
      shoot: countBy(ofTree, ({ place }) => place.shoot),
    })),
  );
  return {
    scans: scans.length,
    leaves: leaves.length,
    unnamed: leaves.filter(({ outcome }) => outcome.verdict === 'something-else').length,
    awaitingReview: scans.filter(awaitsReview).length,
    trees: trees.sort((a, b) => a.tree - b.tree),
    diseases: Object.fromEntries(diseases.map((id) => [id, totalsOf(leaves, id)])),
  };
}
