import { DISEASES, inOrder } from '../domain/model.ts';
import type { Block, Inspection, Scan } from '../domain/records.ts';
import { diseasesOf } from '../domain/scans.ts';
import { isLive } from '../domain/tracking.ts';
import { chunks } from '../lib/chunks.ts';
import { read } from './database.ts';
import {
  type Filter,
  readAll,
  readBlocks,
  readIdsInScope,
  readPictures,
  readVisits,
  readVisitsOnDays,
  type Scope,
  visitsIn,
} from './queries.ts';
import { getEach } from './rows.ts';
import { TAG } from './tags.ts';

type Pages = AsyncGenerator<{ scans: Scan[]; done: number }>;

const SCANS_A_PAGE = 300;
const VISITS_A_PAGE = 100;

/** Whether it picks leaves by what they show, so that they are no fair sample of their visits. */
export const picksLeaves = (scope: Scope): boolean =>
  'scans' in scope || Boolean(scope.disease || scope.review || scope.text?.trim());

export const readScansOf = ({ id }: Inspection): Promise<Scan[]> =>
  readAll('scans', TAG.inspection(id));

async function* pagesOf(ids: string[]): Pages {
  let count = 0;
  for (const some of chunks(ids, SCANS_A_PAGE)) {
    const scans = await read((transaction) => getEach(transaction, 'scans', some));
    yield { scans: scans.filter(isLive), done: count / ids.length };
    count += some.length;
  }
}

/** Visit by visit, which needs no list of a season's ids. */
async function* pagesOfVisits(inspections: Inspection[], unfiled: string[]): Pages {
  const share = inspections.length / (inspections.length + unfiled.length / 100);
  for (const [index, inspection] of inspections.entries()) {
    const done = (share * index) / inspections.length;
    for (const scans of chunks(await readScansOf(inspection), SCANS_A_PAGE)) yield { scans, done };
  }
  for await (const { scans, done } of pagesOf(unfiled)) {
    yield { scans, done: share + (1 - share) * done };
  }
}

async function readPlace(filter: Filter) {
  const named = await read((transaction) => visitsIn(transaction, filter));
  const inspections = named ?? (await readAll('inspections'));
  const hasUnfiled = !named || filter.block === TAG.unfiled;
  const unfiled = hasUnfiled ? await readIdsInScope({ block: TAG.unfiled }) : [];
  return { inspections, unfiled, pages: () => pagesOfVisits(inspections, unfiled) };
}

/** The visits and leaves in scope. A visit may hold no leaf, only what was noted in it. */
export async function readExtent(scope: Scope, signal: AbortSignal) {
  const filter = picksLeaves(scope) ? undefined : (scope as Filter);
  if (filter && !filter.from && !filter.to) return readPlace(filter);
  const ids = await readIdsInScope(scope);
  const dated = filter ? await readVisitsOnDays(filter) : [];
  const [holders, unfiled] = [new Set(dated.map(({ id }) => id)), [] as string[]];
  for await (const { scans } of pagesOf(ids)) {
    signal.throwIfAborted();
    for (const { id, inspectionId } of scans) {
      if (inspectionId) holders.add(inspectionId);
      else unfiled.push(id);
    }
  }
  const inspections = await read((transaction) =>
    getEach(transaction, 'inspections', [...holders]),
  );
  return { inspections, unfiled, pages: () => pagesOf(ids) };
}

async function readFindings(inspections: Inspection[], unfiled: string[], signal: AbortSignal) {
  const findings = new Set(DISEASES);
  const add = (ids: string[]): void => {
    signal.throwIfAborted();
    for (const id of ids) findings.add(id);
  };
  for (const some of chunks(inspections, VISITS_A_PAGE)) {
    for (const { inspection, tally } of await readVisits(some)) {
      const { protocol, noted } = inspection;
      add([...Object.keys(tally.diseases), ...noted.map(({ finding }) => finding)]);
      if (protocol) add([...protocol.findings, ...protocol.thresholds.map((x) => x.disease)]);
    }
  }
  for await (const { scans } of pagesOf(unfiled)) add(diseasesOf(scans));
  return inOrder(findings);
}

async function readHolders(inspections: Inspection[]): Promise<Block[]> {
  const holding = new Set(inspections.map(({ blockId }) => blockId));
  return (await readBlocks()).filter(({ id }) => holding.has(id));
}

/** What an export reads from. Of a season's leaves it holds no more than a page at a time. */
export async function openScope(scope: Scope, signal: AbortSignal) {
  const { inspections, unfiled, pages } = await readExtent(scope, signal);
  inspections.sort((a, b) => a.startedAt - b.startedAt);
  return {
    isEmpty: inspections.length + unfiled.length === 0,
    blocks: await readHolders(inspections),
    inspections,
    findings: await readFindings(inspections, unfiled, signal),
    pages,
    unfiledPages: () => pagesOf(unfiled),
    readVisits,
    readScansOf,
    readPictures,
  };
}
