import type { Box } from '../../domain/findings.ts';
import { scaled } from '../../domain/geometry.ts';
import { drawBoxes } from '../../drawing/boxes.ts';
import type { LiveFrame } from './live-loop.ts';

export function onScreen({ findings, size, shownAt }: LiveFrame): Box[] {
  return findings.boxes.map((box) => {
    const rect = scaled(box, shownAt.width / size.width);
    return { disease: box.disease, ...rect, x: rect.x + shownAt.x, y: rect.y + shownAt.y };
  });
}

export function paintOverlay(
  canvas: HTMLCanvasElement,
  boxes: Box[],
  nameOf: (disease: string) => string,
): void {
  const view = { width: canvas.clientWidth, height: canvas.clientHeight };
  // A third device pixel costs twice the work and does not show.
  const density = Math.min(devicePixelRatio, 2);
  const [width, height] = [Math.round(view.width * density), Math.round(view.height * density)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d')!;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, view.width, view.height);
  drawBoxes(context, boxes, view, nameOf);
}
