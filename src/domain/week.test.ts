import { expect, test } from 'vitest';
import { timeOfDay } from './calendar.ts';
import { PROTOCOLS } from './protocols.ts';
import { newScan, seenByEye } from './scans.ts';
import { seasonsOf, visitsBySeason } from './season.ts';
import { tallyOf } from './tally.ts';
import { blockWeek, orchardWeeks } from './week.ts';

const OPTIONS = { now: timeOfDay('2027-06-30'), daysBetweenVisits: 14 };
const NORTH = { id: 'north', orchard: 'Hill', name: 'North' };

/** 10 trees of 10 leaves. `found` is spread evenly over the trees; `?` is unnamed damage. */
function visit(day, found = {}, { leaves = 100, ...fields } = {}) {
  const names = Object.entries(found).flatMap(([name, count]) => Array(count).fill(name));
  const scans = Array.from({ length: leaves }, (_, index) => {
    const slot = { tree: Math.floor(index / 10) + 1, shoot: 1, leaf: (index % 10) + 1 };
    const name = names[(slot.leaf - 1) * 10 + slot.tree - 1];
    const review = {
      ...seenByEye(name && name !== '?' ? [name] : []),
      somethingElse: name === '?',
    };
    return newScan(0, { slot: fields.protocol === null ? null : slot, review });
  });
  const startedAt = timeOfDay(day);
  const inspection = {
    ...{ blockId: 'north', startedAt, finishedAt: startedAt, protocol: PROTOCOLS[0] },
    ...{ noted: [], notes: '', advice: '', action: '', followUp: null, ...fields },
  };
  return { inspection, tally: tallyOf(scans) };
}
const week = (...visits) => blockWeek(NORTH, visits, OPTIONS);
const OVER = visit('2027-06-01', { scab: 20 });

test.each([
  ['an empty visit', visit('2027-06-29', {}, { leaves: 0 })],
  ['one clean leaf', visit('2027-06-29', {}, { leaves: 1 })],
  ['an abandoned visit', visit('2027-06-29', {}, { leaves: 80, finishedAt: null })],
  ['a quick look', visit('2027-06-29', {}, { leaves: 3, protocol: null })],
])('%s leaves a block over its threshold, and due', (_, later) => {
  expect(week(OVER, later)).toMatchObject({ state: 'over', sample: OVER, isDue: true });
});

test('a full sample counts before it is finished, and gives the change', () => {
  const { state, readings, due } = week(OVER, visit('2027-06-29', {}, { finishedAt: null }));
  expect([state, due]).toEqual(['clear', timeOfDay('2027-07-13')]);
  expect(readings).toMatchObject([{ finding: 'scab', share: 0, before: 0.2 }]);
});

test('the change is from the sample before, but not from last season', () => {
  const now = visit('2027-06-29', { scab: 4 });
  const before = (day) => week(visit(day, { scab: 1 }), now).readings[0].before;
  expect(before('2027-06-15')).toBe(0.01);
  expect(before('2026-09-15')).toBeNull();
});

test.each([
  ['unnamed damage', visit('2027-06-29', { '?': 20 })],
  ['a finding of one’s own', visit('2027-06-29', { fire_blight: 20 })],
  ['a noted finding', visit('2027-06-29', {}, { noted: [{ finding: 'hail', count: 2 }] })],
])('a block with %s is never clear', (_, only) => expect(week(only).state).toBe('found'));

test('one clean leaf says nothing of a block', () => {
  expect(week(visit('2027-06-29', {}, { leaves: 1 }))).toMatchObject({
    state: 'unknown',
    isDue: true,
  });
});

test('a block is due after the interval that is set, or at its follow-up date', () => {
  const visits = [visit('2027-06-22')];
  expect(blockWeek(NORTH, visits, OPTIONS).isDue).toBe(false);
  expect(blockWeek(NORTH, visits, { ...OPTIONS, daysBetweenVisits: 7 }).isDue).toBe(true);
  expect(week(visit('2027-06-22', {}, { followUp: '2027-06-25' })).isDue).toBe(true);
});

test('orchards and blocks come worst first, with or without a threshold', () => {
  const found = { clear: {}, little: { rust: 2 }, much: { rust: 40 }, over: { scab: 20 } };
  const blocks = [...Object.keys(found), 'new'].map((id) => ({
    id,
    name: id,
    orchard: id === 'over' ? 'Vale' : 'Hill',
  }));
  const visits = Object.entries(found).map(([blockId, x]) => visit('2027-06-29', x, { blockId }));
  expect(
    orchardWeeks(blocks, visits, OPTIONS).map(({ orchard, blocks, over, due }) =>
      [orchard, over, due, ...blocks.map(({ block }) => block.name)].join(' '),
    ),
  ).toEqual(['Vale 1 0 over', 'Hill 0 1 much little new clear']);
});

test('a season may cross New Year, and charts adequate samples alone', () => {
  const visits = [
    visit('2026-12-20', { scab: 10 }),
    visit('2026-12-25', {}, { leaves: 2 }),
    visit('2027-01-09', { scab: 30 }),
  ];
  expect([...visitsBySeason(visits, 1).keys()]).toEqual(['2027', '2026']);
  expect([...visitsBySeason([OVER, visit('2027-08-01')], 0).keys()]).toEqual(['2027']);
  expect(seasonsOf(visitsBySeason(visits, 0).get('2026/27'))).toMatchObject([
    { disease: 'scab', points: [{ share: 0.1 }, { share: 0.3 }], area: expect.closeTo(400) },
  ]);
});

test.each([
  ['kept', ['scab']],
  ['deleted', undefined],
  ['called clean', []],
])('a noted finding counts once beside two leaves, with its photo %s', (_, diseases) => {
  const leaves = [1, 2].map((time) => newScan(time, { review: seenByEye(['scab']) }));
  const photo = newScan(3, { review: seenByEye(diseases ?? []) });
  const noted = [{ finding: 'scab', count: 3, scanId: photo.id }];
  const { inspection } = visit('2027-06-29', {}, { protocol: null, noted });
  const tally = tallyOf(diseases ? [...leaves, photo] : leaves);
  expect(week({ inspection, tally }).sightings).toEqual([{ finding: 'scab', count: 5 }]);
});
