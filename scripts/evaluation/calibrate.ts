import { openScanner } from '../../src/cli/scanner.ts';
import type { Manifest } from '../../src/domain/manifest.ts';
import { MODEL } from '../../src/domain/model.ts';
import { examineEverything, readEverything } from './everything.ts';
import { withoutOpinions } from './labelled-photos.ts';
import { calibratePass, calibrateSecondOpinion } from './thresholds.ts';

/**
 * The manifest of the model in `folder`, with its thresholds set on the validation photos.
 * With `isLiveOnly`, stills stay as the built-in model has them.
 */
export async function calibrate(
  folder: string,
  data: string,
  isLiveOnly: boolean,
): Promise<Manifest> {
  const photos = await readEverything(data);
  const live = await openScanner('live', folder);
  const manifest = structuredClone(live.manifest);
  calibratePass(manifest, 'live', await examineEverything(live, photos));
  if (isLiveOnly) {
    const passes = { ...manifest.passes, still: MODEL.passes.still };
    return { ...manifest, passes, secondOpinion: MODEL.secondOpinion };
  }
  const stills = await examineEverything(await openScanner('still', folder), photos);
  calibratePass(manifest, 'still', stills.map(withoutOpinions));
  calibrateSecondOpinion(manifest, stills);
  return manifest;
}
