import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { startOfWeek } from '../../domain/calendar.ts';
import { newScan } from '../../domain/scans.ts';
import { DAY } from '../../domain/summary.ts';
import { ENGLISH } from '../../locales/language.ts';
import { anInspection } from '../../testing/arbitraries.ts';
import { jobOf, shootVisit } from '../../testing/exports.ts';
import { widthOf, wrapped } from '../pdf/type.ts';
import { reportMessage } from './message.ts';
import { STYLES } from './sheets.ts';
import { weekReport } from './week-report.ts';

const WEEK = startOfWeek(new Date(2026, 5, 17).getTime());

async function messageOf(records) {
  const job = jobOf(records);
  const visits = await job.readVisits(job.inspections);
  const ofOrchard = { week: WEEK, blocks: job.blocks, visits, sender: '', seasonStartMonth: 1 };
  return reportMessage((await weekReport(ofOrchard, ENGLISH, job)).report, ENGLISH);
}

function sampled(daysIntoWeek: number) {
  const records = shootVisit();
  Object.assign(records.inspections[0], { startedAt: WEEK + daysIntoWeek * DAY, advice: 'Prune' });
  return records;
}

test('a count of shoots is reported in shoots, against its threshold @week', async () => {
  expect(await messageOf(sampled(0))).toBe(
    'Hill\nScouting report, Jun 15 – Jun 21 2026\n1 block, 1 over threshold\n\n' +
      '⚠️ North · Jun 15\nScab: 25% of shoots · Over the threshold of 9%\nAdvice: Prune',
  );
});

test('a quick look hides no earlier sample, which keeps its own date @week', async () => {
  const records = sampled(-5);
  const look = { ...anInspection(null), startedAt: WEEK + DAY };
  const photo = { width: 9, height: 9, type: 'image/jpeg', origin: 'camera' };
  records.inspections.push(look);
  records.scans.push(newScan(look.startedAt, { inspectionId: look.id, photo }));
  expect((await messageOf(records)).split('\n\n')[1]).toBe(
    '⚠️ North · Jun 16\nScab: 25% of shoots · Over the threshold of 9% · Sampled on Jun 10\n' +
      '1 leaf not yet confirmed',
  );
});

test('a few clean leaves are not reported as nothing found @week', async () => {
  const records = sampled(6);
  records.scans = records.scans.slice(1, 2);
  expect(await messageOf(records)).toContain('North · Jun 21\nToo few leaves to judge');
});

test('wrapping keeps every letter, within the width', async () => {
  const western = fc.string({ unit: fc.constantFrom(...'iW ä(.\n'), size: 'medium' });
  await fc.assert(
    fc.property(western, fc.integer({ min: 12, max: 200 }), (text, width) => {
      const lines = wrapped(text, STYLES.body, width);
      expect(lines.join('').replace(/\s/g, '')).toBe(text.replace(/\s/g, ''));
      for (const line of lines) expect(widthOf(line, STYLES.body)).toBeLessThanOrEqual(width);
    }),
  );
});
