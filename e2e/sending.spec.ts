import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/node';
import { entriesOf } from '../src/lib/zip.ts';
import { loadLanguage } from '../src/locales/language.ts';
import { onPath } from '../src/testing/programs.ts';
import { expect, test } from './support/test.ts';

const ADVICE = 'Open the canopy (rows 1–4) \\ mow, and look again in a week.';
const HILL_FARM = [
  { name: 'Quiet', visits: [{ weeksAgo: 2, leaves: { scab: 1 } }, {}] },
  {
    name: 'North',
    extra: { Treatment: 'B' },
    visits: [
      { weeksAgo: 4, leaves: { scab: 1 }, advice: 'Stale advice' },
      { weeksAgo: 2, leaves: { scab: 6, rust: 1 } },
      { leaves: { scab: 30, rust: 3 }, advice: ADVICE },
    ],
  },
  {
    name: '北区 Żabia',
    visits: [
      {
        leaves: { fire_blight: 20, unnamed: 2 },
        noted: [{ finding: 'hail', count: 7, scanId: null }],
        advice: '剪除病枝，并带出果园销毁；一周后复查（第 3 至 5 行）。',
      },
    ],
  },
  { name: 'Old Bramleys', visits: [{ weeksAgo: 2, leaves: { powdery_mildew: 4 } }] },
  { name: 'New planting' },
  { name: 'Neighbour', orchard: 'Valley Farm', visits: [{ weeksAgo: 3 }, { weeksAgo: 2 }, {}] },
];

/** 1,000 leaves. The detector plays no part, so it is kept from taking the processor. */
async function withOrchards(newPhone, options = {}, blocks = HILL_FARM) {
  const phone = await newPhone({ serviceWorkers: 'block', ...options });
  await phone.context.route('**/large/*', (route) => route.abort());
  await phone.inHarness((all) => harness.seedOrchard(all), blocks);
  return phone;
}

async function openExport(phone) {
  await phone.open();
  await phone.openData();
  await phone.tap('Export everything');
}

async function downloadReport(phone) {
  const downloading = phone.page.waitForEvent('download');
  await phone.tap('Download');
  const download = await downloading;
  const path = `${phone.folder}/${download.suggestedFilename()}`;
  await download.saveAs(path);
  expect(spawnSync('pdftoppm', ['-r', '10', path, path], { encoding: 'utf8' }).stderr).toBe('');
  const pages = execFileSync('pdftotext', ['-raw', path, '-'], { encoding: 'utf8' }).split('\f');
  return { path, pages: pages.slice(0, -1).map((page) => page.replace(/\s+/g, ' ')) };
}

const unspaced = (text: string) => text.replace(/\s/g, '');

