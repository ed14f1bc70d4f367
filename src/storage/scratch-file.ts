const PREFIX = 'export-';

export type Writer = (stream: WritableStream<Uint8Array>) => Promise<void>;

async function onDisk(write: Writer): Promise<Blob> {
  const folder = await navigator.storage.getDirectory();
  const handle = await folder.getFileHandle(PREFIX + Date.now(), { create: true });
  const stream = await handle.createWritable();
  try {
    await write(stream);
  } catch (error) {
    await stream.abort().catch(() => {});
    await folder.removeEntry(handle.name).catch(() => {});
    throw error;
  }
  return handle.getFile();
}

async function inMemory(write: Writer): Promise<Blob> {
  const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
  const [blob] = await Promise.all([new Response(readable).blob(), write(writable)]);
  return blob;
}

/** An hour is long enough for any download that is still reading one. */
export async function removeOldScratchFiles(): Promise<void> {
  const folder = await navigator.storage.getDirectory();
  for await (const name of folder.keys()) {
    const madeAt = name.startsWith(PREFIX) ? Number(name.slice(PREFIX.length)) : Number.NaN;
    if (madeAt < Date.now() - 3_600_000) await folder.removeEntry(name);
  }
}

/**
 * Builds a large file on disk, so that memory stays flat. A phone whose storage is full needs a
 * backup most of all, so where the disk refuses, the file is built in memory.
 */
export const buildLargeFile = (write: Writer): Promise<Blob> =>
  onDisk(write).catch((error: Error) => {
    if (error.name === 'AbortError') throw error;
    return inMemory(write);
  });
