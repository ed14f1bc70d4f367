import * as v from 'valibot';
import { VERDICTS } from './findings.ts';
import { diseaseId, MARKS } from './manifest.ts';

// The stored records. An archive's records must pass these schemas before any is restored.

// Ids become file names in exports.
const id = v.pipe(v.string(), v.regex(/^[0-9a-z-]{1,64}$/));
const number = v.pipe(v.number(), v.finite());
const between = (low: number, high: number) => v.pipe(number, v.minValue(low), v.maxValue(high));
const whole = (low: number, high: number) => v.pipe(between(low, high), v.integer());
/** Milliseconds since 1970. */
const time = whole(0, 1e14);
const texts = v.array(v.string());

const rect = { x: number, y: number, width: number, height: number };
const box = { disease: diseaseId, ...rect };

const tracked = {
  id,
  /** When it went into the bin. */
  deletedAt: v.nullable(time),
  /** For each field that was ever changed, each writer's latest edit; see `tracking.ts`. */
  edits: v.record(v.string(), texts),
  /** Values that lost to another phone's edit of the same field. */
  setAside: v.array(v.object({ field: v.string(), edit: v.string(), value: v.unknown() })),
};

export const MOST = { rows: 999, treesPerRow: 9999, trees: 200, shoots: 20, leaves: 100 } as const;

export const blockSchema = v.object({
  ...tracked,
  orchard: v.string(),
  name: v.string(),
  cultivar: v.string(),
  rows: whole(1, MOST.rows),
  treesPerRow: whole(1, MOST.treesPerRow),
});

const thresholdSchema = v.object({
  disease: diseaseId,
  /** What is counted as diseased or not. */
  unit: v.picklist(['leaf', 'shoot']),
  share: between(0, 1),
  /** Null for one that the user set. */
  source: v.nullable(v.string()),
});

const protocolSchema = v.object({
  /** A built-in protocol's id, or `own`. */
  id: v.string(),
  trees: whole(1, MOST.trees),
  shoots: whole(1, MOST.shoots),
  leaves: whole(1, MOST.leaves),
  thresholds: v.array(thresholdSchema),
});

export const inspectionSchema = v.object({
  ...tracked,
  blockId: id,
  startedAt: time,
  finishedAt: v.nullable(time),
  observer: v.string(),
  /** A BBCH code, or empty. */
  stage: v.string(),
  notes: v.string(),
  action: v.string(),
  /** A calendar day, such as 2027-06-30. */
  followUp: v.nullable(v.pipe(v.string(), v.isoDate())),
  /** A survey has a protocol; a spot check has none. */
  protocol: v.nullable(protocolSchema),
  /** Where each of a survey's trees stands. */
  stops: v.array(v.object({ row: whole(1, MOST.rows), tree: whole(1, MOST.treesPerRow) })),
});

export const PHOTO_TYPES = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
} as const;
export type PhotoType = keyof typeof PHOTO_TYPES;

export const scanSchema = v.object({
  ...tracked,
  takenAt: time,
  /** When it entered the app, which for a gallery photo is later. One tap's leaves share it. */
  addedAt: time,
  inspectionId: v.nullable(id),
  /** Its place in a survey's sample, from 1. Only leaves with a place enter incidence. */
  slot: v.nullable(
    v.object({
      tree: whole(1, MOST.trees),
      shoot: whole(1, MOST.shoots),
      leaf: whole(1, MOST.leaves),
    }),
  ),
  /** Null for a leaf judged by eye. It stays when the photo's bytes are freed. */
  photo: v.nullable(
    v.object({
      width: whole(1, 1e6),
      height: whole(1, 1e6),
      type: v.picklist(Object.keys(PHOTO_TYPES) as PhotoType[]),
      origin: v.picklist(['camera', 'gallery', 'drawing']),
    }),
  ),
  /** The diseases of the model in use, and what a box marks. It outlives that model. */
  sought: v.record(diseaseId, v.picklist(MARKS)),
  /** The model's own output, which no correction changes. */
  analysis: v.nullable(
    v.object({
      model: v.string(),
      backend: v.string(),
      milliseconds: number,
      verdict: v.picklist(VERDICTS),
      diseases: v.array(v.object({ id: diseaseId, score: number })),
      boxes: v.array(v.object({ ...box, score: number })),
      possible: texts,
      crowded: v.boolean(),
      /** For each named disease, a grid over `rect`: a digit a cell, row by row, 9 the hottest. */
      heat: v.array(
        v.object({
          ...box,
          columns: whole(1, 160),
          cells: v.pipe(v.string(), v.regex(/^\d{1,25600}$/)),
        }),
      ),
    }),
  ),
  /** The scout's word, which outranks the model's. */
  review: v.nullable(
    v.object({
      diseases: v.array(diseaseId),
      boxes: v.array(v.object(box)),
      somethingElse: v.boolean(),
    }),
  ),
  /** A Horsfall-Barratt grade. */
  severity: v.nullable(whole(0, 11)),
  side: v.nullable(v.picklist(['upper', 'lower'])),
  note: v.string(),
  position: v.nullable(
    v.object({
      latitude: between(-90, 90),
      longitude: between(-180, 180),
      /** Metres. */
      accuracy: v.nullable(between(0, 1e8)),
    }),
  ),
});

export type Block = v.InferOutput<typeof blockSchema>;
export type Inspection = v.InferOutput<typeof inspectionSchema>;
export type Scan = v.InferOutput<typeof scanSchema>;
export type Protocol = v.InferOutput<typeof protocolSchema>;
export type Threshold = v.InferOutput<typeof thresholdSchema>;
export type Tracked = Pick<Block, keyof typeof tracked>;
export type Slot = NonNullable<Scan['slot']>;
export type Analysis = NonNullable<Scan['analysis']>;
export type Heat = Analysis['heat'][number];
export type Review = NonNullable<Scan['review']>;
export type Position = NonNullable<Scan['position']>;
export type Stop = Inspection['stops'][number];

export interface Records {
  blocks: Block[];
  inspections: Inspection[];
  scans: Scan[];
}

/** A scan's pictures. ArrayBuffers, because WebKit fails to store a Blob. */
export interface Pictures {
  photo: ArrayBuffer | undefined;
  thumbnail: ArrayBuffer | undefined;
}

export interface ScanInPlace {
  scan: Scan;
  inspection: Inspection | undefined;
  block: Block | undefined;
}
