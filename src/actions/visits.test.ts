import { expect, test } from 'vitest';
import { dayOf, timeOfDay } from '../domain/calendar.ts';
import { PROTOCOLS } from '../domain/protocols.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { aBlock, anInspection } from '../testing/arbitraries.ts';
import { fakePhone } from '../testing/fake-phone.ts';
import { aLeaf, photoOf } from '../testing/leaves.ts';

const takenOn = (day, fields = {}) => ({
  ...photoOf(aLeaf('rust')),
  takenAt: timeOfDay(day),
  ...fields,
});

async function phoneWith(visits, scans) {
  const phone = await fakePhone();
  await phone.add('blocks', [aBlock]);
  await phone.add('scans', scans);
  await phone.add('inspections', visits);
  return phone;
}

test('photos filed as a quick look give it their day, and amend nothing', async () => {
  const photos = ['2025-06-03', '2025-06-01'].map((day) => takenOn(day));
  const phone = await phoneWith([], photos);
  const undo = await phone.fileAsQuickLook(
    aBlock,
    photos.map(({ id }) => id),
  );
  const [{ inspection, tally }] = await phone.readVisits(await phone.readInspections());
  expect([dayOf(inspection.startedAt), tally.leaves]).toEqual(['2025-06-03', 2]);
  expect(inspection).toMatchObject({ amendments: [], finishedAt: expect.any(Number) });
  await undo();
  expect(await phone.readInspections()).toEqual([]);
  expect(await phone.findScans({ block: 'unfiled' })).toHaveLength(2);
});

test('a visit takes its leaves by eye to a new day, and leaves its photos', async () => {
  const visit = { ...anInspection(PROTOCOLS[0]), startedAt: timeOfDay('2025-06-10') };
  const inspectionId = visit.id;
  const tap = newScan(visit.startedAt + 1, { inspectionId, review: seenByEye(['scab']) });
  const photo = newScan(visit.startedAt + 2, { inspectionId, photo: takenOn('2025-06-10').photo });
  const phone = await phoneWith([visit], [tap, photo]);
  await phone.setVisitDay(visit.id, '2025-06-02');
  const on = (day) => phone.findScans({ from: day, to: day });
  expect([await on('2025-06-02'), await on('2025-06-10')]).toEqual([[tap.id], [photo.id]]);
  const { amendments } = await phone.readLive('inspections', visit.id);
  expect(amendments.map(({ field }) => field)).toEqual(['startedAt']);
});

test.each([
  ['scab', 1],
  ['rust', 0],
])('rust in a finished visit, analysed again as %s, is %i amendments', async (answer, count) => {
  const visit = anInspection(PROTOCOLS[0]);
  const photo = takenOn('2025-06-10', { inspectionId: visit.id });
  const phone = await phoneWith([visit], [photo]);
  const analysis = { ...photoOf(aLeaf(answer)).analysis, model: 'Newer' };
  await phone.edit('scans', [photo.id], () => ({ analysis }));
  const { amendments } = await phone.readLive('inspections', visit.id);
  expect(amendments.map(({ before }) => before.diseases)).toEqual(Array(count).fill(['rust']));
});
