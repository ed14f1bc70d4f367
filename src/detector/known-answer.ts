import type { Manifest, Precision } from '../domain/model.ts';
import { sigmoid } from './evidence.ts';
import { glance, type Subject } from './examine.ts';

export function paintTestPicture({ input, testPicture }: Manifest): ImageBitmap {
  const canvas = new OffscreenCanvas(input.width, input.height);
  const context = canvas.getContext('2d')!;
  for (const [x = 0, y = 0, across = 0, down = 0, ...colour] of testPicture) {
    context.fillStyle = `rgb(${colour.join(' ')})`;
    context.fillRect(x, y, across, down);
  }
  return canvas.transferToImageBitmap();
}

/** Whether a backend holding the test picture answers as the manifest says that it must. */
export async function answersRightly(
  model: Manifest,
  precision: Precision,
  subject: Subject,
): Promise<boolean> {
  const { labelLogits, bestLogit, tolerance } = model.files[precision].knownAnswer;
  const evidence = await glance(model, subject);
  const best = Math.max(...evidence.candidates.flatMap(({ scores }) => scores));
  return (
    Math.abs(best - sigmoid(bestLogit)) <= tolerance / 4 &&
    labelLogits.every((logit, index) => Math.abs(logit - evidence.labelLogits[index]!) <= tolerance)
  );
}
