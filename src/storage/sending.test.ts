import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { timeOfDay } from '../domain/calendar.ts';
import { PROTOCOLS } from '../domain/protocols.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { summariseDisease } from '../domain/summary.ts';
import { aBlock, anInspection } from '../testing/arbitraries.ts';
import { fakePhone, filesOf, noProgress } from '../testing/fake-phone.ts';

const DAY = '2027-06-01';
const startedAt = timeOfDay(DAY);
const aVisit = (fields = {}) => ({ ...anInspection(PROTOCOLS[0]), startedAt, ...fields });
const leafOf = (visit, tree, diseases = []) =>
  newScan(startedAt + tree, {
    inspectionId: visit.id,
    review: seenByEye(diseases),
    slot: { tree, shoot: 1, leaf: 1 },
  });

/** The scout has a visit of ten leaves, the first four with scab. */
async function scoutAndOffice() {
  const [scout, office] = [await fakePhone(), await fakePhone()];
  const visit = aVisit();
  const leaves = Array.from({ length: 10 }, (_, at) =>
    leafOf(visit, at + 1, at < 4 ? ['scab'] : []),
  );
  await scout.add('blocks', [aBlock]);
  await scout.add('inspections', [visit]);
  await scout.add('scans', leaves);
  const file = (scope = { inspection: visit.id }) => filesOf(scout.archiveOf(scope, noProgress));
  async function scab(phone = office) {
    const [stored] = await phone.readVisits(await phone.readInspections());
    const { figure, leaves: found } = summariseDisease(stored, 'scab');
    return figure ? `${figure.diseased} of ${figure.examined}` : `${found} outside`;
  }
  return { scout, office, visit, leaves, file, scab };
}

test.each([false, true])(
  'a visit that is sent again loses the leaf that was taken back (bin emptied: %s)',
  async (isEmptied) => {
    const { scout, office, visit, leaves, file, scab } = await scoutAndOffice();
    await office.pool(await file());
    await scout.moveToBin('scans', [leaves[0].id]);
    await scout.add('scans', [leafOf(visit, 1)]);
    if (isEmptied) await scout.emptyBin(Infinity);
    const { totals } = await office.pool(await file());
    expect([totals.added, totals.deleted]).toEqual([{ scans: 1 }, { scans: 1 }]);
    expect([await scab(scout), await scab()]).toEqual(['3 of 10', '3 of 10']);
    expect((await office.pool(await file())).totals).toEqual({});
  },
);

test('a deleted leaf stays behind, and comes once it is put back', async () => {
  const { scout, office, leaves, file, scab } = await scoutAndOffice();
  const mark = await scout.moveToBin('scans', [leaves[0].id]);
  await office.pool(await file());
  expect([await scab(), await office.readBin()]).toEqual(['3 of 9', []]);
  await scout.takeOutOfBin(mark);
  await office.pool(await file());
  expect(await scab()).toBe('4 of 10');
});

test('a leaf that is filed elsewhere leaves the sample there too, until that is undone', async () => {
  const { scout, office, leaves, file, scab } = await scoutAndOffice();
  await office.pool(await file());
  const undo = await scout.fileScans([leaves[0].id], null);
  await office.pool(await file());
  expect([await scab(), await office.countLive('scans')]).toEqual(['3 of 9', 10]);
  await undo();
  await office.pool(await file());
  expect(await scab()).toBe('4 of 10');
  expect(await office.everything()).toEqual(await scout.everything());
});

test('a leaf that the office has worked on outlives the scout’s deletion', async () => {
  const { scout, office, leaves, file, scab } = await scoutAndOffice();
  await office.pool(await file());
  await office.edit('scans', [leaves[0].id], () => ({ note: 'Sent to the lab' }));
  await scout.moveToBin('scans', [leaves[0].id]);
  expect((await office.pool(await file())).totals.kept).toEqual({ scans: 1 });
  await office.pool(await file());
  expect(await scab()).toBe('4 of 10');
});

test('backups keep a deletion that has left the bin, in either order', async () => {
  const { scout, leaves, scab } = await scoutAndOffice();
  const first = await scout.backup();
  await scout.checkBackup(first, noProgress);
  await scout.moveToBin('scans', [leaves[0].id]);
  await scout.emptyBin(Infinity);
  const backups = [first, await scout.backup(true)];
  for (const order of [backups, backups.toReversed(), [backups.flat()]]) {
    const phone = await fakePhone();
    for (const files of order) await phone.pool(files);
    expect(await scab(phone)).toBe('3 of 9');
  }
});

test('leaves picked by their finding give no percentage, and spoil none', async () => {
  const { scout, office, file, scab } = await scoutAndOffice();
  const picked = await file({ disease: 'scab' });
  await office.pool(picked);
  expect(await scab()).toBe('4 outside');
  await office.pool(await file());
  expect((await office.pool(picked)).totals).toEqual({});
  expect(await scab()).toBe('4 of 10');
  expect(await office.everything()).toEqual(await scout.everything());
});

test.each([
  [{}, 2],
  [{ block: aBlock.id }, 2],
  [{ from: DAY, to: DAY }, 2],
  [{ from: DAY, disease: 'scab' }, 1],
])('a visit with a note and no leaf goes with %o: %i visits', async (scope, visits) => {
  const { scout, office, file } = await scoutAndOffice();
  await scout.add('inspections', [
    aVisit({ noted: [{ finding: 'hail', count: 7, scanId: null }] }),
  ]);
  await office.pool(await file(scope));
  expect(await office.countLive('inspections')).toBe(visits);
});

test('days with no record give no file', async () => {
  const { file } = await scoutAndOffice();
  await expect(file({ to: '2027-05-31' })).rejects.toMatchObject({ code: 'export-empty' });
});

const STEPS = {
  send: async ({ office, file }) => office.pool(await file()),
  sendScab: async ({ office, file }) => office.pool(await file({ disease: 'scab' })),
  backUp: async ({ scout, office }) => office.pool(await scout.backup()),
  remove: ({ scout }, id) => scout.moveToBin('scans', [id]),
  unfile: ({ scout }, id) => scout.fileScans([id], null),
  refile: async ({ scout }, id) => (await scout.fileScans([id], null))(),
  emptyBin: ({ scout }) => scout.emptyBin(Infinity),
  async putBack({ scout }) {
    for (const { deletedAt } of await scout.readBin()) await scout.takeOutOfBin(deletedAt);
  },
};

test('whatever came before, sending a visit gives the office its figures', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), fc.nat(1)), {
    minLength: 6,
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const both = await scoutAndOffice();
      for (const [step, at] of [...all, ['send', 0]]) await STEPS[step](both, both.leaves[at].id);
      expect(await both.scab()).toBe(await both.scab(both.scout));
    }),
    { numRuns: 15 },
  );
});
