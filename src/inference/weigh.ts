import type { ScoredBox } from '../domain/findings.ts';
import { area, roundedToPixels } from '../domain/geometry.ts';
import type { DiseaseModel, Manifest, Pass } from '../domain/manifest.ts';
import { sum } from '../domain/statistics.ts';
import { type Evidence, sigmoid } from './evidence.ts';
import { liesOn } from './leaves.ts';
import type { Opinion } from './opinion.ts';
import type { LeafSight, Sight } from './sight.ts';

/** How much of DMN-YOLO's score for a disease is from its photo head; the rest is its best box. */
const PHOTO_SHARE = 0.6;
/** How much of a score is the second opinion's, on a leaf that DMN-YOLO finds familiar. */
const SECOND_SHARE = 0.45;
/** It is much the better judge of which plant a leaf is. */
const PLANT_SHARE = 0.85;
/** With a second opinion, a leaf is not clean from this share of a disease's threshold. */
const NEARLY = 0.8;
/** From this score for another plant or no leaf, DMN-YOLO finds a leaf wholly strange. */
const STRANGE = 0.125;
/**
 * The second opinion sees a leaf through a blur that hides every lesion. So from these scores for no
 * leaf, DMN-YOLO alone keeps a leaf from being clean, and from being a leaf.
 */
const [HAZY, BLANK] = [0.9, 0.99];
/** Each further leaf is another chance of a false alarm, so its threshold is this much nearer 1. */
const FURTHER_LEAF = 0.35;
/** Beside a named disease another can make no sound leaf sick, so it needs this share of its threshold. */
const BESIDE = 0.75;
/** The weight of "none of them", when the diseases share out a leaf's damage. */
const UNNAMED = 0.15;
/** DMN-YOLO may box a lesion and misname it. The second opinion lends its name at this worth. */
const RENAMED = 0.4;

export interface Weighed extends DiseaseModel {
  score: number;
  /** Those on the leaf, best first. */
  boxes: ScoredBox[];
  /** Those on leaves that are not judged, or on no leaf. */
  strays: ScoredBox[];
}

/** A leaf's scores, each with the threshold that was calibrated for whatever judged it. */
export interface Weights {
  /** Likeliest first. */
  diseases: Weighed[];
  isNoLeaf: boolean;
  /** It is something that the model knows it cannot name. */
  isLookAlike: boolean;
  /** Something is wrong with it, though it may be too faint to name. */
  isSuspect: boolean;
}

export const labelScore = (model: Pass, evidence: Evidence, label: string): number =>
  sigmoid(evidence.labelLogits[model.labels.indexOf(label)] ?? Number.NEGATIVE_INFINITY);

export const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;

const rounded = (score: number): number => Math.round(score * 1e4) / 1e4;

const mixed = (own: number, second: number | undefined, share = SECOND_SHARE): number =>
  second === undefined ? own : own + (second - own) * share;

/** DMN-YOLO takes a stranger's apple leaf for another plant, and then knows little of it. 0 to 1. */
function strangenessOf(model: Pass, leaf: LeafSight): number {
  const doubt = Math.max(...['other_plant', 'no_leaf'].map((id) => labelScore(model, leaf, id)));
  return Math.min(1, doubt / STRANGE);
}

const secondShareOf = (model: Pass, leaf: LeafSight): number =>
  mixed(SECOND_SHARE, 1, strangenessOf(model, leaf));

export const areRivals = ({ confusable }: Pass, a: DiseaseModel, b: DiseaseModel): boolean =>
  a.id !== b.id && confusable.some((set) => set.includes(a.id) && set.includes(b.id));

/** On a strange leaf a second high score is doubt between two names, and no second disease. */
function easeSecondDiseases(model: Pass, leaf: LeafSight, diseases: Weighed[]): void {
  const named = diseases.filter(({ score, threshold }) => score >= threshold);
  if (named.length === 0) return;
  for (const disease of diseases) {
    if (!named.some((other) => areRivals(model, disease, other)))
      disease.threshold *= mixed(BESIDE, 1, strangenessOf(model, leaf));
  }
}

/** Sure that a leaf is damaged, the second opinion may still score each disease low. */
function secondScoreOf(model: Pass, { scores }: Opinion, disease: string): number {
  const { damaged = 0, other_damage = 0, [disease]: own = 0 } = scores;
  const all = sum(model.diseases.map(({ id }) => scores[id] ?? 0));
  return Math.max(own, (damaged * (1 - other_damage) * own) / (all + UNNAMED));
}

