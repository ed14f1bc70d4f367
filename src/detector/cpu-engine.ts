import { whole } from '../domain/geometry.ts';
import type { PassName } from '../domain/manifest.ts';
import { openCpuNetwork, type Runtime } from '../inference/cpu-network.ts';
import { letterbox } from '../inference/letterbox.ts';
import { fittedTo, shrinker } from '../live/frame.ts';
import type { Engine, Graph } from './engine.ts';
import { pyramidOf } from './photo-pyramid.ts';

export async function openCpuEngine(
  ort: Runtime,
  graphs: Record<PassName, Graph>,
): Promise<Engine> {
  const open = async ({ input, file, read }: Graph) => openCpuNetwork(ort, input, await read(file));
  const { input } = graphs.live;
  const holdFrame = await open(graphs.live);
  // Opened for the first still, so that the first boxes come sooner.
  let holdPhoto: ReturnType<typeof open> | undefined;
  const shrinkFrame = shrinker();

  return {
    live: (frame) => ({
      width: frame.width,
      height: frame.height,
      run({ region }) {
        const size = fittedTo(input, region);
        return holdFrame(shrinkFrame(frame, region, size)).run(letterbox(whole(size), input));
      },
    }),
    async still(photo) {
      holdPhoto ??= open(graphs.still);
      return (await holdPhoto)(pyramidOf(photo));
    },
  };
}
