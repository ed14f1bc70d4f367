import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeTexts } from './merge-texts.ts';

test.each([
  ['one two', 'One two', 'one two three', 'One two three'],
  ['one two', 'one tw', 'zero one two', 'zero one tw'],
  ['one two', 'one 2', 'one II', 'one 2II'],
  ['🍎', '🍏', '🍎!', '🍏!'],
  ['', 'a', 'b', 'ab'],
])('%j, typed to %j here and %j there', (base, ours, theirs, both) => {
  expect(mergeTexts(base, ours, theirs)).toBe(both);
});

test('what two writers insert is all there, and so is the text between', async () => {
  const insertion = (letter) =>
    fc.tuple(fc.nat(20), fc.stringMatching(new RegExp(`^${letter}{0,5}$`)));
  await fc.assert(
    fc.property(fc.stringMatching(/^[ab]{0,20}$/), insertion('X'), insertion('Y'), (base, x, y) => {
      const [ours, theirs] = [x, y].map(([at, text]) => base.slice(0, at) + text + base.slice(at));
      const both = mergeTexts(base, ours, theirs);
      expect([both.replaceAll('Y', ''), both.replaceAll('X', '')]).toEqual([ours, theirs]);
    }),
  );
});
