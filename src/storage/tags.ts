import type { Kind, RecordTypes, Scan } from '../domain/records.ts';
import { awaitsReview, holdsPlace, isDrawing, outcomeOf } from '../domain/scans.ts';
import { isLive, openRivals, timePrefix } from '../domain/tracking.ts';

// Tags are stored, so a change to them needs a migration.

export type ReviewState = 'waiting' | 'reviewed';

export const TAG = {
  live: 'live',
  binned: 'binned',
  /** In history, which leaves out the clean leaves that were only tapped. */
  listed: 'listed',
  /** Listed, and counted as more than one leaf. */
  several: 'several',
  noted: 'noted',
  unfiled: 'unfiled',
  unanalysed: 'unanalysed',
  /** A photo with the scout's word on it, to be learnt from. */
  example: 'example',
  /** Its date was changed, so its id no longer tells it. */
  redated: 'redated',
  /** Another phone had a different value. */
  disputed: 'disputed',
  deletion: (deletedAt: number) => `deletion:${deletedAt}`,
  source: (hash: string) => `source:${hash}`,
  shoot: (inspection: string, tree: number, shoot: number) =>
    `shoot:${inspection}:${tree}:${shoot}`,
  tap: (inspection: string, phone: string, tap: number) =>
    `tap:${inspection}:${phone}:${String(tap).padStart(15, '0')}`,
  block: (id: string) => `block:${id}`,
  inspection: (id: string) => `inspection:${id}`,
  disease: (id: string) => `disease:${id}`,
  review: (state: ReviewState) => `review:${state}`,
};

export const isExample = (scan: Scan): boolean =>
  Boolean(scan.photo && scan.review) && !isDrawing(scan) && !scan.forgotten;

function scanTags(scan: Scan): (string | false | null | undefined)[] {
  const { id, inspectionId, slot, phone, tap, photo } = scan;
  const outcome = outcomeOf(scan);
  const isListed = photo !== null || outcome.verdict !== 'clean' || scan.note !== '';
  return [
    scan.inspectionId ? TAG.inspection(scan.inspectionId) : TAG.unfiled,
    isListed && TAG.listed,
    isListed && scan.count > 1 && TAG.several,
    (scan.note !== '' || Boolean(photo?.name)) && TAG.noted,
    photo && !scan.analysis && TAG.unanalysed,
    isExample(scan) && TAG.example,
    photo?.source ? TAG.source(photo.source) : null,
    !id.startsWith(timePrefix(scan.takenAt)) && TAG.redated,
    inspectionId && slot && holdsPlace(scan) && TAG.shoot(inspectionId, slot.tree, slot.shoot),
    inspectionId && tap !== null && TAG.tap(inspectionId, phone, tap),
    awaitsReview(scan) && TAG.review('waiting'),
    outcome.confirmed && TAG.review('reviewed'),
    ...outcome.diseases.map(({ id }) => TAG.disease(id)),
  ];
}

export function tagsOf(record: RecordTypes[Kind]): string[] {
  if (!isLive(record)) return [TAG.binned, TAG.deletion(record.deletedAt!)];
  const tags = [
    TAG.live,
    openRivals(record).length > 0 && TAG.disputed,
    'blockId' in record && TAG.block(record.blockId),
    ...('takenAt' in record ? scanTags(record) : []),
  ];
  return tags.filter((tag) => typeof tag === 'string');
}
