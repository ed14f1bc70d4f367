import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Plugin } from 'vite';
import { obtainBackbone } from '../src/cli/backbone/obtain.ts';
import { type AssetRole, largeFilePath } from '../src/detector/backends.ts';
import type { StoredFile } from '../src/domain/manifest.ts';
import { graphOf, MODEL } from '../src/domain/model.ts';
import { sha256 } from '../src/lib/sha256.ts';

const { resolve } = createRequire(import.meta.url);
const runtime = (build: string) =>
  readFileSync(resolve(`onnxruntime-web/ort-wasm-simd-threaded${build}.wasm`));

async function largeFile(role: AssetRole, name: string, content: Buffer<ArrayBuffer>) {
  const hash = await sha256(content);
  const asset = { path: largeFilePath(role, name, hash), bytes: content.length, sha256: hash };
  return { role, content, asset };
}

async function graphFile(role: AssetRole, { name, sha256: expected }: StoredFile) {
  const file = await largeFile(role, name, readFileSync(`models/${name}`));
  if (file.asset.sha256 !== expected)
    throw new Error(`models/${name} is not the file that models/manifest.json describes.`);
  return file;
}

/** None, if the backbone cannot be had. */
async function secondOpinionFiles() {
  const second = MODEL.secondOpinion;
  const backbone = second && (await obtainBackbone(second.backbone));
  if (!backbone) return [];
  return [
    await largeFile('backbone', second.backbone.name, backbone),
    await graphFile('opinion-float', graphOf(second, true)),
    await graphFile('opinion-int8', graphOf(second)),
  ];
}

/**
 * Emits the runtimes and models outside the precache, since a phone needs only some of them, and
 * gives the app their paths and hashes as `__ASSETS__`.
 */
export async function largeFiles(): Promise<Plugin> {
  const { still, live } = MODEL.passes;
  const files = [
    await largeFile('runtime-wasm', 'ort.wasm', runtime('')),
    await largeFile('runtime-jspi', 'ort.wasm', runtime('.jspi')),
    await largeFile('runtime-asyncify', 'ort.wasm', runtime('.asyncify')),
    await graphFile('still', graphOf(still)),
    await graphFile('live-float', graphOf(live, true)),
    await graphFile('live-half', graphOf(live, true).half!),
    await graphFile('live-decoder', graphOf(live, true).decoder!),
    await graphFile('live-int8', graphOf(live)),
    ...(await secondOpinionFiles()),
  ];
  const assets = Object.fromEntries(files.map(({ role, asset }) => [role, asset]));
  return {
    name: 'large-files',
    config: () => ({ define: { __ASSETS__: JSON.stringify(assets) } }),
    generateBundle() {
      for (const { asset, content } of files) {
        this.emitFile({ type: 'asset', fileName: asset.path, source: content });
      }
    },
  };
}
