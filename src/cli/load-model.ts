import { openAsBlob } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { largeFilePath } from '../detector/backends.ts';
import type { Manifest, ModelPack, Pass, PassName, SecondOpinion } from '../domain/manifest.ts';
import { graphOf, MODEL } from '../domain/model.ts';
import { APP_FOLDER, IS_BUILT, MODELS_FOLDER } from './paths.ts';

/** All that one pass needs, as data that can be sent to another process. */
export interface LoadedModel {
  /** Its path, or the built-in model's name. */
  name: string;
  manifest: Manifest;
  pass: PassName;
  isBuiltIn: boolean;
  graph: Uint8Array;
  opinion?: { graph: Uint8Array; backbone: Uint8Array } | undefined;
}

/** A model file, or a folder that holds the same. */
async function readPack(path: string): Promise<ModelPack> {
  const { openModelFile, readModel } = await import('../files/model-reader.ts');
  const found = await stat(path);
  if (found.isFile()) return openModelFile(await openAsBlob(path));
  const names = found.isDirectory() ? await readdir(path) : [];
  return readModel(async (name) => (names.includes(name) ? readFile(join(path, name)) : undefined));
}

/** A built copy has what its build could get, and fetches nothing. */
async function backboneOf({ backbone }: SecondOpinion): Promise<Uint8Array | undefined> {
  if (!IS_BUILT) return (await import('./backbone/obtain.ts')).obtainBackbone(backbone);
  const path = largeFilePath('backbone', backbone.name, backbone.sha256);
  return readFile(join(APP_FOLDER, path)).catch(() => {
    console.warn(
      'Warning: this copy was built without the second opinion, and is right less often.',
    );
    return undefined;
  });
}

/** The built-in model, or the one at `path`. */
export async function loadModel(pass: PassName, path?: string): Promise<LoadedModel> {
  const pack = path === undefined ? undefined : await readPack(path);
  const manifest = pack?.manifest ?? MODEL;
  async function read(network: Pass | SecondOpinion): Promise<Uint8Array> {
    const { name, sha256 } = graphOf(network);
    return pack?.graphs.get(sha256) ?? readFile(join(MODELS_FOLDER, name));
  }
  const second = pass === 'still' ? manifest.secondOpinion : undefined;
  const backbone = second && (await backboneOf(second));
  return {
    ...{ name: path ?? MODEL.name, manifest, pass, isBuiltIn: !pack },
    graph: await read(manifest.passes[pass]),
    opinion: backbone && { graph: await read(second), backbone },
  };
}
