import * as fc from 'fast-check';
import Papa from 'papaparse';
import readExcelFile from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import { DISEASES } from '../domain/model.ts';
import { newScan, seenByEye } from '../domain/scans.ts';
import { contentOf, entriesOf, writeZip } from '../lib/zip.ts';
import { loadLanguage } from '../locales/language.ts';
import { aBlock, anInspection, scans, text } from '../testing/arbitraries.ts';
import { buildLargeFile, exported, jobOf, rowsOf, shootVisit } from '../testing/exports.ts';
import { encoded } from './chunks.ts';
import { excelCsv, PLAIN_CSV, toCsv } from './csv.ts';
import { fileName } from './file-name.ts';
import { FORMATS } from './formats.ts';
import { leafTable } from './tables/leaves.ts';
import { CODES } from './tables/table.ts';
import { workbookFiles } from './tables/xlsx.ts';

async function joined(chunks) {
  return new Response(encoded(chunks)).arrayBuffer().then((bytes) => Buffer.from(bytes).toString());
}

const tableOf = (names: string[], ...pages) => ({
  headings: names.map((name) => ({ name, isShare: false })),
  pages: (async function* () {
    yield* pages;
  })(),
});

async function sheetsOf(workbook: Blob) {
  const sheets = await readExcelFile(workbook, { trim: false });
  return Object.fromEntries(
    sheets.map(({ sheet, data: [names, ...rows] }) => [
      sheet,
      rows.map((row) => Object.fromEntries(names.map((name, at) => [name, row[at]]))),
    ]),
  );
}

test.each([
  ['plain', PLAIN_CSV, ',', '.'],
  ['English Excel', excelCsv('en-GB'), ',', '.'],
  ['German Excel', excelCsv('de-DE'), ';', ','],
])(
  '%s CSV keeps text as text and numbers as numbers @durability',
  async (_, dialect, delimiter, point) => {
    await fc.assert(
      fc.property(scans, async (all) => {
        const csv = await joined(toCsv(leafTable(jobOf({ scans: all }), CODES), dialect));
        const options = { header: true, delimiter, newline: '\r\n', skipEmptyLines: true };
        const { data } = Papa.parse(csv, options);
        expect(data).toHaveLength(all.length);
        for (const [index, scan] of all.entries()) {
          expect(data[index].note).not.toMatch(/^[=+\-@\t\r]/);
          expect([scan.note, `'${scan.note}`]).toContain(data[index].note);
          expect(Number(data[index].latitude.replace(point, '.'))).toBe(scan.position.latitude);
        }
      }),
    );
  },
);

test('only the Excel CSV starts with a byte-order mark', async () => {
  const csv = (dialect) => joined(toCsv(tableOf(['a', 'b'], [], [[-1.5, '=1+1\nx']]), dialect));
  expect(await csv(PLAIN_CSV)).toBe('a,b\r\n-1.5,"\'=1+1\nx"\r\n');
  expect(await csv(excelCsv('es-ES'))).toBe('\uFEFFa;b\r\n-1,5;"\'=1+1\nx"\r\n');
});

test('the lesion table has a row for each box, and one for each clean leaf', async () => {
  await fc.assert(
    fc.property(scans, async (all) => {
      const expected = all.reduce((total, x) => total + Math.max(1, x.review.boxes.length), 0);
      expect(await rowsOf('lesions', jobOf({ scans: all }))).toHaveLength(expected);
    }),
  );
});

test("plain CSV begins with version 1's columns, whatever the app's language", async () => {
  const job = jobOf(shootVisit(), await loadLanguage('de', []));
  const shared =
    'scan_id,time,orchard,block,cultivar,inspection_id,inspection_kind,observer,bbch,in_sample,row,tree,sample_tree,shoot,leaf,source,verdict,confirmed';
  const boxes = DISEASES.map((id) => `${id}_boxes`).join();
  expect(await (await exported('leaves', job)).text()).toMatch(
    `${shared},diseases,${boxes},more_than_boxed,severity,side,note,latitude,longitude,accuracy_m,model,model_verdict,model_diseases,`,
  );
  expect(await (await exported('lesions', job)).text()).toMatch(
    `${shared},disease,score,x,y,width,height,photo_width,photo_height\r\n`,
  );
});

test('a run of clean leaves gives a row for each, with an id and a place of its own', async () => {
  const rows = await rowsOf('leaves', jobOf(shootVisit()));
  expect(rows).toHaveLength(400);
  expect(new Set(rows.map((row) => row.scan_id)).size).toBe(400);
  expect(new Set(rows.map((x) => `${x.sample_tree}/${x.shoot}/${x.leaf}`)).size).toBe(400);
  expect(rows.filter((row) => row.scab_found === '1')).toHaveLength(10);
});

test('each leaf of a photo has its own row and share affected, apart from the grade', async () => {
  const leaf = (x, affected, diseases) => ({
    ...{ x, y: 0, width: 90, height: 90, area: 5000, affected, possible: [], crowded: false },
    ...{ verdict: diseases.length > 0 ? 'diseased' : 'clean', diseases },
  });
  const rust = [{ id: 'rust', score: 0.9 }];
  const leaves = [leaf(0, 0.04, rust), leaf(100, 0.002, []), leaf(200, 0, rust)];
  const boxes = [0, 2].map((at) => ({ ...leaves[at], disease: 'rust', score: 0.9, leaf: at }));
  const scan = newScan(1, {
    photo: { width: 300, height: 90, type: 'image/jpeg', origin: 'camera' },
    analysis: { model: 'm', verdict: 'diseased', diseases: rust, boxes, leaves, crowded: false },
    affected: [0.1],
    severity: 2,
  });
  expect(await rowsOf('leaves', jobOf({ scans: [scan] }))).toMatchObject([
    { diseases: 'rust', affected: '0.1', model_affected: '0.04', severity: '2', rust_boxes: '1' },
    { verdict: 'clean', model_verdict: 'clean', affected: '0.002', severity: '', rust_boxes: '0' },
    { diseases: 'rust', affected: '', photo_id: scan.id },
  ]);
});

