import { AssetStore } from '../../src/detector/assets.ts';
import { assetsFor, type Backend } from '../../src/detector/backends.ts';
import { Session } from '../../src/detector/session.ts';

export const ROOT = new URL('.', location.href).href;

export async function startSession(backend: Backend) {
  for (const role of assetsFor(backend)) await new AssetStore(ROOT).download(role);
  return Session.start(backend, ROOT);
}
