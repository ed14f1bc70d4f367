/** Setting a canvas's size makes it anew, even to the size that it has. */
export function resizeCanvas(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  width: number,
  height: number,
): void {
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
}
