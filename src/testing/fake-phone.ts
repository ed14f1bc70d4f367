import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { KINDS } from '../domain/records.ts';

export const noProgress = { signal: new AbortController().signal, onProgress() {} };
export const bytesOf = (text: string) => new TextEncoder().encode(text).buffer;

export async function filesOf(parts): Promise<File[]> {
  const files = [];
  for await (const { file } of parts) files.push(file);
  return files;
}

/** The storage code over a database in memory. Pass an earlier phone's `disk` to restart it. */
export async function fakePhone(disk = new IDBFactory()) {
  const kept = new Map();
  vi.resetModules();
  vi.stubGlobal('indexedDB', disk);
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('localStorage', { getItem: (key) => kept.get(key), setItem: kept.set.bind(kept) });
  const app = {
    ...(await import('../storage/connection.ts')),
    ...(await import('../storage/database.ts')),
    ...(await import('../storage/rows.ts')),
    ...(await import('../storage/changes.ts')),
    ...(await import('../storage/queries.ts')),
    ...(await import('../storage/bin.ts')),
    ...(await import('../storage/placing.ts')),
    ...(await import('../storage/backup.ts')),
    ...(await import('../storage/upgrade.ts')),
    ...(await import('../actions/backup.ts')),
    ...(await import('../actions/restore.ts')),
    ...(await import('../actions/disputes.ts')),
    ...(await import('../actions/notes.ts')),
    ...(await import('../actions/visits.ts')),
  };
  // Connects now, while `indexedDB` is this phone's.
  await app.read(async () => {});
  return {
    ...app,
    disk,
    backup: (onlyNew = false) => filesOf(app.backUp(onlyNew, noProgress)),
    async pool(files: File[], bringBack = false) {
      const preview = await app.previewRestore(files, noProgress);
      await app.restore(preview, bringBack, noProgress);
      return preview;
    },
    everything: () =>
      app.read((transaction) =>
        Promise.all(KINDS.map((kind) => app.getRecords(transaction, kind))),
      ),
    countLive: async (kind) => (await app.readAll(kind)).length,
    async addPhoto(scan, photo = `photo ${scan.id}`) {
      await app.write(async (transaction) => {
        await app.addWithin(transaction, 'scans', [scan]);
        await app.putPictures(transaction, scan.id, {
          photo: bytesOf(photo),
          thumbnail: bytesOf('small'),
        });
      });
      return scan;
    },
  };
}
