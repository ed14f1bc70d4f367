import type { Tracked } from './records.ts';

/** Ids start with this, so that sorting them sorts by time. */
export const timePrefix = (time: number): string => time.toString(36).padStart(9, '0');

let sequence = 0;

export function newId(time: number): string {
  // The counter keeps the order of records made in one millisecond.
  const count = (sequence++ % 36 ** 3).toString(36).padStart(3, '0');
  const random = crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
  return `${timePrefix(time)}-${count}${random}`;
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

/** `record` with `changes`, and a note of the edit so that a later merge can order it. */
export function edited<T extends Tracked>(record: T, changes: Changes<T>, now: number): T {
  const result = { ...record, ...changes, edits: { ...record.edits } };
  for (const field of Object.keys(changes) as (keyof T & string)[]) {
    if (isSame(record[field], result[field])) continue;
    const earlier = record.edits[field] ?? [];
    // An edit sorts after those that it has seen, even if this phone's clock is behind.
    const latest = Number.parseInt(earlier.at(-1) ?? '0', 36) || 0;
    result.edits[field] = [...earlier, newId(Math.max(now, latest + 1))];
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
    [...ours.setAside, ...theirs.setAside].map((entry) => [entry.edit, entry]),
  );
  const fields = Object.keys(ours).filter((key) => !['id', 'edits', 'setAside'].includes(key));
  for (const field of fields as (keyof T & string)[]) {
    const editsOf = (record: T): string[] => record.edits[field] ?? [];
    const lastOf = (record: T): string => editsOf(record).at(-1) ?? '';
    const [winner, loser] = lastOf(theirs) > lastOf(ours) ? [theirs, ours] : [ours, theirs];
    if (lastOf(winner) === '') continue;
    result[field] = winner[field] as (typeof result)[typeof field];
    result.edits[field] = [...new Set([...editsOf(ours), ...editsOf(theirs)])].sort();
    const edit = lastOf(loser);
    if (edit !== '' && !editsOf(winner).includes(edit) && !isSame(winner[field], loser[field])) {
      setAside.set(edit, { field, edit, value: loser[field] });
    }
  }
  result.setAside = [...setAside.values()].sort((a, b) => (a.edit < b.edit ? -1 : 1));
  return result;
}
