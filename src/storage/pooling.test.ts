import { afterEach, expect, test, vi } from 'vitest';
import { PROTOCOLS } from '../domain/protocols.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { newRecord, openRivals } from '../domain/tracking.ts';
import { aBlock, anInspection } from '../testing/arbitraries.ts';
import { fakePhone, filesOf, noProgress } from '../testing/fake-phone.ts';

const DAY = 86_400_000;
const aVisit = (fields = {}) => ({ ...anInspection(PROTOCOLS[0]), finishedAt: null, ...fields });
const leavesIn = (visit, count, tree = 1) =>
  Array.from({ length: count }, (_, index) =>
    newScan(1000 + index, {
      inspectionId: visit.id,
      review: seenByEye([]),
      slot: { tree, shoot: 1, leaf: index + 1 },
    }),
  );

/** Both have one block, with a visit of four leaves. */
async function twoPhones() {
  const [a, b] = [await fakePhone(), await fakePhone()];
  const visit = aVisit({ observer: 'Ann' });
  const leaves = leavesIn(visit, 4);
  await a.add('blocks', [aBlock]);
  await a.add('inspections', [visit]);
  await a.add('scans', leaves);
  const first = await a.backup();
  await b.pool(first);
  return { a, b, visit, leaves, first };
}

const live = (phone) => Promise.all(['blocks', 'inspections', 'scans'].map(phone.countLive));

async function expectToAgree(a, b) {
  await b.pool(await a.backup());
  await a.pool(await b.backup());
  await b.pool(await a.backup());
  expect(await a.everything()).toEqual(await b.everything());
}

afterEach(() => vi.useRealTimers());

test('a preview counts by scout and block, and changes nothing', async () => {
  const { first } = await twoPhones();
  const phone = await fakePhone();
  const { totals, groups } = await phone.previewRestore(first, noProgress);
  expect(totals).toEqual({ added: { blocks: 1, inspections: 1, scans: 4 } });
  expect(groups).toEqual([
    { scout: 'Ann', block: aBlock, effects: { added: { inspections: 1, scans: 4 } } },
  ]);
  expect((await phone.everything()).flat()).toEqual([]);
  await phone.pool(first);
  expect((await phone.pool(first)).totals).toEqual({});
});

test('a deletion of what the deleter had seen travels, and waits 30 days from its arrival', async () => {
  const { a, b } = await twoPhones();
  await a.moveToBin('blocks', [aBlock.id]);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 40 * DAY });
  expect((await b.pool(await a.backup())).totals).toEqual({
    deleted: { blocks: 1, inspections: 1, scans: 4 },
  });
  await b.emptyBin();
  expect(await live(b)).toEqual([0, 0, 0]);
  await b.takeOutOfBin((await b.readBin())[0].deletedAt);
  expect(await live(b)).toEqual([1, 1, 4]);
  expect((await b.readAll('inspections'))[0].amendments).toEqual([]);
});

const UNSEEN_WORK = {
  'edits the visit': ({ b, visit }) => b.edit('inspections', [visit.id], () => ({ notes: 'x' })),
  'edits a leaf': ({ b, leaves }) => b.edit('scans', [leaves[0].id], () => ({ note: 'x' })),
  'adds a leaf': ({ b, visit }) => b.add('scans', leavesIn(visit, 1, 2)),
  'starts another visit': ({ b }) => b.add('inspections', [aVisit()]),
};

test.each(
  Object.keys(UNSEEN_WORK).flatMap((work) =>
    ['the worker', 'the deleter', 'the deleter, with its bin emptied,'].map((who) => [work, who]),
  ),
)('one deletes a block, the other %s, %s restores: it all survives', async (work, who) => {
  const phones = await twoPhones();
  const { a, b } = phones;
  await a.moveToBin('blocks', [aBlock.id]);
  await UNSEEN_WORK[work](phones);
  const before = await live(b);
  if (who.includes('emptied')) await a.emptyBin(Infinity);
  const [to, from] = who === 'the worker' ? [b, a] : [a, b];
  const { totals } = await to.pool(await from.backup());
  expect(totals.kept).toEqual({ blocks: 1, inspections: 1, scans: 4 });
  expect(totals.deleted).toBeUndefined();
  expect(await live(to)).toEqual(before);
  expect((await to.readAll('scans')).every(({ slot }) => slot)).toBe(true);
  await expectToAgree(a, b);
  expect(await live(from)).toEqual(before);
});

