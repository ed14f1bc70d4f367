import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extendedWalk, openRuns, planSample, planStops, shootsFrom, standsIn } from './walk.ts';

const SHAPE = { trees: 10, shoots: 2, leaves: 10 };
const distinct = (stops) => new Set(stops.map(({ row, tree }) => `${row} ${tree}`)).size;

test('planned trees reach across the block', () => {
  expect(planStops({ rows: 10, treesPerRow: 50 }, 10).map(({ row }) => row)).toEqual([
    1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  expect(planStops({ rows: 1, treesPerRow: 40 }, 10).map(({ tree }) => tree)).toEqual([
    3, 7, 11, 15, 19, 23, 27, 31, 35, 39,
  ]);
});

test('every planned tree exists and is planned once, also when trees are added', async () => {
  const upTo = (max: number) => fc.integer({ min: 1, max });
  await fc.assert(
    fc.property(upTo(12), upTo(25), upTo(40), upTo(40), (rows, treesPerRow, trees, more) => {
      const block = { rows, treesPerRow };
      const first = planSample(block, { ...SHAPE, trees });
      const { protocol, stops } = extendedWalk(block, first.protocol, first.stops, trees + more);
      expect(stops.slice(0, first.stops.length)).toEqual(first.stops);
      expect(stops.every((stop) => standsIn(block, stop))).toBe(true);
      const wanted = Math.min(trees + more, rows * treesPerRow);
      expect([stops.length, distinct(stops), protocol.trees]).toEqual([wanted, wanted, wanted]);
    }),
  );
});

test('a repeat keeps its trees, unless the block has shrunk since', () => {
  const earlier = planStops({ rows: 10, treesPerRow: 50 }, 10).reverse();
  expect(planSample({ rows: 10, treesPerRow: 50 }, SHAPE, earlier).stops).toEqual(earlier);
  const small = { rows: 3, treesPerRow: 20 };
  expect(planSample(small, SHAPE, earlier).stops).toEqual(planStops(small, 10));
});

test('the walk goes on from where the scout is, and comes back for gaps last', () => {
  const order = [...shootsFrom({ ...SHAPE, trees: 2 }, { tree: 2, shoot: 1 })];
  expect(order.map(({ tree, shoot }) => `${tree}.${shoot}`)).toEqual(['2.1', '2.2', '1.1', '1.2']);
});

test('the open places of a shoot come as runs', () => {
  const shoot = { tree: 3, shoot: 2 };
  const filled = [1, 4, 10].map((leaf) => ({ ...shoot, leaf }));
  expect(openRuns(SHAPE, shoot, filled)).toEqual([
    { slot: { ...shoot, leaf: 2 }, count: 2 },
    { slot: { ...shoot, leaf: 5 }, count: 5 },
  ]);
});
