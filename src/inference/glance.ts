import { type Rect, whole } from '../domain/geometry.ts';
import type { Manifest, Pass } from '../domain/manifest.ts';
import { type Evidence, pooled, readEvidence } from './evidence.ts';
import { allLeaves, mainLeaf, singleLeaves } from './leaves.ts';
import { letterbox } from './letterbox.ts';
import { answerOf, isDoubtful, type Measurable, near, SHOOT_MARGIN, withFlaws } from './looks.ts';
import type { LeafSight, Sight } from './sight.ts';
import { labelScore } from './weigh.ts';

/** Each closer look takes as long as the frame's own. */
const MOST_CLOSER_LOOKS = 2;
/** A crop says what ails a leaf, but the whole frame is the better judge of these. */
const OF_THE_FRAME = ['other_plant', 'too_far', 'no_leaf'];

const isOtherPlant = (model: Pass, frame: Evidence): boolean =>
  model.lookAlikes.some(
    ({ id, threshold }) => id === 'other_plant' && labelScore(model, frame, id) >= threshold,
  );

/** A look's labels speak of all that is in it, so one sick leaf casts doubt on those beside it. */
function inDoubt(manifest: Manifest, leaves: LeafSight[]): LeafSight[] {
  if (leaves.length === 1 || isOtherPlant(manifest.passes.live, leaves[0]!)) return [];
  return leaves.filter((leaf) => {
    const answer = answerOf(manifest, 'live', leaf);
    return answer && isDoubtful(answer);
  });
}

/** The live pass: one look at the whole frame, and a closer one where several leaves leave doubt. */
export async function glance(manifest: Manifest, subject: Measurable): Promise<Sight> {
  const model = manifest.passes.live;
  async function lookAt(region: Rect): Promise<Evidence> {
    const box = letterbox(region, model.input);
    return readEvidence(model, await subject.run(box), box, false);
  }
  const frame = await lookAt(whole(subject));
  const boxes = singleLeaves(model, frame, subject);
  const main = mainLeaf(boxes, subject) ?? whole(subject);
  const leaves = allLeaves(boxes, subject, main).map((rect) => ({ ...frame, rect }));
  for (const leaf of inDoubt(manifest, leaves).slice(0, MOST_CLOSER_LOOKS)) {
    const closer = await lookAt(near(leaf.rect, SHOOT_MARGIN, subject));
    leaf.candidates = pooled([frame, closer]).candidates;
    leaf.labelLogits = model.labels.map(
      (label, at) => (OF_THE_FRAME.includes(label) ? frame : closer).labelLogits[at]!,
    );
  }
  return { pass: 'live', leaves: await withFlaws(model, subject, leaves) };
}
