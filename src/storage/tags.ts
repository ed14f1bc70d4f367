import type { Block, Inspection, Scan } from '../domain/records.ts';
import { awaitsReview, outcomeOf } from '../domain/scans.ts';
import { isLive } from '../domain/tracking.ts';

// Tags are stored, so a change to them needs a migration.

export type ReviewState = 'waiting' | 'reviewed';

export const TAG = {
  live: 'live',
  binned: 'binned',
  /** In history, which leaves out the clean leaves that were only tapped. */
  listed: 'listed',
  noted: 'noted',
  placed: 'placed',
  unfiled: 'unfiled',
  block: (id: string) => `block:${id}`,
  inspection: (id: string) => `inspection:${id}`,
  disease: (id: string) => `disease:${id}`,
  review: (state: ReviewState) => `review:${state}`,
};

function scanTags(scan: Scan): (string | false)[] {
  const outcome = outcomeOf(scan);
  return [
    scan.inspectionId ? TAG.inspection(scan.inspectionId) : TAG.unfiled,
    (scan.photo !== null || outcome.verdict !== 'clean' || scan.note !== '') && TAG.listed,
    scan.note !== '' && TAG.noted,
    scan.position !== null && TAG.placed,
    awaitsReview(scan) && TAG.review('waiting'),
    outcome.confirmed && TAG.review('reviewed'),
    ...outcome.diseases.map(({ id }) => TAG.disease(id)),
  ];
}

export function tagsOf(record: Block | Inspection | Scan): string[] {
  if (!isLive(record)) return [TAG.binned];
  if ('takenAt' in record) return [TAG.live, ...scanTags(record).filter((tag) => tag !== false)];
  return 'blockId' in record ? [TAG.live, TAG.block(record.blockId)] : [TAG.live];
}
