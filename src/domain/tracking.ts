import type { Tracked } from './records.ts';

/** Ids start with this, so that sorting them sorts by time. */
export const timePrefix = (time: number): string => time.toString(36).padStart(9, '0');

const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

let sequence = 0;

function newId(time: number): string {
  // The counter keeps the order of records made in one millisecond.
  const count = (sequence++ % 36 ** 3).toString(36).padStart(3, '0');
  return `${timePrefix(time)}-${count}${randomName()}`;
}

export const newRecord = (time: number): Tracked => ({
  id: newId(time),
  deletedAt: null,
  edits: {},
  setAside: [],
});

export const isLive = ({ deletedAt }: Tracked): boolean => deletedAt === null;

export const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export type Changes<T> = Partial<Omit<T, 'id' | 'edits' | 'setAside'>>;

// An edit's id is its time and its writer, which is one run of the app. A field keeps the latest
// edit of each writer, a version vector, so that a merge can tell a later edit from a rival one.
const THIS_WRITER = randomName();
const writerOf = (edit: string): string => edit.slice(edit.indexOf('-'));

const latestOfEach = (edits: string[]): string[] =>
  [...new Map(edits.toSorted().map((edit) => [writerOf(edit), edit])).values()].sort();

export function edited<T extends Tracked>(
  record: T,
  changes: Changes<T>,
  now: number,
  writer = THIS_WRITER,
): T {
  const result = { ...record, ...changes, edits: { ...record.edits } };
  for (const field of Object.keys(changes) as (keyof T & string)[]) {
    if (isSame(record[field], result[field])) continue;
    const earlier = record.edits[field] ?? [];
    // An edit sorts after those that it has seen, even if this phone's clock is behind.
    const time = Math.max(now, (Number.parseInt(earlier.at(-1) ?? '0', 36) || 0) + 1);
    result.edits[field] = latestOfEach([...earlier, `${timePrefix(time)}-${writer}`]);
  }
  return result;
}

/**
 * Joins two phones' copies of a record, field by field. Where both changed one field, the later
 * edit stands and the other's value is set aside, so neither is lost. Order does not matter.
 */
export function merged<T extends Tracked>(ours: T, theirs: T): T {
  const result = { ...ours, edits: { ...ours.edits } };
  const setAside = new Map(
    [...ours.setAside, ...theirs.setAside].map((entry) => [entry.edit + entry.field, entry]),
  );
  const fields = Object.keys(ours).filter((key) => !['id', 'edits', 'setAside'].includes(key));
  for (const field of fields as (keyof T & string)[]) {
    const editsOf = (record: T): string[] => record.edits[field] ?? [];
    const lastOf = (record: T): string => editsOf(record).at(-1) ?? '';
    const [winner, loser] = lastOf(theirs) > lastOf(ours) ? [theirs, ours] : [ours, theirs];
    if (lastOf(winner) === '') continue;
    result[field] = winner[field] as (typeof result)[typeof field];
    result.edits[field] = latestOfEach([...editsOf(ours), ...editsOf(theirs)]);
    const edit = lastOf(loser);
    const wasSeen = editsOf(winner).some(
      (seen) => writerOf(seen) === writerOf(edit) && seen >= edit,
    );
    if (edit !== '' && !wasSeen && !isSame(winner[field], loser[field])) {
      setAside.set(edit + field, { field, edit, value: loser[field] });
    }
  }
  result.setAside = [...setAside.keys()].sort().map((key) => setAside.get(key)!);
  return result;
}
