import type { Box } from '../domain/findings.ts';
import { area, intersection, keptWithin, type Rect, type Size } from '../domain/geometry.ts';

const GAP = 5;
/** A box this many times a label's area is no small lesion, and may lie under one. */
const LARGE = 8;

function placesBeside({ x, y, width, height }: Rect, label: Size): Rect[] {
  const middle = y + (height - label.height) / 2;
  return [
    { x, y: y - label.height - GAP },
    { x, y: y + height + GAP },
    { x: x + width + GAP, y: middle },
    { x: x - label.width - GAP, y: middle },
  ].map((corner) => ({ ...corner, ...label }));
}

/** One label a disease, beside one of its boxes, clear of small lesions, labels and `covered`. */
export function placeLabels(
  boxes: Box[],
  view: Size,
  sizeOf: (disease: string) => Size,
  covered: Rect[] = [],
): Box[] {
  const labels: Box[] = [];
  for (const disease of new Set(boxes.map((box) => box.disease))) {
    const size = sizeOf(disease);
    const obstacles = [
      ...boxes.filter((box) => area(box) < LARGE * area(size)),
      ...labels,
      ...covered,
    ];
    const place = boxes
      .filter((box) => box.disease === disease)
      .flatMap((box) => placesBeside(box, size))
      .map((rect) => keptWithin(rect, view))
      .find((rect) => obstacles.every((other) => area(intersection(rect, other)) === 0));
    if (place) labels.push({ disease, ...place });
  }
  return labels;
}
