import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scan, text } from '../testing/arbitraries.ts';
import { newScan } from './scans.ts';
import { edited, merged } from './tracking.ts';

const edits = fc.array(
  fc.tuple(fc.oneof(fc.record({ note: text }), fc.record({ severity: fc.nat(11) })), fc.nat(1e9)),
  { maxLength: 4 },
);
const after = (record, changes, writer) =>
  changes.reduce((x, [change, now]) => edited(x, change, now, writer), record);

test('merging is the same in either order, changes nothing the second time, and loses no edit', async () => {
  await fc.assert(
    fc.property(scan, edits, edits, edits, (original, shared, onOne, onOther) => {
      const base = after(original, shared, 'one');
      const [one, other] = [after(base, onOne, 'one'), after(base, onOther, 'other')];
      const both = merged(one, other);
      expect(merged(other, one)).toEqual(both);
      for (const copy of [one, other, base, original, both])
        expect(merged(both, copy)).toEqual(both);
      for (const field of ['note', 'severity']) {
        const kept = [
          both[field],
          ...both.setAside.filter((x) => x.field === field).map((x) => x.value),
        ];
        for (const copy of [one, other])
          if (copy[field] !== base[field]) expect(kept).toContain(copy[field]);
      }
    }),
  );
});

test('an edit of an edit wins without conflict, even from a phone whose clock is behind', () => {
  const first = edited(newScan(1), { note: 'first' }, 9e11);
  const second = edited(first, { note: 'second' }, 1000, 'other');
  expect(merged(first, second)).toMatchObject({ note: 'second', setAside: [] });
});

test('a note saved at every keystroke keeps one edit', () => {
  const typed = after(
    newScan(1),
    ['a', 'ab', 'abc'].map((note) => [{ note }, 5]),
    'one',
  );
  expect(typed.edits.note).toHaveLength(1);
});
