import type { Box } from '../../domain/findings.ts';
import { type Rect, scaled } from '../../domain/geometry.ts';
import { drawBoxes } from '../../drawing/boxes.ts';
import { resizeCanvas } from '../../lib/canvas-size.ts';
import type { LiveFrame } from './live-loop.ts';

export function onScreen<T extends Rect>({ size, shownAt }: LiveFrame, things: T[]): T[] {
  return things.map((thing) => {
    const rect = scaled(thing, shownAt.width / size.width);
    return { ...thing, ...rect, x: rect.x + shownAt.x, y: rect.y + shownAt.y };
  });
}

/** Corners alone, which show that a leaf is followed and are not taken for a finding's box. */
function drawCorners(context: CanvasRenderingContext2D, leaves: Rect[]): void {
  context.beginPath();
  for (const { x, y, width, height } of leaves) {
    const arm = Math.min(20, width / 4, height / 4);
    for (const [left, across] of [
      [x, arm],
      [x + width, -arm],
    ] as const) {
      for (const [top, down] of [
        [y, arm],
        [y + height, -arm],
      ] as const) {
        context.moveTo(left + across, top);
        context.arcTo(left, top, left, top + down, arm / 2);
        context.lineTo(left, top + down);
      }
    }
  }
  context.lineCap = 'round';
  for (const [strokeStyle, lineWidth] of [
    ['rgb(0 0 0 / 0.6)', 5],
    ['white', 2.5],
  ] as const) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke();
  }
}

const COVERS = '.camera-top, .pill, .caption strong, .saved-card, .deck-row';

/** Where the screen's own texts and buttons lie over the picture. */
function coversOf(canvas: HTMLCanvasElement): Rect[] {
  const origin = canvas.getBoundingClientRect();
  return [...(canvas.parentElement?.querySelectorAll(COVERS) ?? [])].map((cover) => {
    const { x, y, width, height } = cover.getBoundingClientRect();
    return { x: x - origin.x, y: y - origin.y, width, height };
  });
}

export function paintOverlay(
  canvas: HTMLCanvasElement,
  leaves: Rect[],
  boxes: Box[],
  nameOf: (disease: string) => string,
): void {
  canvas.toggleAttribute('data-following', leaves.length > 0);
  const view = { width: canvas.clientWidth, height: canvas.clientHeight };
  // A third device pixel costs twice the work and does not show.
  const density = Math.min(devicePixelRatio, 2);
  resizeCanvas(canvas, Math.round(view.width * density), Math.round(view.height * density));
  const context = canvas.getContext('2d')!;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, view.width, view.height);
  drawCorners(context, leaves);
  drawBoxes(context, boxes, view, nameOf, coversOf(canvas));
}
