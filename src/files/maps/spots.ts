import { leavesOf } from '../../domain/places.ts';
import { Problem } from '../../domain/problem.ts';
import type { Scan, Stop } from '../../domain/records.ts';
import { isDrawing, isUndecided, type Outcome } from '../../domain/scans.ts';
import { groupBy } from '../../domain/tally.ts';
import { type Job, paced, partOf, reach, scansOf } from '../job.ts';
import {
  type Column,
  columnsOf,
  findingColumns,
  type Holder,
  holderColumns,
  type Wording,
  withExtraColumns,
} from '../tables/table.ts';
import { type Coordinates, middleOf, treeLocator } from './tree-positions.ts';

/** A mark on the map: a sampled tree, or a record outside any sample. */
export interface Spot extends Holder {
  time: number;
  /** Undefined outside a sample. */
  stop: Stop | undefined;
  position: Coordinates | undefined;
  isEstimated: boolean;
  examined: number;
  undecided: number;
  unnamed: number;
  /** Leaves, by finding. */
  found: Map<string, number>;
  note: string;
}

function spotOf(holder: Holder, scans: Scan[], outcomes: Outcome[], stop?: Stop): Spot {
  const undecided = outcomes.filter(isUndecided).length;
  const named = groupBy(
    outcomes.flatMap(({ diseases }) => diseases),
    ({ id }) => id,
  );
  return {
    ...holder,
    time: scans[0]!.takenAt,
    stop,
    position: middleOf(scans.flatMap(({ position }) => position ?? [])),
    isEstimated: false,
    examined: outcomes.length - undecided,
    undecided,
    unnamed: outcomes.filter(({ verdict }) => verdict === 'something-else').length,
    found: new Map([...named].map(([id, leaves]) => [id, leaves.length])),
    note: scans.flatMap(({ note }) => note || []).join('\n'),
  };
}

function spotsOf(holder: Holder, scans: Scan[]): Spot[] {
  const leaves = scans
    .filter((scan) => !isDrawing(scan))
    .flatMap((scan) => leavesOf(scan).map((leaf) => ({ ...leaf, scan })));
  const shown = leaves.filter(({ place, scan }) => place || (!scan.slot && scan.position));
  return [...groupBy(shown, ({ place, scan }) => place?.tree ?? scan).values()].map((group) =>
    spotOf(
      holder,
      [...new Set(group.map(({ scan }) => scan))],
      group.map(({ outcome }) => outcome),
      group[0]!.place && holder.inspection?.stops[group[0]!.place.tree - 1],
    ),
  );
}

/** The spots of one visit, or some that are in none. */
export interface Layer extends Holder {
  spots: Spot[];
  /** Whether it is its block's last sample, or came after that. */
  isLatest: boolean;
}

async function* layersOfBlocks(job: Job): AsyncGenerator<Layer> {
  const visitsOf = groupBy(job.inspections, ({ blockId }) => blockId);
  const unreported = { ...job, onProgress() {} };
  let done = 0;
  for (const block of job.blocks) {
    const layers: Layer[] = [];
    const visits = visitsOf.get(block.id) ?? [];
    for (const inspection of visits) {
      reach(job, done++ / job.inspections.length);
      const spots = spotsOf({ block, inspection }, await job.readScansOf(inspection));
      if (spots.length > 0) layers.push({ block, inspection, spots, isLatest: false });
    }
    const sample = Math.max(
      0,
      layers.findLastIndex(({ inspection }) => inspection?.protocol),
    );
    const all = layers.flatMap(({ spots }) => spots);
    const locate = treeLocator(
      all.flatMap((x) => (x.stop && x.position ? { ...x.stop, ...x.position } : [])),
    );
    for await (const [index, layer] of paced([...layers.entries()], unreported)) {
      const spots = layer.spots.map((spot) => {
        const position = !spot.position && spot.stop && locate(spot.stop);
        return position ? { ...spot, position, isEstimated: true } : spot;
      });
      yield { ...layer, spots, isLatest: index >= sample };
    }
  }
}

/** Block by block. It says how many trees it had to estimate, or could not place. */
export async function* layersOf(job: Job): AsyncGenerator<Layer> {
  const counts = { recorded: 0, estimated: 0, missing: 0 };
  const counted = (layer: Layer): Layer => {
    for (const spot of layer.spots) counts[placingOf(spot)]++;
    return layer;
  };
  for await (const layer of layersOfBlocks(partOf(job, 0, 0.95))) yield counted(layer);
  const nowhere = { block: undefined, inspection: undefined };
  for await (const scans of scansOf(partOf(job, 0.95, 1), job.unfiledPages())) {
    yield counted({ ...nowhere, spots: spotsOf(nowhere, scans), isLatest: true });
  }
  if (counts.recorded === 0) throw new Problem('export-no-positions');
  const { treesEstimated, treesUnplaced } = job.language.t;
  const notes = [
    counts.estimated > 0 && treesEstimated(counts.estimated),
    counts.missing > 0 && treesUnplaced(counts.missing),
  ];
  job.onNote(notes.filter(Boolean).join('\n'));
}

const placingOf = ({ position, isEstimated }: Spot): 'recorded' | 'estimated' | 'missing' =>
  position ? (isEstimated ? 'estimated' : 'recorded') : 'missing';

export function spotColumns(job: Job, words: Wording): Column<Spot>[] {
  const columns = [
    ...columnsOf<Spot>(words, { time: ({ time }) => new Date(time) }),
    ...holderColumns(words),
    ...columnsOf<Spot>(words, {
      in_sample: ({ stop }) => stop !== undefined,
      row: ({ stop }) => stop?.row,
      tree: ({ stop }) => stop?.tree,
      position: (spot) => words.term(placingOf(spot)),
      leaves_examined: ({ examined }) => examined,
      leaves_undecided: ({ undecided }) => undecided,
      diseases: ({ found }) => words.findings([...found.keys()]),
      unnamed_damage: ({ unnamed }) => unnamed,
    }),
    ...findingColumns<Spot>(words, job.findings, { leaves: ({ found }, id) => found.get(id) ?? 0 }),
    ...columnsOf<Spot>(words, { note: ({ note }) => note }),
  ];
  return withExtraColumns(columns, job.blocks);
}
