import { type Block, type Entry, holderOf, type Inspection, type Kind } from '../domain/records.ts';
import { isLive, isSame } from '../domain/tracking.ts';
import { heldBy } from './bin.ts';
import { read } from './connection.ts';
import { type Meeting, meetAll } from './merging.ts';
import { getFact } from './schema.ts';

/** `deletedHere` is live in the archive, and was deleted on this phone since. */
export type Effect = 'added' | 'changed' | 'deleted' | 'kept' | 'deletedHere';

/** Records by kind; for scans, their leaves. */
export type Amounts = Partial<Record<Kind, number>>;
export type Effects = Partial<Record<Effect, Amounts>>;

export interface Plan {
  totals: Effects;
  /** Blocks, protocols and findings themselves are in the totals alone. */
  groups: { scout: string; block: Block | undefined; effects: Effects }[];
  /** The marks of deletions that cover work which the deleter had not seen. */
  overruled: number[];
  /** The marks of the deletions that were made here since. */
  deletedHere: number[];
}

function effectOf(
  { ours, result, wasPurged }: Meeting,
  theirs: Entry['record'],
): Effect | undefined {
  if (!isLive(result)) {
    if (ours && isLive(ours)) return 'deleted';
    return isLive(theirs) && (ours || wasPurged) ? 'deletedHere' : undefined;
  }
  if (!ours || !isLive(ours)) return 'added';
  return isSame(result, ours) ? undefined : 'changed';
}

function count(effects: Effects, effect: Effect, kind: Kind, amount: number): void {
  effects[effect] = { ...effects[effect], [kind]: (effects[effect]?.[kind] ?? 0) + amount };
}

/**
 * Works out what a restore would do, and writes nothing. A deletion is one act: where it covers
 * anything that the deleter had not seen, all of it is overruled. Holders must come first.
 */
export async function planRestore(pages: AsyncIterable<Entry[]>): Promise<Plan> {
  const holders = new Map<string, Block | Inspection>();
  const counted = new Set<string>();
  const lines = new Map<
    string,
    { visit: string; kind: Kind; effect: Effect; mark: number | null; amount: number }
  >();
  const overruled = new Set(await read((transaction) => getFact(transaction, 'overruled')));
  const emptied: { kind: Kind; id: string; mark: number }[] = [];
  /** Live here, and no longer live in the same holder afterwards. */
  const leaving = new Set<string>();

  function note({ kind, record }: Entry, meeting: Meeting): void {
    const { ours, result, isContested } = meeting;
    const { id, deletedAt: mark } = result;
    const holder = holderOf(result);
    const holdersMark = holder && holders.get(holder.id)?.deletedAt;
    if (isContested) overruled.add(mark!);
    if (isLive(result) && holdersMark) overruled.add(holdersMark);
    if (ours && (mark !== null || !isSame(holder, holderOf(ours)))) leaving.add(id);
    const effect = effectOf(meeting, record);
    if (kind === 'blocks' || kind === 'inspections') {
      // Of overlapping backups, one that deletes it outranks an earlier one that does not.
      if (holders.get(id)?.deletedAt == null) holders.set(id, result as Block | Inspection);
      if (effect === 'deleted') emptied.push({ kind, id, mark: mark! });
    }
    if (!effect || counted.has(kind + id)) return;
    counted.add(kind + id);
    const visit = kind === 'inspections' ? id : kind === 'scans' ? (holder?.id ?? '') : '';
    const key = [visit, kind, effect, mark].join();
    const amount = (lines.get(key)?.amount ?? 0) + ('count' in result ? result.count : 1);
    lines.set(key, { visit, kind, effect, mark, amount });
  }

  for await (const entries of pages) {
    const meetings = await read((transaction) => meetAll(transaction, entries));
    for (const [index, entry] of entries.entries()) note(entry, meetings[index]!);
  }
  for (const { kind, id, mark } of emptied) {
    const [, held] = await read((transaction) => heldBy(transaction, kind, id));
    if (held.some((each) => !leaving.has(each))) overruled.add(mark);
  }

  const totals: Effects = {};
  const groups = new Map<string, Plan['groups'][number]>();
  const deletedHere = new Set<number>();
  for (const line of lines.values()) {
    const effect = line.mark !== null && overruled.has(line.mark) ? 'kept' : line.effect;
    if (effect === 'deletedHere') deletedHere.add(line.mark!);
    count(totals, effect, line.kind, line.amount);
    if (line.kind !== 'scans' && line.kind !== 'inspections') continue;
    const { observer: scout = '', blockId = '' } = (holders.get(line.visit) ??
      {}) as Partial<Inspection>;
    const key = `${scout} ${blockId}`;
    const group = groups.get(key) ?? {
      scout,
      block: holders.get(blockId) as Block | undefined,
      effects: {},
    };
    groups.set(key, group);
    count(group.effects, effect, line.kind, line.amount);
  }
  return {
    totals,
    groups: [...groups.keys()].sort().map((key) => groups.get(key)!),
    overruled: [...overruled],
    deletedHere: [...deletedHere],
  };
}
