import { expect, test } from 'vitest';
import { MODEL } from '../domain/model.ts';
import { allLeaves, mainLeaf, singleLeaves } from './leaves.ts';

const model = MODEL.passes.still;
const PICTURE = { width: 100, height: 100 };
const BOTH = { x: 5, y: 20, width: 90, height: 60 };
const LEFT = { x: 5, y: 20, width: 50, height: 60 };
const RIGHT = { x: 55, y: 20, width: 40, height: 60 };
const IN_LEFT = { x: 10, y: 30, width: 30, height: 30 };

function leavesAmong(...boxes) {
  const candidates = boxes.map(([rect, score]) => ({
    rect,
    scores: model.classes.map((id) => (id === 'leaf' ? score : 0)),
  }));
  const single = singleLeaves(model, { candidates, labelLogits: [] }, PICTURE);
  return allLeaves(single, PICTURE, mainLeaf(single, PICTURE));
}

test('a box round two leaves gives way to theirs, if together they far outscore it', () => {
  expect(leavesAmong([BOTH, 0.35], [LEFT, 0.4], [RIGHT, 0.35])).toEqual([LEFT, RIGHT]);
  expect(leavesAmong([BOTH, 0.7], [LEFT, 0.3], [RIGHT, 0.3])).toEqual([BOTH]);
});

test('two boxes on one part of a leaf do not split it', () => {
  expect(leavesAmong([BOTH, 0.35], [LEFT, 0.4], [IN_LEFT, 0.35])).toEqual([BOTH]);
});