test('every form is made from 1,000 leaves @durability', async ({ newPhone }) => {
  const phone = await withOrchards(newPhone);
  await openExport(phone);
  await expect(phone.page.getByRole('main').locator('.row:visible strong')).toHaveText([
    'Report',
    'Spreadsheet',
    'Map',
    'Send to a phone',
  ]);
  const textOf = async (format) => (await phone.exportAs(format)).text();
  const sheets = await readExcelFile((await phone.exportAs(/^Spreadsheet/)).path);
  expect(sheets.map(({ sheet, data }) => [sheet, data.length - 1])).toEqual([
    ['Visits', 10],
    ['Findings', 71],
    ['Leaves', 1000],
    ['Lesions', 1000],
  ]);
  for (const [format, rows] of [
    [/^CSV of visits/, 10],
    [/^CSV of leaves/, 1000],
    [/^CSV of lesions/, 1000],
    [/^Excel CSV of leaves/, 1000],
    [/^Excel CSV of lesions/, 1000],
  ]) {
    const { data } = Papa.parse(await textOf(format), { header: true, skipEmptyLines: true });
    expect(data, String(format)).toHaveLength(rows);
    expect(data.filter(({ Treatment }) => Treatment === 'B')).toHaveLength(0.3 * rows);
  }
  expect((await textOf(/^Map/)).match(/<Point>/g)).toHaveLength(100);
  expect(JSON.parse(await textOf(/^GeoJSON of trees/)).features).toHaveLength(100);
  expect(JSON.parse(await textOf(/^GeoJSON of leaves/)).features).toHaveLength(1000);
  expect((await textOf(/^Web page/)).match(/<h3>/g)).toHaveLength(10);
  for (const format of [/^COCO/, /^YOLO/, /^Pascal VOC/, /^Send to a phone/]) {
    const zip = new Blob([readFileSync((await phone.exportAs(format)).path)]);
    let photos = 0;
    for await (const [path] of entriesOf(zip, { entries: 99, bytes: 1e9 })) {
      if (/^(images|JPEGImages|photos)\//.test(path)) photos++;
    }
    expect(photos, String(format)).toBe(4);
  }
  await phone.tap(/^COCO/);
  await phone.sees('4 photos in the set.');
});

test('three taps give an orchard’s week, as a PDF in any language or as text @week', async ({
  newPhone,
}) => {
  test.skip(!onPath('pdftotext'), 'needs Poppler');
  const phone = await withOrchards(newPhone, {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await phone.open();
  await phone.tab('Orchard');
  await phone.tap(/^Hill Farm/, 'Report');
  const { path, pages } = await downloadReport(phone);
  expect(phone.taps).toBe(3);
  expect(path).toMatch(/leaf-scout-Hill-Farm-2026-06-15\.pdf$/);
  const inOrder = [
    'Hill Farm Scouting report, 15 Jun – 21 Jun 2026 5 blocks, 1 over threshold',
    'Block Date Finding Change Advice North Gala 17 Jun Scout 1',
    'Scab: 30% of leaves Over the threshold of 5% up from 6% Rust: 3% of leaves up from 1%',
    `${ADVICE} 北区 Żabia`,
    'Fire blight: 20% of leaves',
    'Hail × 7',
    'Unnamed damage × 2 剪除病枝',
    'Scab: none in 100 leaves down from 1%',
    'Not visited this week',
    'Old Bramleys Gala 3 Jun',
    'Not visited yet: New planting',
  ];
  const places = inOrder.map((text) => pages[0].indexOf(text));
  expect(places, pages[0]).not.toContain(-1);
  expect(places).toEqual(places.toSorted((a, b) => a - b));
  expect(pages.join()).toMatch(/Scab: % of leaves.*Photos Rust, 1 spot North · Row \d+, no\. \d+/);
  expect(pages.join()).not.toMatch(/Neighbour|Stale|Grade each|to review/);

  for (const code of ['de', 'es', 'zh']) {
    const { t, format } = await loadLanguage(code, []);
    await phone.tap('Report');
    if (code === 'de') await phone.field('Your name').fill('Scout 2');
    await phone.field('Language').selectOption(code);
    const [first] = (await downloadReport(phone)).pages;
    for (const text of [
      t.report.from('Scout 2'),
      t.report.found(t.diseaseName('scab'), t.shareOf.leaf(format.percent(0.3))),
      t.report.standings.over(format.percent(0.05)),
    ]) {
      expect(unspaced(first)).toContain(unspaced(text));
    }
  }

  await phone.tap('Report');
  await phone.field('Week').selectOption({ index: 1 });
  await phone.tap('Send as text');
  await phone.sees('Copied');
  const message = await phone.page.evaluate(() => navigator.clipboard.readText());
  expect(message).toMatch(/^Hill Farm\nScouting report, 1 Jun – 7 Jun 2026\nFrom Scout 2\n/);
  expect(message).toContain('North · 3 Jun\nScab: 6% of leaves · up from 1%');
  expect(message).not.toContain('30%');
});

test('advice longer than a page goes on, and none of it is lost @week @long', async ({
  newPhone,
}) => {
  test.skip(!onPath('pdftotext'), 'needs Poppler');
  const words = Array.from({ length: 700 }, (_, index) => `w${index}`);
  const blocks = [{ name: 'A'.repeat(60), visits: [{ advice: words.join(' ') }] }];
  const phone = await withOrchards(newPhone, {}, blocks);
  await openExport(phone);
  await phone.tap(/^Report/);
  const { pages } = await downloadReport(phone);
  expect(pages.length).toBeGreaterThan(2);
  expect(pages.join(' ').match(/\bw\d+/g)).toEqual(words);
});

test('an installed iPhone saves by its share sheet: cancelled, failed, then taken @durability', async ({
  newPhone,
}) => {
  const phone = await withOrchards(newPhone, {}, HILL_FARM.slice(0, 1));
  // A stand-in for iOS, which answers each share with the next of these.
  await phone.context.addInitScript(() => {
    const answers = ['AbortError', 'NotAllowedError'];
    window.shared = [];
    Object.assign(navigator, {
      standalone: true,
      canShare: () => true,
      async share({ files: [file] }) {
        const isTapped = navigator.userActivation.isActive;
        if (answers.length > 0) throw new DOMException('', answers.shift());
        window.shared.push({ isTapped, name: file.name, text: await file.text() });
      },
    });
  });
  const downloads = [];
  phone.page.on('download', (download) => downloads.push(download));
  await openExport(phone);
  await phone.tap(/^Map/);
  await phone.sees('Your file is ready');
  await expect(phone.button('Download')).toHaveCount(0);
  const place = await phone.placeOf('Save or send');

  await phone.tap('Save or send');
  await phone.sees('The file has not left this phone');
  await phone.tap('Save or send');
  await phone.sees('The share sheet failed');
  expect(await phone.placeOf('Save or send')).toEqual(place);
  await phone.tap('Save or send');
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
  expect(await phone.page.evaluate('shared')).toEqual([
    {
      isTapped: true,
      name: expect.stringMatching(/\.kml$/),
      text: expect.stringMatching(/<\/kml>\n$/),
    },
  ]);
  expect(downloads).toEqual([]);

  await phone.page.evaluate(() => Object.defineProperty(File.prototype, 'size', { value: 101e6 }));
  await phone.tap(/^Map/);
  await phone.sees('more than an iPhone can share');
  await expect(phone.button('Save or send')).toHaveCount(0);
});

test('a cancelled export offers no file, and one with nothing in it says why @long', async ({
  newPhone,
}) => {
  const phone = await withOrchards(newPhone, {}, HILL_FARM.slice(0, 1));
  let release: () => void;
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await phone.context.route('**/formats-*.js', (route) => held.then(() => route.continue()));
  await openExport(phone);
  await phone.tap(/^Spreadsheet/, 'Cancel');
  release();
  await phone.unfold('Advanced');
  await phone.tap(/^YOLO/);
  await phone.sees('A training set needs confirmed photos');
  await expect(phone.page.getByRole('dialog')).toHaveCount(0);
});

test('leaves selected in History are all that goes to another phone, and make no percentage @week', async ({
  newPhone,
}) => {
  const scout = await withOrchards(newPhone, {}, [HILL_FARM[1]]);
  await scout.open();
  await scout.tab('History');
  await scout.tap('Select');
  for (const row of [0, 1]) await scout.page.getByRole('checkbox').nth(row).check();
  await scout.tap('Export');
  await expect(scout.page.locator('header')).toHaveText('Export2 selected');
  const { path } = await scout.fetchFile(/^Send to a phone/);

  const office = await withOrchards(newPhone, {}, []);
  await office.open();
  expect(await office.restore(path)).toContain('1 visit and 2 leaves');
  await office.tab('Orchard');
  await expect(office.button(/North/)).toContainText('×');
  await expect(office.button(/North/)).not.toContainText('%');
});
