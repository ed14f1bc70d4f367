import * as v from 'valibot';
import { LIMITS } from '../domain/limits.ts';
import { Problem } from '../domain/problem.ts';
import {
  blockSchema,
  inspectionSchema,
  type Pictures,
  type Records,
  type Scan,
  scanSchema,
} from '../domain/records.ts';
import { sha256 } from '../domain/sha256.ts';
import { ARCHIVE_VERSION, INDEX_PATH, picturePaths, RECORDS_PATH } from './archive.ts';
import { type Progress, stepping } from './job.ts';
import { BlobReader, type FileEntry, ZipReader } from './zip.ts';

export interface Archive extends Records {
  readPictures(scan: Scan): Promise<Pictures>;
}

const versionSchema = v.looseObject({ version: v.pipe(v.number(), v.minValue(1)) });
const indexSchema = v.object({ sha256: v.record(v.string(), v.string()) });
const uniqueIds = <T extends v.GenericSchema<unknown, { id: string }>>(schema: T) =>
  v.pipe(
    v.array(schema),
    v.check((records) => new Set(records.map(({ id }) => id)).size === records.length),
  );
const recordsSchema = v.object({
  blocks: uniqueIds(blockSchema),
  inspections: uniqueIds(inspectionSchema),
  scans: uniqueIds(scanSchema),
});

/** By path from the index's folder: zipping a folder again puts everything one level down. */
async function listEntries(file: Blob): Promise<Map<string, FileEntry>> {
  const entries: [string, FileEntry][] = [];
  let bytes = 0;
  try {
    for await (const entry of new ZipReader(new BlobReader(file)).getEntriesGenerator()) {
      if (entry.directory) continue;
      entries.push([entry.filename.replaceAll('\\', '/'), entry]);
      bytes += entry.uncompressedSize;
      if (entries.length > LIMITS.archiveEntries || bytes > LIMITS.archiveGigabytes * 1e9) {
        throw new Problem('archive-too-large');
      }
    }
  } catch (cause) {
    throw cause instanceof Problem ? cause : new Problem('archive-not-a-zip', '', { cause });
  }
  const indexes = entries.filter(([path]) => path.split('/').at(-1) === INDEX_PATH);
  if (indexes.length !== 1) throw new Problem('archive-not-ours');
  const root = indexes[0]![0].slice(0, -INDEX_PATH.length);
  return new Map(
    entries.flatMap(([path, entry]) =>
      path.startsWith(root) ? [[path.slice(root.length), entry]] : [],
    ),
  );
}

async function unpack(entries: Map<string, FileEntry>, path: string): Promise<ArrayBuffer> {
  const entry = entries.get(path);
  if (!entry) throw new Problem('archive-file-missing', path);
  const megabytes = path.endsWith('.json') ? LIMITS.recordsMegabytes : LIMITS.photoMegabytes;
  if (entry.uncompressedSize > megabytes * 1e6) throw new Problem('archive-too-large');
  // A buffer of the declared size, so that an entry which lies about it cannot fill memory.
  const content = new Uint8Array(entry.uncompressedSize);
  let filled = 0;
  const sink = new WritableStream<Uint8Array>({
    write(chunk) {
      content.set(chunk, filled);
      filled += chunk.length;
    },
  });
  await entry.getData(sink).catch((cause) => {
    throw new Problem('archive-file-damaged', path, { cause });
  });
  return content.buffer;
}

function parse<T>(schema: v.GenericSchema<unknown, T>, content: ArrayBuffer, path: string): T {
  try {
    return v.parse(schema, JSON.parse(new TextDecoder().decode(content)));
  } catch (cause) {
    throw new Problem('archive-file-damaged', path, { cause });
  }
}

/** Checks every file before it returns, so that a damaged archive changes nothing. */
export async function openArchive(file: Blob, progress: Progress): Promise<Archive> {
  const entries = await listEntries(file);
  const index = await unpack(entries, INDEX_PATH);
  if (parse(versionSchema, index, INDEX_PATH).version > ARCHIVE_VERSION) {
    throw new Problem('archive-too-new');
  }
  const checksums = parse(indexSchema, index, INDEX_PATH).sha256;
  const verified = async (path: string): Promise<ArrayBuffer> => {
    const content = await unpack(entries, path);
    if ((await sha256(content)) !== checksums[path])
      throw new Problem('archive-file-damaged', path);
    return content;
  };

  const records = parse(recordsSchema, await verified(RECORDS_PATH), RECORDS_PATH);
  // A freed photo is in neither the index nor the archive.
  const pathsOf = (scan: Scan) =>
    picturePaths(scan).filter(([, path]) => path in checksums || entries.has(path));
  for (const [, path] of stepping(records.scans.flatMap(pathsOf), progress)) await verified(path);
  return {
    ...records,
    async readPictures(scan) {
      const pictures: Pictures = { photo: undefined, thumbnail: undefined };
      for (const [kind, path] of pathsOf(scan)) pictures[kind] = await unpack(entries, path);
      return pictures;
    },
  };
}
