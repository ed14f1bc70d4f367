import * as v from 'valibot';
import { boxSchema, findingsSchema, type LeafDetails } from './findings.ts';
import type { Rect } from './geometry.ts';
import { diseaseId, MARKS } from './manifest.ts';
import { between, id, number, rect, share, time, whole } from './values.ts';

// The stored records. An archive's records must pass these schemas before any is restored.

const tracked = {
  id,
  /** When it went into the bin. */
  deletedAt: v.nullable(time),
  /** For each field that was ever changed, each writer's latest edit; see `tracking.ts`. */
  edits: v.record(v.string(), v.array(v.string())),
  /** Values that lost to another phone's edit of the same field, until someone settles it. */
  setAside: v.array(
    v.object({
      field: v.string(),
      edit: v.string(),
      value: v.unknown(),
      isSettled: v.optional(v.literal(true)),
    }),
  ),
};

export const MOST = { rows: 999, treesPerRow: 9999, trees: 200, shoots: 20, leaves: 100 } as const;

export const blockSchema = v.object({
  ...tracked,
  orchard: v.string(),
  name: v.string(),
  cultivar: v.string(),
  rows: whole(1, MOST.rows),
  treesPerRow: whole(1, MOST.treesPerRow),
  /** Further columns of an imported sheet, by heading. */
  extra: v.record(v.string(), v.string()),
});

const thresholdSchema = v.object({
  disease: diseaseId,
  /** What is counted as diseased or not. */
  unit: v.picklist(['leaf', 'shoot']),
  share,
  /** Null for one that the user set. */
  source: v.nullable(v.string()),
});

const protocolSchema = v.object({
  id: v.string(),
  /** Empty for the built-in name. */
  name: v.string(),
  trees: whole(1, MOST.trees),
  shoots: whole(1, MOST.shoots),
  leaves: whole(1, MOST.leaves),
  thresholds: v.array(thresholdSchema),
  /** The user's own findings that the sample counts. */
  findings: v.array(diseaseId),
});

/** One with a built-in protocol's id takes that one's place. */
const protocolRecordSchema = v.object({ ...protocolSchema.entries, ...tracked });

/** A finding that the user named. Its name is its `finding`, as words. */
const ownFindingSchema = v.object({ ...tracked, finding: diseaseId });

/** A place in a sample, from 1. */
const slotSchema = v.object({
  tree: whole(1, MOST.trees),
  shoot: whole(1, MOST.shoots),
  leaf: whole(1, MOST.leaves),
});

/** A leaf as it left a visit, or as it came back. */
const departureSchema = v.object({
  id,
  deletedAt: tracked.deletedAt,
  slot: v.nullable(slotSchema),
  edits: tracked.edits,
});

const amendmentSchema = v.object({
  at: time,
  by: v.string(),
  /** Of the inspection, or of one of its scans where `scan` is set. */
  field: v.string(),
  scan: v.nullable(id),
  leaf: v.nullable(slotSchema),
  before: v.unknown(),
});

