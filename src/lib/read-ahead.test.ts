import { expect, test } from 'vitest';
import { readAhead } from './read-ahead.ts';

test('items come in order, with no more than the next one read', async () => {
  const asked = [];
  const double = async (item) => {
    asked.push(item);
    return 2 * item;
  };
  const seen = [];
  for await (const pair of readAhead([1, 2, 3], double)) seen.push([...pair, asked.length]);
  expect(seen).toEqual([
    [1, 2, 2],
    [2, 4, 3],
    [3, 6, 3],
  ]);
});

test('a failed read comes after the items before it', async () => {
  const reading = readAhead([1, 2, 3], async (item) =>
    item === 2 ? Promise.reject('lost') : item,
  );
  expect((await reading.next()).value).toEqual([1, 1]);
  await new Promise((resolve) => setTimeout(resolve));
  await expect(reading.next()).rejects.toBe('lost');
});
