import type { Context } from './canvas.ts';

type Random = () => number;
/** Radius from 0 to 1, and colour. */
type Rings = [number, string][];

/** A slightly uneven round patch. */
export function patch(
  context: Context,
  random: Random,
  [x, y]: [number, number],
  radius: number,
  rings: Rings,
): void {
  const gradient = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const [stop, colour] of rings) gradient.addColorStop(stop, colour);
  context.fillStyle = gradient;
  context.beginPath();
  const [phase, lobes] = [random() * 6, 3 + Math.floor(random() * 3)];
  for (let angle = 0; angle < 2 * Math.PI; angle += 0.2) {
    const reach = radius * (0.9 + 0.07 * Math.sin(lobes * angle + phase) + 0.04 * random());
    context.lineTo(x + reach * Math.cos(angle), y + reach * Math.sin(angle));
  }
  context.fill();
}

interface Layer {
  count: number;
  radius: number;
  rings: Rings;
  /** Flecks gather around each lesion, within its radius. */
  flecks?: { count: number; radius: number; colour: string };
}

// biome-ignore format: one layer a line reads as a table
const SIGNS: Record<string, Layer[]> = {
  alternaria: [
    { count: 13, radius: 10, rings: [[0, '#a87e52'], [0.5, '#7c5030'], [0.72, '#4d2440'], [1, '#4d244000']] },
  ],
  brown_spot: [
    { count: 9, radius: 130, rings: [[0, '#e2c23aee'], [0.6, '#dcc23a99'], [1, '#dcc23a00']] },
    { count: 7, radius: 34, rings: [[0, '#38281c'], [0.6, '#45301f'], [0.72, '#3d6428'], [1, '#3d642800']], flecks: { count: 16, radius: 1.6, colour: '#120d08' } },
  ],
  frogeye: [
    { count: 6, radius: 18, rings: [[0, '#d6b889'], [0.42, '#b98d5a'], [0.56, '#63351f'], [0.78, '#5a2a3a'], [1, '#5a2a3a00']] },
  ],
  mosaic: [
    { count: 15, radius: 46, rings: [[0, '#dfe07a66'], [1, '#dfe07a00']], flecks: { count: 26, radius: 6, colour: '#efe98ee0' } },
  ],
  powdery_mildew: [
    { count: 20, radius: 70, rings: [[0, '#f2f5eea0'], [1, '#f2f5ee00']], flecks: { count: 260, radius: 1.3, colour: '#ffffff90' } },
  ],
  rust: [
    { count: 4, radius: 24, rings: [[0, '#b9481a'], [0.3, '#dd7418'], [0.58, '#eaa921'], [0.8, '#cfc43acc'], [1, '#b9c43a00']], flecks: { count: 5, radius: 1.2, colour: '#7a2c1080' } },
  ],
  scab: [
    { count: 9, radius: 34, rings: [[0, '#33351cdd'], [0.55, '#434a22aa'], [1, '#434a2200']], flecks: { count: 150, radius: 1.4, colour: '#2b2d1870' } },
  ],
};

/** Paints a disease's signs on a leaf that is centred on the origin, 640 by 380. */
export function drawSigns(context: Context, random: Random, disease: string): void {
  for (const { count, radius, rings, flecks } of SIGNS[disease] ?? []) {
    for (let index = 0; index < count; index++) {
      // A sunflower's spiral spreads them evenly without looking regular.
      const [angle, distance] = [index * 2.4 + random(), Math.sqrt((index + 0.7) / count)];
      const [x, y] = [distance * 210 * Math.cos(angle) - 25, distance * 125 * Math.sin(angle)];
      const size = radius * (0.75 + 0.45 * random());
      patch(context, random, [x, y], size, rings);
      for (let fleck = 0; flecks && fleck < flecks.count; fleck++) {
        const [turn, reach] = [random() * 2 * Math.PI, random() * size];
        const place: [number, number] = [x + reach * Math.cos(turn), y + reach * Math.sin(turn)];
        patch(context, random, place, flecks.radius * (0.5 + random()), [[0, flecks.colour]]);
      }
    }
  }
}
