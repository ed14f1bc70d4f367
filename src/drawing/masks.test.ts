import { expect, test } from 'vitest';
import { DAMAGED } from '../domain/masks.ts';
import { damageOf, outlineOf } from './masks.ts';

const ringsOf = (path: string) => path.split('M').length - 1;

test('an outline leaves out specks and pinholes, and keeps both parts of a leaf and its least lesion', () => {
  const cells = new Uint8Array(40 * 40);
  for (let row = 5; row < 35; row++) {
    cells.fill(1, 40 * row + 2, 40 * row + 20);
    cells.fill(1, 40 * row + 24, 40 * row + 30);
  }
  const [speck, pinhole, lesion] = [40 + 37, 40 * 10 + 10, 40 * 20 + 10];
  Object.assign(cells, { [speck]: 1, [pinhole]: 0, [lesion]: DAMAGED });
  const mask = { x: 0, y: 0, width: 400, height: 400, columns: 40, cells };
  expect([outlineOf(mask), damageOf(mask)].map(ringsOf)).toEqual([2, 1]);
});