test.each([false, true])(
  'what was deleted here returns only when asked (purged: %s)',
  async (isPurged) => {
    const { a, first } = await twoPhones();
    await a.moveToBin('blocks', [aBlock.id]);
    if (isPurged) await a.emptyBin(Infinity);
    const before = await a.everything();
    expect((await a.pool(first)).totals).toEqual({
      deletedHere: { blocks: 1, inspections: 1, scans: 4 },
    });
    expect(await a.everything()).toEqual(before);
    await a.pool(first, true);
    expect(await live(a)).toEqual([1, 1, 4]);
  },
);

test.each(
  [0, 1, 2].flatMap((at) => [
    [at, 'binned'],
    [at, 'purged'],
  ]),
)('leaf %i, %s here, stays so among leaves that are all new', async (at, state) => {
  const [a, b] = [await fakePhone(), await fakePhone()];
  const leaves = [1000, 2000, 3000].map((time) => newScan(time, { review: seenByEye([]) }));
  await a.add('scans', [leaves[at]]);
  await b.pool(await a.backup());
  await b.moveToBin('scans', [leaves[at].id]);
  if (state === 'purged') await b.emptyBin(Infinity);
  await a.add('scans', leaves.toSpliced(at, 1));
  const { totals } = await b.pool(await a.backup());
  expect(totals).toEqual({ added: { scans: 2 }, deletedHere: { scans: 1 } });
  expect(await b.countLive('scans')).toBe(2);
});

test('taking a rival swaps the values on both phones; keeping one settles it on both', async () => {
  const { a, b, visit } = await twoPhones();
  await a.edit('inspections', [visit.id], () => ({ notes: 'from a' }));
  await b.edit('inspections', [visit.id], () => ({ notes: 'from b' }));
  await expectToAgree(a, b);
  const [{ record }] = (await a.readDisputes()).records;
  const [rival] = openRivals(record);
  expect([record.notes, rival.value].sort()).toEqual(['from a', 'from b']);

  await a.settle('inspections', visit.id, rival, 'take');
  await expectToAgree(a, b);
  const swapped = await b.readLive('inspections', visit.id);
  expect(swapped.notes).toBe(rival.value);
  expect(openRivals(swapped).map(({ value }) => value)).toEqual([record.notes]);

  await b.settle('inspections', visit.id, openRivals(swapped)[0], 'drop');
  await expectToAgree(a, b);
  expect((await a.readDisputes()).records).toEqual([]);
});

test('two blocks of one name are joined, on the other phone too', async () => {
  const { a, b } = await twoPhones();
  const twin = { ...aBlock, ...newRecord(5), name: ' north' };
  await b.add('blocks', [twin]);
  await b.add('inspections', [aVisit({ blockId: twin.id })]);
  await a.pool(await b.backup());
  const [{ kept, other }] = (await a.readDisputes()).twins;
  await a.joinBlocks(kept, other);
  await expectToAgree(a, b);
  expect(await b.readAll('blocks')).toEqual([aBlock]);
  expect(await b.readInspections(aBlock.id)).toHaveLength(2);
});

test('a set-up file carries blocks, and no visit', async () => {
  const { a } = await twoPhones();
  const scout = await fakePhone();
  await scout.pool(await filesOf(a.setUpFile(noProgress)));
  expect(await live(scout)).toEqual([1, 0, 0]);
});

test('a leaf whose place was taken comes back outside the sample', async () => {
  const { a, visit, leaves } = await twoPhones();
  const mark = await a.moveToBin('scans', [leaves[0].id, leaves[1].id]);
  await a.add('scans', leavesIn(visit, 1));
  await a.takeOutOfBin(mark);
  expect((await a.readLive('scans', leaves[0].id)).slot).toBeNull();
  expect((await a.readLive('scans', leaves[1].id)).slot).toEqual(leaves[1].slot);
});

test('typing in a stale copy of a note keeps what another tab added', async () => {
  const { a, visit } = await twoPhones();
  const note = { kind: 'inspections', id: visit.id, field: 'notes' };
  await a.saveTyping(note, '', 'Wet');
  await a.saveTyping(note, 'Wet', 'Wet. Hail in row 3');
  expect(await a.saveTyping(note, 'Wet', 'Wet!')).toBe('Wet!. Hail in row 3');
});
