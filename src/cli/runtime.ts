import type { InferenceSession } from 'onnxruntime-web';
import type { Runtime } from '../inference/cpu-network.ts';

export type OpenRuntime = (
  threads: number,
) => Promise<{ ort: Runtime; options?: InferenceSession.SessionOptions }>;

/** As on a phone, and in a sandbox. */
export const webAssembly: OpenRuntime = async (threads) => {
  const ort = await import('onnxruntime-web');
  ort.env.wasm.numThreads = threads;
  return { ort };
};

export const native: OpenRuntime = async (threads) => {
  // It reports to its makers unless this is set before it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const ort = await import('onnxruntime-node');
  const session = {
    // Without it, int8 sums overflow on a processor that lacks VNNI.
    x64quantprecision: '1',
    // One network's idle threads would take the cores from the other's.
    intra_op: { allow_spinning: '0' },
  };
  return {
    ort,
    options: { executionProviders: ['cpu'], intraOpNumThreads: threads, extra: { session } },
  };
};

/** Some systems have no native build, and Windows' has telemetry that cannot be turned off. */
export const fastest: OpenRuntime = (threads) =>
  process.platform === 'win32'
    ? webAssembly(threads)
    : native(threads).catch(() => webAssembly(threads));
