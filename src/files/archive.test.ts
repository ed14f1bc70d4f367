import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../domain/problem.ts';
import { PROTOCOLS } from '../domain/protocols.ts';
import { buildLargeFile } from '../lib/large-file.ts';
import { sha256 } from '../lib/sha256.ts';
import { contentOf, entriesOf, TooLarge, writeZip } from '../lib/zip.ts';
import { aBlock, anInspection, scan, scans } from '../testing/arbitraries.ts';
import { archiveParts } from './archive.ts';
import { openArchive } from './archive-reader.ts';

const progress = { signal: new AbortController().signal, onProgress() {} };
const bytesOf = (text: string) => new TextEncoder().encode(text).buffer;
const RECT = { x: 0, y: 0, width: 2, height: 1 };
const attachmentsOf = (id: string) => ({
  photo: bytesOf(`photo ${id}`),
  thumbnail: bytesOf(`small ${id}`),
  details: {
    leaves: [
      {
        ...RECT,
        mask: { ...RECT, columns: 2, cells: Uint8Array.of(1, 2) },
        features: Float32Array.of(0.1, -3),
      },
    ],
  },
});
const VISIT = anInspection(PROTOCOLS[0]);
const recordsOf = (all) => ({ blocks: [aBlock], inspections: [VISIT], scans: all });
const [SCAN] = await fc.sample(scan, { numRuns: 1 });
const RECORDS = recordsOf([SCAN]);
const PAGE = 'records/1.json';

async function partsOf(records, mostBytes?, readAttachments = async (id) => attachmentsOf(id)) {
  async function* entries() {
    for (const kind in records) for (const record of records[kind]) yield { kind, record };
  }
  const source = {
    entries: entries(),
    readAttachments,
    readRecord: async (kind) => records[kind][0],
  };
  const parts = [];
  for await (const { content } of archiveParts(source, mostBytes)) parts.push(content);
  return parts;
}

async function filesOf(records) {
  const files = new Map();
  for await (const [path, entry] of entriesOf((await partsOf(records))[0], {
    entries: 99,
    bytes: 1e6,
  })) {
    files.set(path, new TextDecoder().decode(await contentOf(entry)));
  }
  return files;
}

const zip = (files) => buildLargeFile((stream) => writeZip(stream, files));

async function expectToHold(file: Blob, records) {
  const archive = await openArchive(file, progress);
  expect(archive.holders.map(({ record }) => record)).toEqual([
    ...records.blocks,
    ...records.inspections,
  ]);
  const read = new Map();
  for await (const { scan, attachments } of archive.withAttachments())
    read.set(scan.id, [scan, attachments]);
  expect(read).toEqual(
    new Map(records.scans.map((each) => [each.id, [each, attachmentsOf(each.id)]])),
  );
}

test('a large backup comes in parts within the limit, each with its leaves’ visit and block @durability', async () => {
  const all = (await fc.sample(scan, { numRuns: 30 })).map((each) => ({
    ...each,
    inspectionId: VISIT.id,
  }));
  const parts = await partsOf(recordsOf(all), 1e5, async () => ({ photo: new ArrayBuffer(1e4) }));
  expect(parts.length).toBeGreaterThan(3);
  const found = [];
  for (const [index, part] of parts.entries()) {
    expect(part.size).toBeLessThanOrEqual(1e5);
    const archive = await openArchive(part, progress);
    expect(archive).toMatchObject({ part: index + 1, isLast: index === parts.length - 1 });
    expect(archive.holders.map(({ record }) => record)).toEqual([aBlock, VISIT]);
    expect(archive.photos).toHaveLength(archive.scanCount);
    for await (const some of archive.scans()) found.push(...some);
  }
  expect(found).toEqual(all);
});

test('too many entries are refused at the first', async () => {
  const many = await zip([
    ['a', ''],
    ['b', ''],
    ['c', ''],
  ]);
  await expect(entriesOf(many, { entries: 2, bytes: 9 }).next()).rejects.toBeInstanceOf(TooLarge);
});

test('records and pictures come back whole @durability', async () => {
  await fc.assert(
    fc.property(scans.map(recordsOf), async (records) =>
      expectToHold((await partsOf(records))[0], records),
    ),
    { numRuns: 25 },
  );
});

test('with any byte changed, or cut anywhere, it is refused or is still whole @durability', async () => {
  const intact = new Uint8Array(await (await zip(await filesOf(RECORDS))).arrayBuffer());
  await fc.assert(
    fc.property(fc.nat(intact.length - 1), fc.nat(255), async (at, flip) => {
      const damaged = flip ? intact.with(at, intact[at] ^ flip) : intact.slice(0, at);
      await expectToHold(new Blob([damaged]), RECORDS).catch((error) =>
        expect(error).toBeInstanceOf(Problem),
      );
    }),
    { numRuns: 300 },
  );
});

test.each([
  [
    'macOS',
    (path, content) => [
      [`Backup 2/${path}`, content],
      [`__MACOSX/Backup 2/${path.replace(/[^/]*$/, '._$&')}`, 'x'],
    ],
  ],
  ['Windows', (path, content) => [[`backup\\${path.replace('/', '\\')}`, content]]],
])('it opens after %s has zipped it again', async (_, repack) => {
  const files = [...(await filesOf(RECORDS))]
    .reverse()
    .flatMap(([path, content]) => repack(path, content));
  await expectToHold(await zip([...files, ['Thumbs.db', 'x'], ['.DS_Store', 'x']]), RECORDS);
});

const PHOTO = `photos/${SCAN.id}.jpg`;
async function withRecords(files, records) {
  const index = JSON.parse(files.get('leaf-scout.json'));
  index.sha256[PAGE] = await sha256(bytesOf(JSON.stringify(records)));
  files.set(PAGE, JSON.stringify(records)).set('leaf-scout.json', JSON.stringify(index));
}

test.each([
  ['archive-file-missing', PHOTO, (files) => files.delete(PHOTO)],
  ['archive-file-damaged', PHOTO, (files) => files.set(PHOTO, 'another photo')],
  [
    'archive-file-damaged',
    PAGE,
    (files) => withRecords(files, recordsOf([{ ...SCAN, id: '../x' }])),
  ],
  ['archive-file-damaged', PAGE, (files) => withRecords(files, recordsOf([SCAN, SCAN]))],
  ['archive-too-new', '', (files) => files.set('leaf-scout.json', '{"version": 3}')],
  ['archive-not-ours', '', (files) => files.delete('leaf-scout.json')],
])('it names what is wrong: %s %s', async (code, subject, spoil) => {
  const files = await filesOf(RECORDS);
  await spoil(files);
  await expect(openArchive(await zip(files), progress)).rejects.toMatchObject({ code, subject });
});

test('an entry that claims to be huge is refused before it is unpacked', async () => {
  const bytes = Buffer.from(await (await zip(await filesOf(RECORDS))).arrayBuffer());
  const UNPACKED_SIZE = 24;
  bytes.writeUInt32LE(3e9, bytes.indexOf('PK\x01\x02', 0, 'latin1') + UNPACKED_SIZE);
  await expect(openArchive(new Blob([bytes]), progress)).rejects.toMatchObject({
    code: 'archive-too-large',
  });
});
