import * as v from 'valibot';
import { MANIFEST_FORMAT } from './manifest-upgrade.ts';

export const MARKS = ['spot', 'blotch', 'leaf'] as const;

/** It becomes a column's name, an object's key and a class in a data set. */
export const diseaseId = v.pipe(
  v.string(),
  v.regex(/^[\p{L}\p{N}][\p{L}\p{M}\p{N}_]{0,39}$/u),
  v.check((id) => !(id in Object.prototype)),
);

const number = v.pipe(v.number(), v.finite());
const whole = (low: number, high: number) =>
  v.pipe(number, v.integer(), v.minValue(low), v.maxValue(high));
const share = v.pipe(number, v.gtValue(0), v.maxValue(1));
const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(80));
const ids = v.pipe(
  v.array(diseaseId),
  v.maxLength(100),
  v.check((all) => new Set(all).size === all.length),
);

const hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/));
const stored = { name: text, bytes: number, sha256: hash };

const fileSchema = v.object({
  ...stored,
  /** What this graph must answer for `testPicture`. */
  knownAnswer: v.object({ labelLogits: v.array(number), bestLogit: number, tolerance: share }),
  // These two are for a graph that only a GPU runs.
  /** A graph for the CPU, which makes the findings of this one's output. */
  decoder: v.optional(v.object(stored)),
  /** This graph in half precision, which reads its weights out of this one's file. */
  half: v.optional(v.object(stored)),
});

/** Live frames and the second opinion run `int8` on the CPU, where there is one. */
const filesSchema = v.object({ float: fileSchema, int8: v.optional(fileSchema) });

const inputOf = (side: v.GenericSchema<number>) =>
  v.object({ width: side, height: side, padding: whole(0, 255) });

const diseaseSchema = v.object({
  id: diseaseId,
  /** What one box marks. */
  marks: v.picklist(MARKS),
  /** The score from which the disease is named. */
  threshold: share,
  /** Once it is named, the score from which each further box is shown. */
  boxThreshold: share,
});

/** One network and the thresholds that were calibrated for it. */
const passSchema = v.pipe(
  v.object({
    input: inputOf(v.pipe(whole(32, 1280), v.multipleOf(32))),
    queries: whole(1, 1000),
    heatStride: v.picklist([8, 16, 32]),
    classes: ids,
    labels: ids,
    diseases: v.pipe(v.array(diseaseSchema), v.nonEmpty()),
    /** Labels for things that the model knows it cannot name. */
    lookAlikes: v.array(v.object({ id: diseaseId, threshold: share })),
    /** Sets of diseases that a photo often cannot tell apart. */
    confusable: v.array(ids),
    thresholds: v.object({ unsure: share, noLeaf: share }),
    files: filesSchema,
  }),
  v.forward(
    v.check(({ diseases, classes, labels }) =>
      diseases.every(({ id }, index) => classes[index] === id && labels[index] === id),
    ),
    ['diseases'],
  ),
);

/** Heads of ours on a frozen backbone, which judge each leaf of a still. */
const secondOpinionSchema = v.object({
  input: inputOf(whole(14, 1280)),
  /** The output holds a logit for each, then the leaf's mask and the damage's, then the features. */
  labels: ids,
  maskStride: whole(1, 32),
  features: whole(1, 10_000),
  thresholds: v.record(v.string(), share),
  files: filesSchema,
  /** The weights that both graphs read. They are made from the published ones, never committed. */
  backbone: v.object(stored),
});

/** All that the app knows of a model. `docs/formats.md` describes the file. */
export const manifestSchema = v.object({
  format: v.literal(MANIFEST_FORMAT),
  name: text,
  version: text,
  passes: v.object({ still: passSchema, live: passSchema }),
  secondOpinion: v.optional(secondOpinionSchema),
  /** Rectangles to paint in order: x, y, width, height, red, green, blue. */
  testPicture: v.pipe(v.array(v.pipe(v.array(whole(0, 1280)), v.length(7))), v.maxLength(100)),
});

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type Pass = v.InferOutput<typeof passSchema>;
export type PassName = keyof Manifest['passes'];
export type SecondOpinion = v.InferOutput<typeof secondOpinionSchema>;
export type Input = Pass['input'];
export type StoredFile = SecondOpinion['backbone'];
export type ModelFile = v.InferOutput<typeof fileSchema>;
export type DiseaseModel = v.InferOutput<typeof diseaseSchema>;

/** A model as one file brings it: the manifest, and its graphs by their hashes. */
export interface ModelPack {
  manifest: Manifest;
  graphs: Map<string, Uint8Array<ArrayBuffer>>;
}
