import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { centreOf, whole } from '../domain/geometry.ts';
import { letterbox, toPicture } from './letterbox.ts';
import { resample, turnOver } from './resample.ts';

const INPUT = { width: 96, height: 64 };
const side = fc.integer({ min: 60, max: 300 });
const share = fc.double({ min: 0.25, max: 0.6, noNaN: true });

test('a mark in any picture is found again where it was, through sampling and back', async () => {
  await fc.assert(
    fc.property(
      side,
      side,
      share,
      share,
      fc.boolean(),
      fc.nat(8),
      (width, height, across, down, reversed, crop) => {
        const mark = {
          x: Math.round(width * across),
          y: Math.round(height * down),
          width: 12,
          height: 8,
        };
        const data = new Uint8Array(width * height * 4);
        for (let y = mark.y; y < mark.y + mark.height; y++) {
          for (let x = mark.x; x < mark.x + mark.width; x++) data[(y * width + x) * 4] = 255;
        }
        const region = { x: crop, y: crop, width: width - crop, height: height - 2 * crop };
        const box = letterbox(region, INPUT, reversed);
        const planes = new Float32Array(3 * 96 * 64);
        resample({ data, width, height }, box, 0, planes);

        const red = [...planes.subarray(0, 96 * 64)];
        const mass = red.reduce((a, b) => a + b);
        const x = red.reduce((total, value, at) => total + value * ((at % 96) + 0.5), 0) / mass;
        const y =
          red.reduce((total, value, at) => total + value * (Math.floor(at / 96) + 0.5), 0) / mass;
        const found = centreOf(toPicture(box, x, y, { width: 1, height: 1 }));
        expect(Math.hypot(found.x - centreOf(mark).x, found.y - centreOf(mark).y)).toBeLessThan(
          0.4,
        );
        expect((mass * box.step ** 2) / 96).toBeCloseTo(1, 0);
      },
    ),
  );
});

test('planes that are turned over equal those of a reversed look', async () => {
  await fc.assert(
    fc.property(side, side, (width, height) => {
      const data = new Uint8Array(width * height * 4).map((_, at) => (at * at) % 251);
      const [forwards, backwards] = [false, true].map((reversed) => {
        const planes = new Float32Array(3 * 96 * 64);
        const box = letterbox(whole({ width, height }), INPUT, reversed);
        resample({ data, width, height }, box, 114, planes);
        return planes;
      });
      turnOver(forwards);
      expect(forwards.findIndex((value, at) => Math.abs(value - backwards[at]) > 1e-4)).toBe(-1);
    }),
  );
});

test('an upright picture is laid on its side, and the rest is padding', () => {
  const picture = { width: 32, height: 96, data: new Uint8Array(32 * 96 * 4).fill(255) };
  const planes = new Float32Array(3 * 96 * 64);
  const box = letterbox(whole(picture), INPUT);
  resample(picture, box, 51, planes);
  expect(planes.filter((value) => value === 1)).toHaveLength(3 * 32 * 96);
  expect(planes[0]).toBeCloseTo(0.2);
  expect(toPicture(box, 48, 32, { width: 20, height: 10 })).toEqual({
    x: 11,
    y: 38,
    width: 10,
    height: 20,
  });
});