test("a visit's row has own findings, the block's extra columns and amendments @week", async () => {
  const records = shootVisit();
  const [visit] = records.inspections;
  records.blocks = [{ ...aBlock, extra: { Treatment: '=B', block: 'II', constructor: 'x' } }];
  records.scans[0].review = seenByEye(['scab', 'fire_blight']);
  visit.noted = [{ finding: 'hail', count: 7, scanId: null }];
  visit.amendments = [{ at: 5, by: 'Ana', field: 'notes', scan: null, leaf: null, before: 'a' }];
  records.inspections.push({ ...anInspection(null), advice: 'Prune' });
  const extra = { Treatment: "'=B", block: 'North', block_2: 'II', constructor: 'x' };
  expect(await rowsOf('visits', jobOf(records))).toMatchObject([
    {
      ...{ ...extra, leaves: '400', diseases: 'scab fire_blight hail', over_threshold: 'scab' },
      ...{ scab_incidence: '0.25', scab_unit: 'shoot', scab_standing: 'over', scab_leaves: '10' },
      ...{ fire_blight_incidence: '0.0025', fire_blight_unit: 'leaf', hail_noted: '7' },
      ...{ amendments: '1', amended_by: 'Ana' },
    },
    { inspection_kind: 'spot_check', advice: 'Prune', scab_incidence: '', leaves: '0' },
  ]);
  const [first, second] = await rowsOf('leaves', jobOf(records));
  expect(first).toMatchObject({ ...extra, fire_blight_found: '1' });
  expect(second).toMatchObject({ ...extra, fire_blight_found: '0' });
  const { Amendments } = await sheetsOf(await exported('xlsx', jobOf(records)));
  expect(Amendments).toMatchObject([{ 'Amended by': 'Ana', Amendment: 'Notes, was: a' }]);
});

test("the workbook gives a shoot count in shoots, in the user's language @durability", async () => {
  const job = jobOf(shootVisit(), await loadLanguage('de', []));
  const sheets = await sheetsOf(await exported('xlsx', job));
  expect(Object.keys(sheets)).toEqual(['Besuche', 'Befunde', 'Blätter', 'Befallsstellen']);
  expect(sheets.Befunde[0]).toMatchObject({
    ...{ Befund: job.language.t.diseaseName('scab'), Befallsanteil: 0.25, 'Gezählt an': 'Trieben' },
    ...{ 'Davon befallen': 10, Untersucht: 40, Schwelle: 0.09, 'Zur Schwelle': 'Darüber' },
  });
  expect(sheets.Blätter[1]).toMatchObject({ Ergebnis: 'Nichts gefunden', Bestätigt: true });
});

test('XLSX holds notes as strings, never as formulas', async () => {
  await fc.assert(
    fc.property(scans, async (all) => {
      const workbook = await exported('xlsx', jobOf({ scans: all }));
      for await (const [, entry] of entriesOf(workbook, { entries: 99, bytes: 1e9 })) {
        expect(new TextDecoder().decode(await contentOf(entry))).not.toContain('<f>');
      }
      const { Leaves } = await sheetsOf(workbook);
      for (const [index, { note }] of all.entries()) {
        if (/^\P{C}+$/u.test(note)) expect(Leaves[index].Note).toBe(note);
      }
    }),
    { numRuns: 20 },
  );
}, 30_000);

test.each([
  [0, [0]],
  [3, [3]],
  [4, [3, 1]],
  [6, [3, 3]],
  [7, [3, 3, 1]],
])('%i rows fill sheets of three as %j, and none is lost', async (count, lengths) => {
  const rows = Array.from({ length: count }, (_, index) => [index]);
  const table = tableOf(['n'], rows.slice(0, 2), [], rows.slice(2), []);
  const files = workbookFiles([['A', table]], 3);
  const sheets = Object.values(await sheetsOf(await buildLargeFile((to) => writeZip(to, files))));
  expect(sheets.map((sheet) => sheet.length)).toEqual(lengths);
  expect(sheets.flat().map(({ n }) => [n])).toEqual(rows);
});

test.each(['xlsx', 'leaves', 'lesions', 'geojson'])(
  '%s writes each page before it has read many more, and stops at a cancel',
  async (id) => {
    const controller = new AbortController();
    let pagesRead = 0;
    const job = { ...jobOf({}), signal: controller.signal };
    job.pages = async function* () {
      for (; ; pagesRead++) {
        const position = { latitude: Math.sin(pagesRead), longitude: 1, accuracy: 1 };
        yield { scans: Array.from({ length: 100 }, () => newScan(1, { position })), done: 0 };
      }
    };
    let bytes = 0;
    const sink = new WritableStream({
      write(chunk) {
        bytes += chunk.length;
        if (bytes > 50_000) controller.abort();
      },
    });
    await expect(FORMATS[id].write(job, sink)).rejects.toMatchObject({ name: 'AbortError' });
    expect(pagesRead).toBeLessThan(100);
  },
);

test("no block's name makes an unsafe file name", async () => {
  await fc.assert(
    fc.property(text, (name) =>
      /^leaf-scout-[\p{L}\p{M}\p{N}-]{15,70}\.csv$/u.test(fileName([name], 'csv')),
    ),
  );
  expect(fileName(['../北 区: A'], 'csv', new Date(2027, 5, 3, 9, 5))).toBe(
    'leaf-scout-北-区-A-2027-06-03-0905.csv',
  );
});
