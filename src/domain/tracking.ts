import type { Departure, Inspection, Scan, Tracked } from './records.ts';

/** Ids start with this, so that sorting them sorts by time. */
export const timePrefix = (time: number): string => time.toString(36).padStart(9, '0');

export const randomName = (): string =>
  crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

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

export const isLive = ({ deletedAt }: Pick<Tracked, 'deletedAt'>): boolean => deletedAt === null;

/** Of plain data, whatever the order of its keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const [one, other] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => isSame(one![key], other![key]));
}

/** A visit's lists, which are joined when two copies meet. */
type Logs = Partial<Pick<Inspection, 'amendments' | 'departures'>>;

export type Changes<T> = Partial<Omit<T, 'id' | 'edits' | 'setAside' | keyof Logs>>;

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

const hasSeen = (edits: string[], edit: string): boolean =>
  edits.some((seen) => writerOf(seen) === writerOf(edit) && seen >= edit);

/** Whether `record` has work in it that the holder of `other` had not seen. Deleting is no work. */
export const hasUnseenWork = (record: Tracked, other: Pick<Tracked, 'edits'>): boolean =>
  Object.entries(record.edits).some(
    ([field, edits]) =>
      field !== 'deletedAt' && edits.some((edit) => !hasSeen(other.edits[field] ?? [], edit)),
  );

/** `scan` as the phone where it left knew it. A merge then removes it, or shows unseen work. */
export function departed(scan: Scan, { deletedAt, slot, edits }: Departure): Scan {
  const seen = Object.entries(scan.edits).map(([field, ours]) => [
    field,
    ours.filter((edit) => hasSeen(edits[field] ?? [], edit)),
  ]);
  const own = Object.entries(edits).filter(([field]) => ['deletedAt', 'slot'].includes(field));
  return { ...scan, deletedAt, slot, edits: Object.fromEntries([...seen, ...own]) };
}

export type Rival = Tracked['setAside'][number];

/** Each key once, in order; of two entries with one key, the later in `entries`. */
function union<T>(entries: T[], keyOf: (entry: T) => string): T[] {
  const byKey = new Map(entries.map((entry) => [keyOf(entry), entry]));
  return [...byKey.keys()].sort().map((key) => byKey.get(key)!);
}

const joinedRivals = (rivals: Rival[]): Rival[] =>
  union([...rivals, ...rivals.filter(({ isSettled }) => isSettled)], (x) => x.edit + x.field);

/** One for each leaf. */
export function latestDepartures(departures: Departure[]): Departure[] {
  const lastEdit = ({ edits }: Departure): string =>
    Object.values(edits).flat().sort().at(-1) ?? '';
  const inOrder = departures.toSorted((a, b) => (lastEdit(a) < lastEdit(b) ? -1 : 1));
  return union(inOrder, ({ id }) => id);
}

const BLANKS = ['""', 'null', '[]', '{}'];
const NOT_EDITED = ['id', 'edits', 'setAside', 'amendments', 'departures'];

/**
 * Joins two phones' copies of a record, field by field. Where both changed one field, the later
 * edit stands and the other's value is set aside, so neither is lost. Order does not matter.
 */
export function merged<T extends Tracked & Logs>(ours: T, theirs: T): T {
  const result = { ...ours, edits: { ...ours.edits } };
  const rivals = [...ours.setAside, ...theirs.setAside];
  const fields = Object.keys(ours).filter((key) => !NOT_EDITED.includes(key));
  for (const field of fields as (keyof T & string)[]) {
    const editsOf = (record: T): string[] => record.edits[field] ?? [];
    const lastOf = (record: T): string => editsOf(record).at(-1) ?? '';
    if (lastOf(ours) === '' && lastOf(theirs) === '') {
      // Two phones that import one block make one id, and their sheets may differ.
      if (isSame(ours[field], theirs[field])) continue;
      const texts = [ours, theirs].map((record) => JSON.stringify(record[field]));
      const [lesser, greater] = texts.sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
      result[field] = JSON.parse(greater!);
      if (!BLANKS.includes(lesser!))
        rivals.push({ field, edit: lesser!, value: JSON.parse(lesser!) });
      continue;
    }
    const [winner, loser] = lastOf(theirs) > lastOf(ours) ? [theirs, ours] : [ours, theirs];
    result[field] = winner[field] as (typeof result)[typeof field];
    result.edits[field] = latestOfEach([...editsOf(ours), ...editsOf(theirs)]);
    const edit = lastOf(loser);
    if (edit !== '' && !hasSeen(editsOf(winner), edit) && !isSame(winner[field], loser[field])) {
      rivals.push({ field, edit, value: loser[field] });
    }
  }
  result.setAside = joinedRivals(rivals);
  if (ours.amendments) {
    result.amendments = union(
      [...ours.amendments, ...theirs.amendments!],
      ({ at, by, field, scan }) => [timePrefix(at), by, field, scan].join(),
    );
  }
  const gone = [ours, theirs].flatMap(({ departures = [] }) => departures);
  if (gone.length > 0) result.departures = latestDepartures(gone);
  return result;
}

/** Bookkeeping, in which either phone's value is as good as the other's. */
const UNDISPUTED = [
  ...NOT_EDITED,
  'deletedAt',
  'finishedAt',
  'enteredAt',
  'analysis',
  'sought',
  'photo',
  'phone',
  'tap',
  'slot',
  'count',
  'stops',
  'isDated',
  'forgotten',
];

/** The values of other phones that nobody has chosen for or against. */
export const openRivals = (record: Tracked): Rival[] =>
  record.setAside.filter(
    ({ field, value, isSettled }) =>
      !isSettled &&
      Object.hasOwn(record, field) &&
      !UNDISPUTED.includes(field) &&
      !isSame(value, record[field as keyof Tracked]),
  );

export const withRivalDropped = <T extends Tracked>(record: T, rival: Rival): T => ({
  ...record,
  setAside: joinedRivals([...record.setAside, { ...rival, isSettled: true }]),
});

/** Swaps them: the value that stood is set aside in its turn. */
export function withRivalTaken<T extends Tracked>(record: T, rival: Rival, now: number): T {
  const { field, value } = rival;
  const stood = record[field as keyof T];
  const edit = record.edits[field]?.at(-1) ?? JSON.stringify(stood);
  const taken = edited(withRivalDropped(record, rival), { [field]: value } as Changes<T>, now);
  return { ...taken, setAside: joinedRivals([...taken.setAside, { field, edit, value: stood }]) };
}
