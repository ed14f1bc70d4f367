import { dayOf, startOfWeek } from '../domain/calendar.ts';
import { byName, nameKey } from '../domain/names.ts';
import type { Block } from '../domain/records.ts';
import { groupBy } from '../domain/tally.ts';
import { fileName } from '../files/file-name.ts';
import { type Progress, partOf } from '../files/job.ts';
import { reportMessage } from '../files/report/message.ts';
import { reportPdf } from '../files/report/pdf.ts';
import { weekPhotos } from '../files/report/photos.ts';
import { weekReport } from '../files/report/week-report.ts';
import type { Language } from '../locales/language.ts';
import { readScansOf } from '../storage/export-source.ts';
import {
  type Filter,
  readBlocks,
  readInspections,
  readPictures,
  readVisits,
  readVisitsOnDays,
} from '../storage/queries.ts';
import { settings } from './settings.ts';

/** Of a block: more than any season has. */
const MOST_VISITS = 100;

export interface Reportable {
  orchard: string;
  blocks: Block[];
  /** Those with a visit, newest first. */
  weeks: number[];
}

/** The orchards that a filter reaches, the one visited last first. A report takes whole visits. */
export async function readReportable(filter: Filter): Promise<Reportable[]> {
  const { orchard } = filter;
  // An orchard's name may be spelt in several ways.
  const visits = await readVisitsOnDays({ ...filter, orchard: undefined });
  const ofBlock = groupBy(visits, ({ blockId }) => blockId);
  const blocks = (await readBlocks()).filter(
    (block) =>
      (orchard === undefined || nameKey(block.orchard) === nameKey(orchard)) &&
      (!(filter.block || filter.inspection) || ofBlock.has(block.id)),
  );
  return [...groupBy(blocks, (block) => nameKey(block.orchard)).values()]
    .map((group) => {
      const weeks = group
        .flatMap(({ id }) => ofBlock.get(id) ?? [])
        .map((x) => startOfWeek(x.startedAt));
      return {
        orchard: group[0]!.orchard,
        blocks: group,
        weeks: [...new Set(weeks)].sort((a, b) => b - a),
      };
    })
    .filter(({ weeks }) => weeks.length > 0)
    .sort((a, b) => b.weeks[0]! - a.weeks[0]! || byName(a.orchard, b.orchard));
}

export interface MadeReport {
  file: File;
  message: string;
}

export async function makeReport(
  { orchard, blocks }: Reportable,
  week: number,
  sender: string,
  language: Language,
  progress: Progress,
): Promise<MadeReport> {
  const end = startOfWeek(week, 1);
  const inspections = [];
  for (const { id } of blocks) {
    const soFar = (await readInspections(id)).filter(({ startedAt }) => startedAt < end);
    inspections.push(...soFar.slice(0, MOST_VISITS).reverse());
  }
  const visits = await readVisits(inspections);
  const records = {
    week,
    blocks,
    visits,
    sender,
    seasonStartMonth: settings.get().seasonStartMonth,
  };
  const { report, ofWeek } = await weekReport(records, language, partOf(progress, 0, 0.1));
  const reader = { ...partOf(progress, 0.1, 0.7), language, readScansOf, readPictures };
  const pdf = await reportPdf(
    report,
    await weekPhotos(ofWeek, reader),
    language,
    partOf(progress, 0.7, 1),
  );
  const place = blocks.length === 1 ? [orchard, blocks[0]!.name] : [orchard];
  const name = fileName(place, 'pdf', dayOf(week));
  return {
    file: new File([pdf], name, { type: 'application/pdf' }),
    message: reportMessage(report, language),
  };
}