function weighDisease(model: Pass, leaf: LeafSight, disease: DiseaseModel): Weighed {
  const inPhoto = labelScore(model, leaf, disease.id);
  const second = leaf.opinion && secondScoreOf(model, leaf.opinion, disease.id);
  const column = model.classes.indexOf(disease.id);
  // The classes whose boxes are of the same kind. The last, past the diseases, is the leaf.
  const kin = model.classes.flatMap((_, index) =>
    ((model.diseases[index]?.marks ?? 'leaf') === 'leaf') === (disease.marks === 'leaf')
      ? index
      : [],
  );
  const [boxes, strays]: [ScoredBox[], ScoredBox[]] = [[], []];
  let best = 0;
  for (const { rect, scores } of leaf.candidates) {
    const [own, isOnLeaf] = [scores[column]!, liesOn(leaf.rect, rect)];
    const lent = RENAMED * (second ?? 0) * Math.max(...kin.map((index) => scores[index]!));
    const score = rounded(Math.max(own, lent) * Math.sqrt(mixed(inPhoto, second)));
    const box = { disease: disease.id, score, ...roundedToPixels(rect) };
    if (area(box) === 0) continue;
    (isOnLeaf ? boxes : strays).push(box);
    if (isOnLeaf) best = Math.max(best, own);
  }
  const alone = inPhoto ** PHOTO_SHARE * best ** (1 - PHOTO_SHARE);
  const score = mixed(alone, second, secondShareOf(model, leaf));
  return {
    ...disease,
    score: boxes.length ? rounded(score) : 0,
    boxes: boxes.sort(byScore),
    strays,
  };
}

export function weigh(manifest: Manifest, { pass, leaves }: Sight, leaf: LeafSight): Weights {
  const model = manifest.passes[pass];
  const own = (label: string): number => labelScore(model, leaf, label);
  const diseases = model.diseases.map((each) => weighDisease(model, leaf, each)).sort(byScore);
  const isNearlyNamed = (share: number): boolean =>
    diseases.some(({ score, threshold }) => score >= threshold * share);
  const [second, thresholds] = [leaf.opinion?.scores, manifest.secondOpinion?.thresholds];
  if (!second || !thresholds) {
    return {
      diseases,
      isNoLeaf: own('no_leaf') >= model.thresholds.noLeaf,
      isLookAlike: model.lookAlikes.some(({ id, threshold }) => own(id) >= threshold),
      isSuspect: isNearlyNamed(model.thresholds.unsure),
    };
  }
  const passes = (label: string, score: number, share?: number): boolean =>
    mixed(score, second[label], share) >= (thresholds[label] ?? 0.5);
  for (const disease of diseases) {
    const threshold = thresholds[disease.id] ?? disease.threshold;
    disease.threshold = leaf === leaves[0] ? threshold : mixed(threshold, 1, FURTHER_LEAF);
  }
  easeSecondDiseases(model, leaf, diseases);
  const share = secondShareOf(model, leaf);
  // A blur covers the main leaf too. A strange leaf beside it may score as high.
  const isBlank = [leaf, leaves[0]!].every((each) => labelScore(model, each, 'no_leaf') >= BLANK);
  const otherDamage = Math.max(own('grey_spot'), own('fire_blight'));
  const anyDamage = Math.max(otherDamage, ...model.diseases.map(({ id }) => own(id)));
  return {
    diseases,
    isNoLeaf: isBlank || passes('no_leaf', own('no_leaf'), share),
    isLookAlike:
      passes('other_plant', own('other_plant'), PLANT_SHARE) || passes('other_damage', otherDamage),
    isSuspect:
      passes('damaged', anyDamage, share) || isNearlyNamed(NEARLY) || own('no_leaf') >= HAZY,
  };
}

/** Every box that the pass scored, best first, for computing average precision. */
export function allBoxes(manifest: Manifest, sight: Sight): ScoredBox[] {
  const weighed = sight.leaves.map((leaf) => weigh(manifest, sight, leaf));
  const judged = weighed.filter(({ isNoLeaf }) => !isNoLeaf);
  const onLeaves = weighed.flatMap((weights) => {
    const place = weights.isNoLeaf ? {} : { leaf: judged.indexOf(weights) };
    return weights.diseases.flatMap(({ boxes }) => boxes.map((box) => ({ ...box, ...place })));
  });
  // The main leaf's looks are the widest.
  const strays = weighed[0]!.diseases
    .flatMap((disease) => disease.strays)
    .filter((box) => !sight.leaves.some(({ rect }) => liesOn(rect, box)));
  return [...onLeaves, ...strays].sort(byScore);
}
