export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Its point is the top left corner. */
export interface Rect extends Point, Size {}

export const area = ({ width, height }: Size): number => width * height;

export const whole = ({ width, height }: Size): Rect => ({ x: 0, y: 0, width, height });

export const centreOf = (rect: Rect): Point => ({
  x: rect.x + rect.width / 2,
  y: rect.y + rect.height / 2,
});

export const around = ({ x, y }: Point, { width, height }: Size): Rect => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

export const scaled = (rect: Rect, factor: number): Rect => ({
  x: rect.x * factor,
  y: rect.y * factor,
  width: rect.width * factor,
  height: rect.height * factor,
});

export const quartersOf = ({ x, y, width, height }: Rect): Rect[] =>
  [y, y + height / 2].flatMap((top) =>
    [x, x + width / 2].map((left) => ({ x: left, y: top, width: width / 2, height: height / 2 })),
  );

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export function intersection(a: Rect, b: Rect): Rect {
  const x = clamp(a.x, b.x, b.x + b.width);
  const y = clamp(a.y, b.y, b.y + b.height);
  return {
    x,
    y,
    width: clamp(a.x + a.width, x, b.x + b.width) - x,
    height: clamp(a.y + a.height, y, b.y + b.height) - y,
  };
}

export function iou(a: Rect, b: Rect): number {
  const shared = area(intersection(a, b));
  return shared === 0 ? 0 : shared / (area(a) + area(b) - shared);
}

/** `a` moved `share` of the way to `b`. */
export const blend = (a: Rect, b: Rect, share: number): Rect => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
  width: a.width + (b.width - a.width) * share,
  height: a.height + (b.height - a.height) * share,
});

/** `rect`, shrunk and moved as little as is needed to lie within `bounds`. */
export function keptWithin(rect: Rect, bounds: Size): Rect {
  const width = Math.min(rect.width, bounds.width);
  const height = Math.min(rect.height, bounds.height);
  return {
    x: clamp(rect.x, 0, bounds.width - width),
    y: clamp(rect.y, 0, bounds.height - height),
    width,
    height,
  };
}

/** Whole pixels, no longer than `longestSide` and never enlarged. */
export function shrunkTo({ width, height }: Size, longestSide: number): Size {
  const factor = Math.min(1, longestSide / Math.max(width, height));
  return {
    width: Math.max(1, Math.round(width * factor)),
    height: Math.max(1, Math.round(height * factor)),
  };
}

export function roundedToPixels({ x, y, width, height }: Rect): Rect {
  const left = Math.round(x);
  const top = Math.round(y);
  return {
    x: left,
    y: top,
    width: Math.round(x + width) - left,
    height: Math.round(y + height) - top,
  };
}
