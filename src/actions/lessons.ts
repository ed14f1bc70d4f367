import { leafAt } from '../domain/leaves.ts';
import type { Analysed } from '../domain/scans.ts';
import { chunks } from '../lib/chunks.ts';
import { takingTurns } from '../lib/turns.ts';
import { edit } from '../storage/changes.ts';
import { haveExamplesChanged, readExampleIds, readWithDetailed } from '../storage/examples.ts';
import { readDetails } from '../storage/queries.ts';
import { chosenToFit, type Example, type Labelled, labelledIn } from '../teaching/examples.ts';
import type { Lessons } from '../teaching/lessons.ts';
import { taught } from '../teaching/taught.ts';
import { fit } from './fit.ts';

// Examples are not stored apart: they are the reviewed photos, so they follow those into the bin,
// into backups and on to other phones.

export interface Learnt {
  /** Every example, oldest first, of which the lessons hold the newest. */
  all: Labelled[];
  lessons: Lessons;
}

type Placed = ReturnType<typeof labelledIn>[number];

const SCANS_AT_ONCE = 200;
const NOTHING: Learnt = {
  all: [],
  lessons: { examples: [], anchors: [], labels: [], weights: [] },
};

const inTurn = takingTurns();
let byScan = new Map<string, Placed[]>();
let readAt: number | undefined;
let learnt = NOTHING;

async function withFeatures(example: Placed): Promise<Example[]> {
  const features = leafAt((await readDetails(example.scan))?.leaves ?? [], example.rect)?.features;
  return features ? [{ ...example, features }] : [];
}

async function catchUp(): Promise<Learnt> {
  if (readAt !== undefined && !(await haveExamplesChanged(readAt))) return learnt;
  const { ids, changed, counter } = await readExampleIds(readAt);
  const unread = ids.filter((id) => changed.has(id) || !byScan.has(id));
  const known = new Map(ids.map((id) => [id, byScan.get(id) ?? []]));
  for (const some of chunks(unread, SCANS_AT_ONCE)) {
    for (const { scan, hasDetails } of await readWithDetailed(some)) {
      known.set(scan.id, hasDetails ? labelledIn(scan) : []);
    }
  }
  const all = [...known.values()].flat();
  const examples = await Promise.all(chosenToFit(all).map(withFeatures));
  learnt = all.length > 0 ? { all, lessons: await fit(examples.flat()) } : NOTHING;
  byScan = known;
  readAt = counter;
  return learnt;
}

/** It fits again only when an example has changed. */
export const readLearnt = (): Promise<Learnt> => inTurn(catchUp);

/** Fits while the detector works, and then judges its result by the user's examples. */
export async function withTeaching(analysing: Promise<Analysed>): Promise<Analysed> {
  const [analysed, { lessons }] = await Promise.all([analysing, readLearnt()]);
  const analysis = taught(lessons, analysed.analysis, analysed.details?.leaves ?? []);
  return { ...analysed, analysis };
}

/** The photos and the scout's word on them stay. Resolves to its undo. */
export async function forget(ids: string[]): Promise<() => Promise<void>> {
  await edit('scans', ids, () => ({ forgotten: true }));
  return () => edit('scans', ids, () => ({ forgotten: false }));
}

export const forgetAll = async (): ReturnType<typeof forget> =>
  forget((await readExampleIds(undefined)).ids);
