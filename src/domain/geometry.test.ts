import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { rect } from '../testing/arbitraries.ts';
import { area, intersection, iou, keptWithin, shrunkTo, whole } from './geometry.ts';

test('IoU is symmetric, lies from 0 to 1, and is 1 for a box with itself', async () => {
  await fc.assert(
    fc.property(rect, rect, (a, b) => {
      expect(iou(a, b)).toBe(iou(b, a));
      expect(iou(a, b)).toBeGreaterThanOrEqual(0);
      expect(iou(a, b)).toBeLessThanOrEqual(1);
      expect(iou(a, a)).toBe(1);
    }),
  );
  expect(iou({ x: 0, y: 0, width: 2, height: 2 }, { x: 1, y: 0, width: 2, height: 2 })).toBe(1 / 3);
});

test('a box kept within bounds lies wholly inside them', async () => {
  await fc.assert(
    fc.property(rect, rect, (box, bounds) => {
      const kept = keptWithin(box, bounds);
      expect(area(intersection(kept, whole(bounds)))).toBe(area(kept));
    }),
  );
});

test('shrinking keeps the shape and never enlarges', () => {
  expect(shrunkTo({ width: 8064, height: 6048 }, 4096)).toEqual({ width: 4096, height: 3072 });
  expect(shrunkTo({ width: 30, height: 20 }, 4096)).toEqual({ width: 30, height: 20 });
  expect(shrunkTo({ width: 1, height: 60_000 }, 4096)).toEqual({ width: 1, height: 4096 });
});
