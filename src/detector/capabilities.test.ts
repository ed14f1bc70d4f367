import { expect, test } from 'vitest';
import { assetsFor } from './backends.ts';
import { backendsWorthTrying, possibleBackends } from './capabilities.ts';

const ANDROID = { gpu: 'hardware', jspi: true, threads: true, webKit: false };
const OLDER_IPHONE = { ...ANDROID, jspi: false, webKit: true };

test.each([
  [ANDROID, ['webgpu', 'wasm-threads', 'wasm']],
  [{ ...ANDROID, jspi: false, threads: false }, ['webgpu-asyncify', 'wasm']],
  [{ ...ANDROID, gpu: 'software' }, ['wasm-threads', 'wasm']],
  [OLDER_IPHONE, ['wasm']],
])('%o tries %o', (capabilities, backends) => {
  expect(backendsWorthTrying(capabilities)).toEqual(backends);
});

test('nothing offers the Asyncify build on WebKit', () => {
  expect(possibleBackends(OLDER_IPHONE)).toEqual(['wasm-threads', 'wasm']);
  expect(possibleBackends({ ...OLDER_IPHONE, jspi: true })).toContain('webgpu');
});

test('a phone fetches its own runtime and the fallback, and no other', () => {
  expect(assetsFor('webgpu').sort()).toEqual([
    'live-decoder',
    'live-float',
    'live-half',
    'live-int8',
    'runtime-jspi',
    'runtime-wasm',
    'still',
  ]);
});
