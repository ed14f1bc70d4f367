import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seenByEye } from '../../domain/scans.ts';
import { loadLanguage } from '../../locales/language.ts';
import { scans } from '../../testing/arbitraries.ts';
import { exported, jobOf, positionAt, shootVisit } from '../../testing/exports.ts';
import { xmlSafe } from '../xml.ts';
import { treeLocator } from './tree-positions.ts';

const unescaped = (xml: string) =>
  xml.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
const featuresOf = async (id, job) => JSON.parse(await (await exported(id, job)).text()).features;

test('GeoJSON and KML keep positions, longitude first, and notes', async () => {
  await fc.assert(
    fc.property(scans, async (all) => {
      const job = jobOf({ scans: all });
      const places = all.map(({ position }) => [position.longitude, position.latitude]);
      for (const id of ['geojson', 'trees']) {
        const features = await featuresOf(id, job);
        expect(features.map((x) => x.geometry.coordinates)).toEqual(places);
        expect(features.map((x) => x.properties.note)).toEqual(all.map(({ note }) => note));
      }
      const kml = await (await exported('kml', job)).text();
      const inKml = (pattern) => [...kml.matchAll(pattern)].map(([, inner]) => unescaped(inner));
      const pairs = inKml(/<coordinates>([^<]*)</g);
      expect(pairs.map((pair) => pair.split(',').map(Number))).toEqual(places);
      expect(inKml(/"Note"><value>([^<]*)<\/value>/g)).toEqual(all.map((x) => xmlSafe(x.note)));
      for (const html of inKml(/<description>([^<]*)</g)) expect(html).not.toMatch(/<(?!br>)/);
    }),
    { numRuns: 40 },
  );
});

test("the map has each tree once, with its counts, in the user's language @durability", async () => {
  const records = shootVisit();
  records.scans[0].review = seenByEye([]);
  const job = jobOf(records, await loadLanguage('es', []));
  const { t } = job.language;
  const kml = await (await exported('kml', job)).text();
  expect([...kml.matchAll(/<Placemark><name>([^<]*)/g)].map(([, name]) => name)).toEqual([
    `${t.verdicts.clean} 0/40`,
    ...Array(9).fill(`${t.diseaseName('scab')} 1/40`),
  ]);
  expect(kml).toContain('<Data name="Hojas examinadas"><value>40</value>');
  expect((await featuresOf('trees', job))[1].properties).toMatchObject({
    ...records.inspections[0].stops[1],
    ...{ leaves_examined: 40, scab_leaves: 1, rust_leaves: 0, position: 'recorded' },
  });
  expect(await featuresOf('geojson', job)).toHaveLength(400);
});

test('clean trees that version 1 stored with no position are mapped too @durability', async () => {
  const records = shootVisit();
  for (const scan of records.scans.filter(({ slot }) => [4, 7].includes(slot.tree))) {
    Object.assign(scan, { position: null, review: seenByEye([]) });
  }
  const job = jobOf(records);
  const { geometry, properties } = (await featuresOf('trees', job))[3];
  const { longitude, latitude } = positionAt(records.inspections[0].stops[3]);
  expect(geometry.coordinates).toEqual([expect.closeTo(longitude, 6), expect.closeTo(latitude, 6)]);
  expect(properties).toMatchObject({ position: 'estimated', scab_leaves: 0 });
  expect(job.note).toBe('2 trees have a position estimated from the others.');

  for (const scan of records.scans.slice(1)) scan.position = null;
  const features = await featuresOf('trees', job);
  expect(features.map((x) => x.geometry !== null)).toEqual([true, ...Array(9).fill(false)]);
  expect(job.note).toMatch(/^9 trees have no position/);

  records.scans[0].position = null;
  for (const id of ['kml', 'trees', 'geojson']) {
    await expect(exported(id, job)).rejects.toMatchObject({ code: 'export-no-positions' });
  }
});

test('a position is estimated only where the other trees bear it out', () => {
  const placed = (...stops) =>
    stops.map(([row, tree]) => ({ row, tree, ...positionAt({ row, tree }) }));
  const inOneRow = treeLocator(placed([1, 5], [1, 20], [1, 40]));
  expect(inOneRow({ row: 1, tree: 30 }).latitude).toBeCloseTo(47.70031, 7);
  expect(inOneRow({ row: 2, tree: 30 })).toBeUndefined();
  expect(inOneRow({ row: 1, tree: 400 })).toBeUndefined();
  const crooked = placed([1, 5], [1, 40], [9, 5], [9, 40]);
  crooked[0].latitude += 0.002;
  expect(treeLocator(crooked)({ row: 5, tree: 20 })).toBeUndefined();
  expect(treeLocator(crooked)({ row: 9, tree: 5 })).toMatchObject(crooked[2]);
});