export const inspectionSchema = v.object({
  ...tracked,
  blockId: id,
  /** The user may set it, for a visit that was kept on paper; `enteredAt` never changes. */
  startedAt: time,
  enteredAt: time,
  finishedAt: v.nullable(time),
  observer: v.string(),
  /** A BBCH code, or empty. */
  stage: v.string(),
  notes: v.string(),
  action: v.string(),
  advice: v.string(),
  /** A calendar day, such as 2027-06-30. */
  followUp: v.nullable(v.pipe(v.string(), v.isoDate())),
  /** A copy, so that the visit keeps the thresholds that it was judged by. Null in a quick look. */
  protocol: v.nullable(protocolSchema),
  /** Where each of a survey's trees stands. */
  stops: v.array(v.object({ row: whole(1, MOST.rows), tree: whole(1, MOST.treesPerRow) })),
  /** Findings beside the sample. */
  noted: v.array(v.object({ finding: diseaseId, count: whole(0, 1e9), scanId: v.nullable(id) })),
  /** Changes since it was finished. The list only grows. */
  amendments: v.array(amendmentSchema),
  departures: v.optional(v.array(departureSchema)),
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
  /** False where the photo's file gave no time, and nobody has set one. */
  isDated: v.boolean(),
  /** When it entered the app, which for a gallery photo is later. */
  addedAt: time,
  /** The phone that recorded it; empty before phones had ids. */
  phone: v.string(),
  /** Orders one phone's taps in a visit, whatever its clock does. Null if it was filed there later. */
  tap: v.nullable(time),
  inspectionId: v.nullable(id),
  /** Only leaves with a place enter incidence. */
  slot: v.nullable(slotSchema),
  /** The leaves that it stands for, at the places of one shoot from `slot` on. */
  count: whole(1, MOST.leaves),
  /** Null for a leaf judged by eye. It stays when the photo's bytes are freed. */
  photo: v.nullable(
    v.object({
      width: whole(1, 1e6),
      height: whole(1, 1e6),
      type: v.picklist(Object.keys(PHOTO_TYPES) as PhotoType[]),
      origin: v.picklist(['camera', 'gallery', 'drawing']),
      /** A gallery file's name, and the SHA-256 of that file as it came. */
      name: v.optional(v.string()),
      source: v.optional(v.string()),
    }),
  ),
  /** The diseases of the model in use, and what a box marks. It outlives that model. */
  sought: v.record(diseaseId, v.picklist(MARKS)),
  /** The model's own output, which no correction changes. */
  analysis: v.nullable(
    v.object({
      model: v.string(),
      /** Names the second opinion, where there was one. */
      secondOpinion: v.optional(v.string()),
      backend: v.string(),
      milliseconds: number,
      ...findingsSchema.entries,
      /** For each named disease, a grid over `rect`: a digit a cell, row by row, 9 the hottest. */
      heat: v.array(
        v.object({
          disease: diseaseId,
          ...rect,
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
      boxes: v.array(boxSchema),
      somethingElse: v.boolean(),
      crowded: v.boolean(),
      /** The word on each leaf, which the fields above sum up. If empty, they are about the main leaf. */
      leaves: v.array(
        v.object({
          ...rect,
          diseases: v.array(diseaseId),
          somethingElse: v.boolean(),
          /** The model's verdict, on a leaf of which the scout has said nothing yet. */
          unconfirmed: v.optional(v.picklist(['diseased', 'clean', 'unsure'])),
        }),
      ),
    }),
  ),
  /** A Horsfall-Barratt grade. */
  severity: v.nullable(whole(0, 11)),
  /** The scout's correction of each leaf's damaged share, in the order of the leaves. */
  affected: v.array(v.nullable(share)),
  /** Not to be learnt from. */
  forgotten: v.boolean(),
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
export type ProtocolRecord = v.InferOutput<typeof protocolRecordSchema>;
export type OwnFinding = v.InferOutput<typeof ownFindingSchema>;
export type Amendment = v.InferOutput<typeof amendmentSchema>;
export type Departure = v.InferOutput<typeof departureSchema>;
export type Threshold = v.InferOutput<typeof thresholdSchema>;
export type Tracked = Pick<Block, keyof typeof tracked>;
export type Slot = NonNullable<Scan['slot']>;
export type Analysis = NonNullable<Scan['analysis']>;
export type Heat = Analysis['heat'][number];
export type Review = NonNullable<Scan['review']>;
export type Position = NonNullable<Scan['position']>;
export type Stop = Inspection['stops'][number];

/** Holders come before what they hold. */
export const SCHEMAS = {
  findings: ownFindingSchema,
  protocols: protocolRecordSchema,
  blocks: blockSchema,
  inspections: inspectionSchema,
  scans: scanSchema,
};
export type Kind = keyof typeof SCHEMAS;
export const KINDS = Object.keys(SCHEMAS) as Kind[];
export type RecordTypes = { [K in Kind]: v.InferOutput<(typeof SCHEMAS)[K]> };
export type AllRecords = { [K in Kind]: RecordTypes[K][] };

export type Entry = { [K in Kind]: { kind: K; record: RecordTypes[K] } }[Kind];

/** A scan's visit, or a visit's block. */
export function holderOf(record: RecordTypes[Kind]): { kind: Kind; id: string } | undefined {
  if ('blockId' in record) return { kind: 'blocks', id: record.blockId };
  const id = 'inspectionId' in record && record.inspectionId;
  return id ? { kind: 'inspections', id } : undefined;
}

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

/** Each leaf repeats its rect, since details may be worked out long after the analysis. */
export interface Details {
  leaves: (Rect & Partial<LeafDetails>)[];
}

/** All that is stored beside a scan's record. */
export interface Attachments extends Partial<Pictures> {
  details?: Details | undefined;
}

export interface ScanInPlace {
  scan: Scan;
  inspection: Inspection | undefined;
  block: Block | undefined;
}
