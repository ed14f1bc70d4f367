import {
  type Findings,
  type Flaw,
  type LeafFindings,
  type ScoredBox,
  summedUp,
} from '../domain/findings.ts';
import { area, roundedToPixels } from '../domain/geometry.ts';
import type { Manifest, Pass } from '../domain/manifest.ts';
import { overlapOfSmaller } from './leaves.ts';
import { measured } from './opinion.ts';
import type { LeafSight, Sight } from './sight.ts';
import { areRivals, byScore, labelScore, type Weighed, type Weights, weigh } from './weigh.ts';

/** A confusable disease is offered from this share of the named one's score. */
const CLOSE = 0.5;
/** An unsure leaf's likeliest disease is offered from this share of its threshold. */
const WORTH_A_GUESS = 0.3;
/** Past this share of the queries, lesions compete for them and some go unboxed. */
const CROWDED = 0.4;
/** In a crowd each look picks other lesions, so their pooled scores sink. Faint ones count too. */
const FAINT = 0.05;
/** A box is a repeat when this share of the smaller of it and a better one is in both. */
const REPEAT = 0.7;

type Answer = Pick<
  LeafFindings,
  'verdict' | 'diseases' | 'possible' | 'crowded' | 'guess' | 'flaw'
> & {
  boxes: ScoredBox[];
};

/** One box a lesion or leaf, and at least one for each disease that keeps its name. */
function boxesToShow(named: Weighed[]): ScoredBox[] {
  const shown: (ScoredBox & { kind: string })[] = [];
  const offered = named.flatMap(({ id, marks, boxes, boxThreshold }) =>
    boxes
      .filter((box, rank) => rank === 0 || box.score >= boxThreshold)
      // A leaf can have several diseases, but a spot has one cause.
      .map((box) => ({ ...box, kind: marks === 'leaf' ? id : marks })),
  );
  for (const box of offered.sort(byScore)) {
    const repeats = (other: (typeof shown)[number]): boolean =>
      other.kind === box.kind && overlapOfSmaller(box, other) > REPEAT;
    if (!shown.some(repeats)) shown.push(box);
  }
  return shown.map(({ kind: _, ...box }) => box);
}

function answerFor(
  model: Pass,
  { diseases, isLookAlike, isSuspect }: Weights,
  flaw?: Flaw,
): Answer {
  const rivalsOf = (disease: Weighed): Weighed[] =>
    diseases.filter((other) => areRivals(model, disease, other));
  const passes = ({ score, threshold }: Weighed): boolean => !isLookAlike && score >= threshold;
  const likely = diseases.filter(
    (disease) =>
      passes(disease) &&
      !rivalsOf(disease).some((rival) => passes(rival) && rival.score > disease.score),
  );
  const boxes = boxesToShow(likely);
  const named = likely.filter(({ id }) => boxes.some((box) => box.disease === id));
  if (named.length === 0) {
    const nothing = { diseases: [], boxes: [], possible: [], crowded: false };
    if (!isLookAlike && !isSuspect && !flaw) return { verdict: 'clean', ...nothing };
    const guess = diseases.find(({ score, threshold }) => score >= WORTH_A_GUESS * threshold);
    return { verdict: 'unsure', ...nothing, guess: guess?.id ?? null, ...(flaw && { flaw }) };
  }
  const lesions = named.flatMap((disease) => (disease.marks === 'leaf' ? [] : disease.boxes));
  return {
    verdict: 'diseased',
    diseases: named.map(({ id, score }) => ({ id, score })),
    boxes,
    possible: named.flatMap((disease) =>
      rivalsOf(disease)
        .filter((rival) => rival.score >= CLOSE * disease.score)
        .map(({ id }) => id),
    ),
    crowded: lesions.filter(({ score }) => score >= FAINT).length >= CROWDED * model.queries,
  };
}

/** The leaves of a sight that are leaves indeed, each with its answer. */
export function judgeEach(manifest: Manifest, sight: Sight): (Answer & { seen: LeafSight })[] {
  return sight.leaves.flatMap((seen) => {
    const weights = weigh(manifest, sight, seen);
    if (weights.isNoLeaf) return [];
    return { ...answerFor(manifest.passes[sight.pass], weights, seen.flaw), seen };
  });
}

function sizeOf({ rect, opinion }: LeafSight): Pick<LeafFindings, 'area' | 'affected'> {
  const outlined = opinion && measured(opinion);
  return {
    // With no outline, a leaf is taken for an ellipse.
    area: Math.round(outlined?.area ?? (Math.PI / 4) * area(rect)),
    affected: outlined ? Math.round(outlined.affected * 1e4) / 1e4 : null,
  };
}

/** The one rule for the verdict, shared by the live view, stills, the command line and the report. */
export function judge(manifest: Manifest, sight: Sight): Findings {
  const judged = judgeEach(manifest, sight);
  const leaves = judged.map(({ seen, boxes: _, ...answer }) => ({
    ...roundedToPixels(seen.rect),
    ...sizeOf(seen),
    ...answer,
    // A flaw hides damage from the mask too.
    ...(answer.flaw && { affected: null }),
  }));
  const boxes: ScoredBox[] = [];
  for (const [leaf, { boxes: own }] of judged.entries()) {
    // Where two leaves' boxes overlap, both have seen the lesions there.
    const isNew = (box: ScoredBox, rank: number): boolean =>
      own.findIndex(({ disease }) => disease === box.disease) === rank ||
      !boxes.some((x) => x.disease === box.disease && overlapOfSmaller(x, box) > REPEAT);
    boxes.push(...own.filter(isNew).map((box) => ({ ...box, leaf })));
  }
  const findings = summedUp(leaves, boxes.sort(byScore));
  const isFar = labelScore(manifest.passes[sight.pass], sight.leaves[0]!, 'too_far') >= 0.5;
  return leaves.length === 0 && isFar ? { ...findings, far: true } : findings;
}
