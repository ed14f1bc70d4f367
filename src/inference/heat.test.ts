import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf } from '../domain/geometry.ts';
import { MODEL } from '../domain/model.ts';
import { rect } from '../testing/arbitraries.ts';
import { heatLength, heatOf, readHeat } from './heat.ts';
import { letterbox, toPicture } from './letterbox.ts';

test('the hottest cell lies where a box at that cell would, however the picture was turned', async () => {
  const { still } = MODEL.passes;
  const { input, heatStride, diseases } = still;
  const [columns, rows] = [input.width / heatStride, input.height / heatStride];
  const cell = fc.tuple(fc.nat(columns - 1), fc.nat(rows - 1), fc.nat(diseases.length - 1));
  await fc.assert(
    fc.property(rect, fc.boolean(), cell, (region, reversed, [column, row, disease]) => {
      const box = letterbox(region, input, reversed);
      const values = new Float32Array(heatLength(still)).fill(-9);
      values[(disease * rows + row) * columns + column] = 4;
      const [x, y] = [column, row].map((index) => (index + 0.5) * heatStride);
      const spot = toPicture(box, x, y, { width: 0.01, height: 0.01 });
      fc.pre(spot.width > 0 && spot.height > 0);

      const heat = heatOf(still, readHeat(still, values, box), diseases[disease].id);
      expect(heat.cells).toMatch(/^0*90*$/);
      const [at, side] = [heat.cells.indexOf('9'), box.step * heatStride];
      const across = heat.x + ((at % heat.columns) + 0.5) * side - centreOf(spot).x;
      const down = heat.y + (Math.floor(at / heat.columns) + 0.5) * side - centreOf(spot).y;
      expect(Math.hypot(across, down)).toBeLessThan(1);
    }),
  );
});
