import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../lib/random.ts';
import { areaUnderCurve, incidence, shareOfGrade, studentT } from './statistics.ts';

const trees = (examined: number, ...counts: number[]) =>
  counts.map((diseased) => ({ examined, diseased }));

test("Student's t matches the printed table", () => {
  for (const [freedom, value] of [
    [1, 12.706],
    [6, 2.447],
    [9, 2.262],
    [19, 2.093],
    [120, 1.98],
  ]) {
    expect(studentT(freedom)).toBeCloseTo(value, 2);
  }
});

test('an interval holds its estimate and stays from 0 to 1', async () => {
  const tree = fc
    .tuple(fc.nat(100), fc.nat(100))
    .map(([a, b]) => ({ examined: a + b, diseased: a }));
  await fc.assert(
    fc.property(fc.array(tree, { maxLength: 30 }), (sample) => {
      const { low, share, high } = incidence(sample);
      expect([0, low, share, high, 1].sort((a, b) => a - b)).toEqual([0, low, share, high, 1]);
    }),
  );
});

test('the same count gives a wider interval when it is all on one tree', () => {
  const even = incidence(trees(20, 2, 2, 2, 2, 2));
  const clumped = incidence(trees(20, 10, 0, 0, 0, 0));
  expect([even.share, clumped.share]).toEqual([0.1, 0.1]);
  expect(clumped.high - clumped.low).toBeGreaterThan(2 * (even.high - even.low));
});

test('one tree says nothing of the block', () => {
  expect(incidence(trees(100, 0))).toEqual({ share: 0, low: 0, high: 1 });
});

// Each tree is a Polya urn, which gives beta-binomial counts with the stated correlation.
test.each([
  { truth: 0.3, correlation: 0.001, least: 0.95 },
  { truth: 0.1, correlation: 0.05, least: 0.93 },
  { truth: 0.3, correlation: 0.2, least: 0.92 },
  { truth: 0.03, correlation: 0.05, least: 0.9 },
  // The method's known limit: ten trees often all miss a rare disease that sits on a few.
  { truth: 0.01, correlation: 0.2, least: 0.6 },
])(
  'intervals cover $truth at correlation $correlation in $least of surveys',
  ({ truth, correlation, least }) => {
    const random = seededRandom(1);
    const weight = 1 / correlation - 1;
    function sampleTree() {
      let diseased = 0;
      for (let leaf = 0; leaf < 100; leaf++) {
        if (random() < (truth * weight + diseased) / (weight + leaf)) diseased++;
      }
      return { examined: 100, diseased };
    }
    const surveys = Array.from({ length: 2000 }, () =>
      incidence(Array.from({ length: 10 }, sampleTree)),
    );
    const covered = surveys.filter(({ low, high }) => low <= truth && truth <= high);
    expect(covered.length / surveys.length).toBeGreaterThanOrEqual(least);
  },
);

test('area under the curve and the middles of grades match worked examples', () => {
  expect(
    areaUnderCurve([
      { day: 14, value: 40 },
      { day: 21, value: 80 },
      { day: 28, value: 90 },
    ]),
  ).toBe(1015);
  expect([0, 1, 4, 11].map(shareOfGrade)).toEqual([0, 0.015, 0.185, 1]);
});
