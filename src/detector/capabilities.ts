import { isWebKit } from '../lib/browser.ts';
import type { Backend } from './backends.ts';
import { threadsFor } from './threads.ts';

export interface Capabilities {
  gpu: 'none' | 'software' | 'hardware';
  /** The GPU computes in half precision. */
  half: boolean;
  jspi: boolean;
  threads: boolean;
  webKit: boolean;
}

export async function detectCapabilities(): Promise<Capabilities> {
  const request = navigator.gpu?.requestAdapter({ featureLevel: 'compatibility' });
  const adapter = await request?.catch(() => null);
  const info = adapter?.info;
  const described = `${info?.architecture} ${info?.device} ${info?.description}`;
  const isSoftware = info?.isFallbackAdapter || /swiftshader|llvmpipe/i.test(described);
  return {
    gpu: info ? (isSoftware ? 'software' : 'hardware') : 'none',
    half: adapter?.features.has('shader-f16') ?? false,
    jspi: 'Suspending' in WebAssembly,
    threads: crossOriginIsolated && threadsFor(navigator.hardwareConcurrency) > 1,
    webKit: isWebKit(),
  };
}

/** All that could run here without harm, which Settings offers. */
export function possibleBackends({ gpu, jspi, threads, webKit }: Capabilities): Backend[] {
  // The Asyncify build is reported to exhaust WebKit's memory (onnxruntime issue 26827).
  const hasBuild = gpu !== 'none' && (jspi || !webKit);
  const onGpu: Backend[] = hasBuild ? [jspi ? 'webgpu' : 'webgpu-asyncify'] : [];
  return [...onGpu, ...(threads ? ['wasm-threads' as const] : []), 'wasm'];
}

/** Those that are safe to try unasked, and have a chance of being fastest. */
export function backendsWorthTrying(capabilities: Capabilities): Backend[] {
  const { gpu, jspi, webKit } = capabilities;
  // Threads are reported to hang the older iPhones.
  if (webKit && !jspi) return ['wasm'];
  return possibleBackends({ ...capabilities, gpu: gpu === 'hardware' ? gpu : 'none' });
}
