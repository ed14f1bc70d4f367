import { cpSync, existsSync } from 'node:fs';
import type { Plugin } from 'vite';

// As a dependency, onnxruntime-node would bring five systems' builds, and its install script would
// fetch CUDA from outside the registry.
const BINARIES = `bin/napi-v6/${process.platform}/${process.arch}`;

/** Puts this system's build where the runtime's bundled code looks for it. */
export const nativeRuntime: Plugin = {
  name: 'native-runtime',
  writeBundle() {
    const source = `node_modules/onnxruntime-node/${BINARIES}`;
    if (process.platform !== 'win32' && existsSync(source))
      cpSync(source, `dist/${BINARIES}`, { recursive: true });
  },
};
