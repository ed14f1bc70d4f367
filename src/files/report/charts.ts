import { scaleLinear } from 'd3-scale';
import { DAY } from '../../domain/summary.ts';
import type { Language } from '../../locales/language.ts';
import { widthOf } from '../pdf/type.ts';
import type { ReportChart } from './content.ts';
import { CELL, COLOURS, column, heightOf, type Line, type Sheets, STYLES } from './sheets.ts';

const [PLOT, AXIS, DATES] = [74, 30, 14];
const RANGE_COLOUR = '#c9d1bd';

/** Every chart has the same scales, so that a higher line is a worse block. */
export function drawCharts(
  sheets: Sheets,
  charts: ReportChart[],
  { format }: Language,
): Promise<void> {
  const points = charts.flatMap((chart) => chart.points);
  const times = points.map(({ time }) => time).sort((a, b) => a - b);
  const [first, last] = [times[0]!, times.at(-1)!];
  const highest = Math.max(
    ...charts.map((chart) => Math.max(chart.threshold ?? 0, ...chart.points.map((x) => x.share))),
  );
  const shares = scaleLinear([0, Math.min(1, 1.1 * highest)], [PLOT, 0])
    .nice(4)
    .clamp(true);
  const captionOf = ({ title, subject, isOver }: ReportChart, x: number): Line[] =>
    column(
      [
        [title, isOver ? STYLES.over : STYLES.strong],
        [subject, STYLES.small],
      ],
      x,
      CELL,
    );
  const top = Math.max(...charts.map((chart) => heightOf(captionOf(chart, 0)))) + 8;

  function draw(chart: ReportChart, left: number): void {
    const { page } = sheets;
    const x = scaleLinear([first - DAY, last + DAY], [left + AXIS + 5, left + CELL - 5]);
    const y = (share: number): number => sheets.y + top + shares(share);
    const across = (share: number) =>
      [left + AXIS, left + CELL].map((end) => ({ x: end, y: y(share) }));
    const label = (text: string, at: number, baseline: number, anchor: number): void =>
      page.text(text, { x: at - anchor * widthOf(text, STYLES.tick), y: baseline }, STYLES.tick);

    sheets.put(captionOf(chart, left));
    for (const tick of shares.ticks(4)) {
      page.line(across(tick), COLOURS.line, 0.5);
      label(format.percent(tick).replace(/\s/, '\u00a0'), left + AXIS - 3, y(tick) + 2.5, 1);
    }
    label(format.shortDay(first), left + AXIS, y(0) + 11, 0);
    label(format.shortDay(last), left + CELL, y(0) + 11, 1);
    for (const { time, low, high } of chart.points) {
      page.line(
        [low, high].map((share) => ({ x: x(time), y: y(share) })),
        RANGE_COLOUR,
        3,
      );
    }
    if (chart.threshold !== null) page.line(across(chart.threshold), COLOURS.over, 0.8, [2, 2.5]);
    const course = chart.points.map(({ time, share }) => ({ x: x(time), y: y(share) }));
    page.line(course, COLOURS.ink, 1.2);
    for (const point of course) page.line([point, point], COLOURS.ink, 3.6);
    if (chart.isOver) page.line([course.at(-1)!, course.at(-1)!], COLOURS.over, 6);
  }
  return sheets.grid(charts, () => top + PLOT + DATES, draw);
}
