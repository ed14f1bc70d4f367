import type { LeafFindings } from '../domain/findings.ts';
import { intersection, type Rect, roundedToPixels, type Size, whole } from '../domain/geometry.ts';
import type { Manifest, Pass, PassName } from '../domain/manifest.ts';
import { flawIn, middleOf } from './flaws.ts';
import { widened } from './leaves.ts';
import type { Letterbox } from './letterbox.ts';
import type { LeafSight } from './sight.ts';
import { judgeEach } from './verdict.ts';

/** A picture that a backend holds, ready to run the network on any part of it. */
export interface Subject extends Size {
  run(box: Letterbox): Promise<Float32Array>;
}

export interface Measurable extends Subject {
  /** The input that a look makes, to measure or for a network that runs elsewhere. */
  sample(box: Letterbox, padding: number): Promise<Float32Array>;
}

/** What a look at one leaf among others takes in on each side of it. */
export const SHOOT_MARGIN = 0.12;
/** A disease that is named with less than this score is worth asking about again. */
const SURE = 0.7;

export const near = (leaf: Rect, margin: number, picture: Size): Rect =>
  roundedToPixels(intersection(widened(leaf, margin), whole(picture)));

/** Undefined for what is no leaf. */
export const answerOf = (manifest: Manifest, pass: PassName, leaf: LeafSight) =>
  judgeEach(manifest, { pass, leaves: [leaf] })[0];

export const isDoubtful = ({
  verdict,
  diseases,
}: Pick<LeafFindings, 'verdict' | 'diseases'>): boolean =>
  verdict === 'unsure' || diseases.some(({ score }) => score < SURE);

/** Leaves behind the main one are often soft in a good photo, so they count only in a poor one. */
export async function withFlaws(
  { input }: Pass,
  subject: Measurable,
  leaves: LeafSight[],
): Promise<LeafSight[]> {
  const measured: LeafSight[] = [];
  for (const leaf of leaves) {
    const flaw = flawIn(await subject.sample(middleOf(leaf.rect), input.padding));
    if (!flaw && leaf === leaves[0]) return leaves;
    measured.push({ ...leaf, flaw });
  }
  return measured;
}
