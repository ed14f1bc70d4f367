import {
  type Findings,
  type LeafDetails,
  type LeafFindings,
  type Mask,
  type ScoredBox,
  summedUp,
} from '../domain/findings.ts';
import { isCounted, rectOf } from '../domain/leaves.ts';
import { patchesOf } from '../domain/masks.ts';
import { MODEL, soughtBy } from '../domain/model.ts';
import { byScore } from '../inference/weigh.ts';
import { SOUND, UNNAMED } from './examples.ts';
import type { Lessons } from './lessons.ts';
import { type Proposal, propose } from './propose.ts';

const SIMILAR_SHOWN = 3;
/** Only the built-in model gives features. */
const SOUGHT = soughtBy(MODEL);

function answered(leaf: LeafFindings, { label, score, similar }: Proposal): LeafFindings {
  const isNamed = label !== SOUND && label !== UNNAMED;
  return {
    ...leaf,
    verdict: isNamed ? 'diseased' : label === SOUND ? 'clean' : 'unsure',
    diseases: isNamed ? [{ id: label, score: Math.round(score * 1e4) / 1e4 }] : [],
    possible: [],
    crowded: leaf.crowded && isCounted(SOUGHT, label),
    guess: null,
    taught: {
      builtIn: { verdict: leaf.verdict, diseases: leaf.diseases },
      similar: similar
        .slice(0, SIMILAR_SHOWN)
        .map((each) => ({ scan: each.scan, leaf: each.leaf })),
    },
  };
}

/** A disease of spots takes over the leaf's spots, or else its damage. Any other marks the leaf. */
function boxesOf(leaf: LeafFindings, earlier: ScoredBox[], mask: Mask | undefined): ScoredBox[] {
  return leaf.diseases.flatMap(({ id, score }) => {
    const spots = earlier.filter((box) => isCounted(SOUGHT, box.disease));
    const lesions = spots.length > 0 || !mask ? spots : patchesOf(mask);
    const rects = isCounted(SOUGHT, id) ? lesions : [leaf];
    return rects.map((rect) => ({ disease: id, score, ...rectOf(rect) }));
  });
}

/** `findings` itself, unless the examples change a leaf's answer. `details` go with its leaves. */
export function taught<T extends Findings>(
  lessons: Lessons,
  findings: T,
  details: Partial<LeafDetails>[],
): T {
  const leaves = findings.leaves.map((leaf, index) => {
    const features = details[index]?.features;
    // No example can show what a poor photo hides.
    const proposal = features && !leaf.flaw && propose(lessons, leaf, features);
    return proposal ? answered(leaf, proposal) : leaf;
  });
  if (!leaves.some((leaf) => leaf.taught)) return findings;

  const { verdict, diseases, boxes, possible, crowded } = findings;
  const boxesOn = (leaf: LeafFindings, index: number): ScoredBox[] => {
    const earlier = boxes.filter((box) => (box.leaf ?? 0) === index);
    if (!leaf.taught) return earlier;
    return boxesOf(leaf, earlier, details[index]?.mask).map((box) => ({ ...box, leaf: index }));
  };
  return {
    ...findings,
    ...summedUp(leaves, leaves.flatMap(boxesOn).sort(byScore)),
    builtIn: { verdict, diseases, boxes, possible, crowded },
  };
}
