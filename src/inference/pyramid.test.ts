import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { sampled } from './cpu-network.ts';
import { letterbox } from './letterbox.ts';

const side = fc.integer({ min: 90, max: 500 });

/** Red rises to the right and green downwards, so a misplaced look shows. */
function slopes(size, times) {
  const [width, height] = [size.width, size.height].map((each) => Math.ceil(each / 2 ** times));
  const data = new Uint8ClampedArray(4 * width * height).map((_, at) => {
    const [x, y] = [(at >> 2) % width, Math.floor((at >> 2) / width)];
    return [(x + 0.5) / width, (y + 0.5) / height, 0, 0][at % 4] * 250;
  });
  return { data, width, height };
}

test('a look at a halved copy sees what one at the whole photo does, to its very edge', async () => {
  await fc.assert(
    fc.asyncProperty(
      side,
      side,
      fc.nat(20),
      fc.boolean(),
      async (width, height, crop, reversed) => {
        const size = { width, height };
        const region = { x: crop, y: crop, width: width - crop, height: height - crop };
        const box = letterbox(region, { width: 24, height: 16 }, reversed);
        const copyFor = (step) => slopes(size, Math.floor(Math.log2(step / 2)));
        const halved = await sampled({ ...size, copyFor }, box, 114);
        const whole = await sampled(slopes(size, 0), box, 114);
        const gaps = whole.map((x, at) => Math.abs(x - halved[at]));
        // Under half of one of the input's pixels, along the shorter side.
        expect(Math.max(...gaps)).toBeLessThan((0.5 * box.step) / Math.min(width, height));
      },
    ),
  );
});
