import type { Box } from '../domain/findings.ts';
import type { Rect, Size } from '../domain/geometry.ts';
import type { Context } from './canvas.ts';
import { placeLabels } from './labels.ts';
import { colourOf } from './palette.ts';

const INK = '#10160f';
const LABEL_HEIGHT = 26;
/** Outlines lie outside the box, so that they hide none of a small lesion. */
const MARGIN = 4;

/** Draws boxes and names. All is in the context's units, which should be about CSS pixels. */
export function drawBoxes(
  context: Context,
  boxes: Box[],
  view: Size,
  nameOf: (disease: string) => string,
  covered: Rect[] = [],
): void {
  for (const { disease, x, y, width, height } of boxes) {
    context.beginPath();
    context.roundRect(x - MARGIN, y - MARGIN, width + 2 * MARGIN, height + 2 * MARGIN, 6);
    // Dark and light together show on any leaf in any glare.
    const strokes = [INK, 'white', colourOf(disease)];
    for (const [index, colour] of strokes.entries()) {
      context.strokeStyle = colour;
      context.lineWidth = 6.5 - 2 * index;
      context.stroke();
    }
  }

  context.font = '600 15px system-ui, sans-serif';
  context.textBaseline = 'middle';
  const sizeOf = (disease: string): Size => ({
    width: context.measureText(nameOf(disease)).width + 34,
    height: LABEL_HEIGHT,
  });
  for (const { disease, x, y, width, height } of placeLabels(boxes, view, sizeOf, covered)) {
    context.fillStyle = INK;
    context.beginPath();
    context.roundRect(x, y, width, height, height / 2);
    context.fill();
    context.fillStyle = colourOf(disease);
    context.beginPath();
    context.arc(x + 13, y + height / 2, 5, 0, 2 * Math.PI);
    context.fill();
    context.fillStyle = 'white';
    context.fillText(nameOf(disease), x + 24, y + height / 2 + 1);
  }
}
