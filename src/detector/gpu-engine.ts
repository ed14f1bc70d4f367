import type { PassName } from '../domain/manifest.ts';
import { dimsOf, type Network, openNetwork, type Runtime } from '../inference/cpu-network.ts';
import type { Subject } from '../inference/looks.ts';
import type { Engine, Graph } from './engine.ts';
import { acceptCompatibilityAdapters, readBack, watchDevice } from './gpu-device.ts';
import { GpuResampler } from './gpu-resampler.ts';

/** Each graph runs under capture, which the runtime refuses if any node needs the CPU. */
export async function openGpuEngine(
  ort: Runtime,
  graphs: Record<PassName, Graph>,
  inHalf = false,
): Promise<Engine> {
  acceptCompatibilityAdapters();
  async function open({ file, read }: Graph) {
    const [data, half] = [await read(file), inHalf && file.half];
    return ort.InferenceSession.create(half ? await read(half) : data, {
      externalData: half ? [{ path: file.name, data }] : [],
      // With a plain string here, the runtime silently ignores graph capture.
      executionProviders: [{ name: 'webgpu' }],
      enableGraphCapture: true,
      preferredOutputLocation: 'gpu-buffer',
    });
  }
  const forLive = await open(graphs.live);
  const forStills =
    graphs.still.file.sha256 === graphs.live.file.sha256 ? forLive : await open(graphs.still);
  const device = await ort.env.webgpu.device;
  const throwIfFaulty = watchDevice(device);
  const resampler = new GpuResampler(device);

  async function runner(session: typeof forLive, graph: Graph): Promise<Subject['run']> {
    const { input, file, read } = graph;
    const image = ort.Tensor.fromGpuBuffer(resampler.planesOf(input), {
      dataType: 'float32',
      dims: dimsOf(input),
    });
    let decode: Network | undefined;
    const decoder = file.decoder && (await read(file.decoder));
    return async (box) => {
      resampler.resample(box, input.padding);
      // The runtime makes the output. Given one of ours, a replay would read a handle that it freed.
      const outputs = await session.run({ [session.inputNames[0]!]: image });
      const output = outputs[session.outputNames[0]!]!;
      const numbers = await readBack(device, output.gpuBuffer, output.size).finally(() =>
        output.dispose(),
      );
      throwIfFaulty();
      decode ??= decoder && (await openNetwork(ort, [numbers.length], decoder));
      return decode ? decode(numbers) : numbers;
    };
  }
  function holding(picture: ImageBitmap, run: Subject['run']): Subject {
    resampler.upload(picture);
    return { width: picture.width, height: picture.height, run };
  }

  const runLive = await runner(forLive, graphs.live);
  const runStill = await runner(forStills, graphs.still);
  return {
    // `grab` gives the GPU nothing but bitmaps.
    live: (frame) => holding(frame as ImageBitmap, runLive),
    still: async (photo) => ({
      ...holding(photo, runStill),
      sample(box, padding) {
        resampler.resample(box, padding);
        const planes = resampler.planesOf(box.input);
        return readBack(device, planes, planes.size / Float32Array.BYTES_PER_ELEMENT);
      },
    }),
  };
}
