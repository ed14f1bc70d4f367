import type { ReactNode } from 'react';
import type { Scan } from '../domain/records.ts';
import { outcomeOf } from '../domain/scans.ts';
import type { Language } from '../locales/language.ts';
import { colourOf } from './palette.ts';

const [WIDTH, HEIGHT] = [340, 240];
const METRES_PER_DEGREE = 111_320;

function extent(values: number[]): { middle: number; length: number } {
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  return { middle: (low + high) / 2, length: Math.max(high - low, 20) };
}

/** Scans by position, north up, with a scale bar and no map tiles. Every scan needs a position. */
export function PositionPlot({
  scans,
  language,
}: {
  scans: Scan[];
  language: Language;
}): ReactNode {
  const origin = scans[0]!.position!;
  const shrink = Math.cos((origin.latitude * Math.PI) / 180);
  const points = scans.map((scan) => ({
    east: (scan.position!.longitude - origin.longitude) * METRES_PER_DEGREE * shrink,
    north: (scan.position!.latitude - origin.latitude) * METRES_PER_DEGREE,
    disease: outcomeOf(scan).diseases[0]?.id,
  }));
  const across = extent(points.map(({ east }) => east));
  const up = extent(points.map(({ north }) => north));
  const perMetre = Math.min((WIDTH - 40) / across.length, (HEIGHT - 60) / up.length);
  const bar = 10 ** Math.floor(Math.log10(150 / perMetre));
  // One mark a place, a diseased one where there is any, keeps thousands of scans quick to draw.
  const marks = new Map<string, string | undefined>();
  for (const { east, north, disease } of points) {
    const x = Math.round((WIDTH / 2 + (east - across.middle) * perMetre) / 5) * 5;
    const y = Math.round((HEIGHT / 2 - 12 - (north - up.middle) * perMetre) / 5) * 5;
    marks.set(`${x} ${y}`, marks.get(`${x} ${y}`) ?? disease);
  }
  return (
    <svg
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={language.t.positions}
      fontSize="12"
      fill="currentColor"
    >
      {[...marks].map(([place, disease]) => (
        <circle
          key={place}
          transform={`translate(${place})`}
          r={disease ? 6 : 3}
          fill={disease ? colourOf(disease) : 'none'}
          stroke="currentColor"
        />
      ))}
      <path d={`M8 ${HEIGHT - 14}v5h${bar * perMetre}v-5`} fill="none" stroke="currentColor" />
      <text x={bar * perMetre + 14} y={HEIGHT - 7}>
        {language.format.number(bar)} m
      </text>
      <text x={WIDTH - 8} y={HEIGHT - 7} textAnchor="end">
        N ↑
      </text>
    </svg>
  );
}
