export const BACKENDS = ['webgpu', 'webgpu-asyncify', 'wasm-threads', 'wasm'] as const;
export type Backend = (typeof BACKENDS)[number];

export const isOnGpu = (backend: Backend): boolean => backend.startsWith('webgpu');

/** The large files. A phone downloads only those of its backend and of the fallback. */
export type AssetRole =
  | 'runtime-wasm'
  | 'runtime-jspi'
  | 'runtime-asyncify'
  | 'still'
  | 'live-float'
  | 'live-half'
  | 'live-decoder'
  | 'live-int8'
  | 'opinion-float'
  | 'opinion-int8'
  | 'backbone';

/** From the app's root. It holds part of the hash, so two versions never share a path. */
export const largeFilePath = (role: AssetRole, name: string, sha256: string): string =>
  `large/${role}-${sha256.slice(0, 10)}.${name.split('.').at(-1)}`;

export const RUNTIME_OF = {
  webgpu: 'runtime-jspi',
  'webgpu-asyncify': 'runtime-asyncify',
  'wasm-threads': 'runtime-wasm',
  wasm: 'runtime-wasm',
} as const satisfies Record<Backend, AssetRole>;

/** Plain WebAssembly is always among them, so that a failing backend can be replaced offline. */
export const assetsFor = (backend: Backend): AssetRole[] => [
  ...new Set<AssetRole>(['runtime-wasm', 'live-int8', 'still', RUNTIME_OF[backend]]),
  ...(isOnGpu(backend) ? (['live-float', 'live-half', 'live-decoder'] as const) : []),
];

/** What the second opinion adds. No scan waits for these. */
export const opinionAssetsFor = (backend: Backend): AssetRole[] => [
  'opinion-int8',
  ...(isOnGpu(backend) ? (['opinion-float'] as const) : []),
  'backbone',
];
