import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import type { Plugin } from 'vite';
import manifest from '../models/manifest.json' with { type: 'json' };
import { GRAPHS } from '../src/detector/backends.ts';

const runtime = (build: string): string =>
  createRequire(import.meta.url).resolve(`onnxruntime-web/ort-wasm-simd-threaded${build}.wasm`);

/**
 * Emits the runtimes and models outside the precache, since a phone needs only some of them, and
 * gives the app their paths and hashes as `__ASSETS__`.
 */
export function largeFiles(): Plugin {
  const sources = {
    'runtime-wasm': runtime(''),
    'runtime-jspi': runtime('.jspi'),
    'runtime-asyncify': runtime('.asyncify'),
    float: `models/${manifest.files.float.name}`,
    slim: `models/${manifest.files.slim.name}`,
    int8: `models/${manifest.files.int8.name}`,
  };
  const files = Object.entries(sources).map(([role, source]) => {
    const content = readFileSync(source);
    const sha256 = createHash('sha256').update(content).digest('hex');
    const described = GRAPHS.find((graph) => graph === role);
    if (described && sha256 !== manifest.files[described].sha256) {
      throw new Error(`${source} is not the file that models/manifest.json describes.`);
    }
    const path = `large/${role}-${sha256.slice(0, 10)}${extname(source)}`;
    return { role, content, asset: { path, bytes: content.length, sha256 } };
  });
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
