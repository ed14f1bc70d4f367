import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { patchesOf, scabPatchesOf } from './masks.ts';

const maskOf = (rows: string[]) => ({
  ...{ x: 100, y: 50, width: 10 * rows[0].length, height: 10 * rows.length },
  columns: rows[0].length,
  cells: Uint8Array.from(rows.join(''), Number),
});

const MASK = maskOf(['22112', '11212', '01111', '21110']);

test('each connected patch gets a box, and the two sides of the grid do not touch', () => {
  expect(patchesOf(MASK)).toEqual([
    { x: 100, y: 50, width: 30, height: 20 },
    { x: 140, y: 50, width: 10, height: 20 },
    { x: 100, y: 80, width: 10, height: 10 },
  ]);
});

test('a spot of another disease is no patch of scab', () => {
  const boxes = [{ disease: 'rust', x: 138, y: 48, width: 14, height: 24 }];
  const leaf = { boxes, sought: { rust: 'spot', scab: 'leaf' } };
  expect(scabPatchesOf({ ...leaf, diseases: [{ id: 'scab' }] }, MASK)).toHaveLength(2);
  expect(scabPatchesOf({ ...leaf, diseases: [{ id: 'rust' }] }, MASK)).toEqual([]);
});

test('every damaged cell lies in a box', async () => {
  const row = fc.string({ unit: fc.constantFrom(...'0112'), minLength: 9, maxLength: 9 });
  await fc.assert(
    fc.property(fc.array(row, { minLength: 1, maxLength: 9 }), (rows) => {
      const mask = maskOf(rows);
      const patches = patchesOf(mask);
      const isBoxed = mask.cells.every((cell, at) => {
        const [x, y] = [105 + 10 * (at % 9), 55 + 10 * Math.floor(at / 9)];
        const holds = (box) =>
          x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
        return cell !== 2 || patches.some(holds);
      });
      expect(isBoxed).toBe(true);
    }),
  );
});
