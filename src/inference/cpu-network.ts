import type * as Ort from 'onnxruntime-web';
import type { Size } from '../domain/geometry.ts';
import type { Input } from '../domain/manifest.ts';
import type { Letterbox } from './letterbox.ts';
import type { Measurable } from './looks.ts';
import { type Pyramid, sample } from './pyramid.ts';
import { type Pixels, turnOver } from './resample.ts';

export type Runtime = Pick<typeof Ort, 'env' | 'InferenceSession' | 'Tensor'>;
type Options = Ort.InferenceSession.SessionOptions;

/** From an input's planes to the one output. One run at a time. */
export type Network = (planes: Float32Array) => Promise<Float32Array>;

export const dimsOf = ({ width, height }: Size): number[] => [1, 3, height, width];

const planesFor = ({ width, height }: Size) => new Float32Array(3 * width * height);

export async function sampled(
  picture: Pixels | Pyramid,
  box: Letterbox,
  padding: number,
): Promise<Float32Array> {
  const planes = planesFor(box.input);
  await sample(picture, box, padding, planes);
  return planes;
}

export async function openNetwork(
  ort: Runtime,
  dims: readonly number[],
  file: Uint8Array,
  options?: Options,
): Promise<Network> {
  const session = await ort.InferenceSession.create(file, {
    executionProviders: ['wasm'],
    ...options,
  });
  return async (planes) => {
    const image = new ort.Tensor(planes, dims);
    const outputs = await session.run({ [session.inputNames[0]!]: image });
    return outputs[session.outputNames[0]!]!.data as Float32Array;
  };
}

/** A network on the CPU, in the browser and in Node alike, for looks at any picture. */
export async function openCpuNetwork(
  ort: Runtime,
  input: Input,
  file: Uint8Array,
  options?: Options,
): Promise<(picture: Pixels | Pyramid) => Measurable> {
  const network = await openNetwork(ort, dimsOf(input), file, options);
  const planes = planesFor(input);
  return (picture) => {
    let last: Letterbox | undefined;
    return {
      width: picture.width,
      height: picture.height,
      sample: (box, padding) => sampled(picture, box, padding),
      async run(box) {
        // Sampling a large photo costs as much as the network, and most regions are seen both ways.
        const isSameView = last?.region === box.region && last.transposed === box.transposed;
        if (isSameView && last?.reversed !== box.reversed) turnOver(planes);
        else await sample(picture, box, input.padding, planes);
        last = box;
        return network(planes);
      },
    };
  };
}
