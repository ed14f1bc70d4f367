import { statSync } from 'node:fs';
import { type Phone, withPhone } from '../../e2e/support/phone.ts';
import { backUpInParts } from '../../e2e/support/stores.ts';
import { browserMemory, clickUntil, round, timed } from './measure.ts';

const LEAVES_PER_VISIT = 40;
const PHOTO_BYTES = 300_000;
const FORMS = [
  'Report',
  'Spreadsheet',
  'Map',
  'Web page',
  'CSV of visits',
  'CSV of leaves',
  'CSV of lesions',
  'GeoJSON of trees',
  'GeoJSON of leaves',
];

/** Seconds, the longest task on the main thread, and how far the browser's memory rose. */
async function watched(phone: Phone, work: () => Promise<unknown>) {
  const longest = await phone.page.evaluateHandle(() => {
    const found = { ms: 0 };
    new PerformanceObserver((tasks) => {
      found.ms = Math.max(found.ms, ...tasks.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    return found;
  });
  const before = browserMemory();
  let peak = before;
  const sampling = setInterval(() => {
    peak = Math.max(peak, browserMemory());
  }, 500);
  const milliseconds = await timed(work).finally(() => clearInterval(sampling));
  return {
    seconds: round(milliseconds / 1000),
    longestTaskMs: Math.round((await longest.jsonValue()).ms),
    extraMemoryMB: peak - before,
  };
}

async function typeNote(phone: Phone): Promise<void> {
  const text = 'Hail in rows 3 to 5, mostly on the west side';
  await phone.field('Notes').pressSequentially(text);
  // The visit is finished, so its first saved key amends it.
  await phone.page
    .getByText(/Amended/)
    .first()
    .waitFor({ state: 'attached' });
}

async function* exportsOf(phone: Phone) {
  await phone.openData();
  const opening = () => clickUntil(phone.button('Export everything'), '.export-icon');
  yield { job: 'Open Export', ...(await watched(phone, opening)) };
  await phone.unfold('Advanced');
  const size = phone.page.locator('.file-name > :nth-child(2)');
  for (const job of FORMS) {
    const figures = await watched(phone, async () => {
      await phone.tap(new RegExp(`^${job}`));
      await size.waitFor({ timeout: 600_000 });
    });
    yield { job, ...figures, size: await size.innerText() };
    await phone.tap('Close');
  }
}

/** The hardest case: each leaf is a record of its own, with a position, and all are in one orchard. */
const jobsAt = (leaves: number, photoBytes: number, report: (figures: object) => void) =>
  withPhone({}, async (phone) => {
    await phone.inHarness((season) => harness.seedSeason(season), {
      surveys: leaves / LEAVES_PER_VISIT,
      blockCount: Math.ceil(leaves / 2000),
      photoBytes,
    });
    await phone.context.close();
    await (await phone.switchOn()).install();
    await phone.tab('Orchard');
    await phone.tap(/^Block/, /40 leaves/);
    report({ job: 'Type a note', ...(await watched(phone, () => typeNote(phone))) });
    if (!photoBytes) for await (const figures of exportsOf(phone)) report(figures);
    let parts: string[] = [];
    const backUp = await watched(phone, async () => {
      parts = await backUpInParts(phone);
    });
    const partsMB = parts.map((part) => Math.round(statSync(part).size / 1e6));
    report({ job: 'Back up', ...backUp, partsMB });
    await phone.context.close();
    const restore = await withPhone({}, async (other) =>
      watched(await other.install(), async () => {
        const answer = await other.restore(...parts);
        if (!answer.includes(`${leaves.toLocaleString('en')} leaves`)) throw new Error(answer);
      }),
    );
    report({ job: 'Restore', ...restore });
  });

/** It takes minutes, so each job's figures are printed as they come. */
const season =
  (leaves: number, photoBytes = 0) =>
  async () => {
    await jobsAt(leaves, photoBytes, (figures) => console.log(JSON.stringify(figures)));
    return { leaves, photoBytes };
  };

export const SEASONS = {
  photos: season(1000, PHOTO_BYTES),
  fortnight: season(24_000),
  season: season(240_000),
};
