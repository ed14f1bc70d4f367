import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { area, intersection, whole } from '../domain/geometry.ts';
import { box } from '../testing/arbitraries.ts';
import { placeLabels } from './labels.ts';

const VIEW = { width: 540, height: 540 };
const CAPTION = { x: 100, y: 0, width: 340, height: 120 };
const spots = fc.array(
  box.map((each) => ({ ...each, width: 20, height: 20 })),
  { minLength: 1, maxLength: 12 },
);

test('a label lies in view, and covers no spot and no other label, nor lies under a caption', async () => {
  await fc.assert(
    fc.property(spots, (boxes) => {
      const labels = placeLabels(boxes, VIEW, () => ({ width: 80, height: 24 }), [CAPTION]);
      for (const label of labels) {
        expect(area(intersection(label, whole(VIEW)))).toBe(80 * 24);
        for (const other of [CAPTION, ...boxes, ...labels.filter((each) => each !== label)])
          expect(area(intersection(label, other))).toBe(0);
      }
    }),
  );
});

test('where there is room, each disease gets one label, beside a spot of its own', async () => {
  const cells = fc.uniqueArray(fc.tuple(fc.nat(15), box), {
    selector: ([cell]) => cell,
    minLength: 1,
  });
  await fc.assert(
    fc.property(cells, (scattered) => {
      const boxes = scattered.map(([cell, { disease }]) => ({
        ...{ disease, width: 20, height: 20 },
        ...{ x: 135 * (cell % 4) + 20, y: 135 * Math.floor(cell / 4) + 50 },
      }));
      const labels = placeLabels(boxes, VIEW, () => ({ width: 80, height: 24 }));
      const diseasesOf = (all) => all.map(({ disease }) => disease).sort();
      expect(diseasesOf(labels)).toEqual([...new Set(diseasesOf(boxes))]);
      for (const { disease, x, y } of labels) {
        const near = boxes.filter((spot) => Math.hypot(spot.x - x, spot.y - y) < 40);
        expect(diseasesOf(near)).toEqual([disease]);
      }
    }),
  );
});
