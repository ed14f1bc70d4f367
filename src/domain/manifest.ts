import * as v from 'valibot';

/** Raise it only with code that still reads the older manifests: users keep their model files. */
export const MANIFEST_FORMAT = 1;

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
const side = v.pipe(whole(32, 1280), v.multipleOf(32));
const ids = v.pipe(
  v.array(diseaseId),
  v.maxLength(100),
  v.check((all) => new Set(all).size === all.length),
);

const fileSchema = v.object({
  name: text,
  bytes: number,
  sha256: v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/)),
  /** What this file must answer for `testPicture`. */
  knownAnswer: v.object({ labelLogits: v.array(number), bestLogit: number, tolerance: share }),
});

const diseaseSchema = v.object({
  id: diseaseId,
  /** What one box marks. */
  marks: v.picklist(MARKS),
  /** The score from which the disease is named. */
  threshold: share,
  /** Once it is named, the score from which each further box is shown. */
  boxThreshold: share,
});

/** All that the app knows of a model. `docs/formats.md` describes the file. */
export const manifestSchema = v.pipe(
  v.object({
    format: v.literal(MANIFEST_FORMAT),
    name: text,
    version: text,
    input: v.object({ width: side, height: side, padding: whole(0, 255) }),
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
    files: v.object({
      float: fileSchema,
      slim: v.optional(fileSchema),
      int8: v.optional(fileSchema),
    }),
    /** Rectangles to paint in order: x, y, width, height, red, green, blue. */
    testPicture: v.pipe(v.array(v.pipe(v.array(whole(0, 1280)), v.length(7))), v.maxLength(100)),
  }),
  v.forward(
    v.check(({ diseases, classes, labels }) =>
      diseases.every(({ id }, index) => classes[index] === id && labels[index] === id),
    ),
    ['diseases'],
  ),
);

export type Manifest = v.InferOutput<typeof manifestSchema>;
export type ModelFile = v.InferOutput<typeof fileSchema>;
export type DiseaseModel = v.InferOutput<typeof diseaseSchema>;

/** A model as one file brings it: the manifest, and its graphs by their hashes. */
export interface ModelPack {
  manifest: Manifest;
  graphs: Map<string, Uint8Array<ArrayBuffer>>;
}
