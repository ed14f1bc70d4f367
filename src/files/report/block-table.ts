import type { Messages } from '../../locales/en/index.ts';
import { paced } from '../job.ts';
import { isOver, type ReportRow } from './content.ts';
import {
  COLOURS,
  column,
  heightOf,
  type Line,
  MARGIN,
  type Paragraph,
  type Sheets,
  STYLES,
  WIDTH,
} from './sheets.ts';

const PADDING = 6;
/** Each column's left edge within the table, and the table's right edge. */
const EDGES = { block: 0, date: 84, finding: 142, change: 300, advice: 384, end: WIDTH };
const NAMES = ['block', 'date', 'finding', 'change', 'advice', 'end'] as const;

function cell(name: (typeof NAMES)[number], paragraphs: Paragraph[], top = PADDING): Line[] {
  const width = EDGES[NAMES[NAMES.indexOf(name) + 1]!] - EDGES[name];
  return column(paragraphs, MARGIN + EDGES[name] + PADDING, width - PADDING - 2, top);
}

function linesOf(row: ReportRow): Line[] {
  const findings: Line[] = [];
  for (const { text, remarks, change, isOver } of row.findings) {
    const top = findings.length > 0 ? heightOf(findings) + 3 : PADDING;
    const small = isOver ? { ...STYLES.small, colour: COLOURS.over } : STYLES.small;
    const said = remarks.map((remark): Paragraph => [remark, small]);
    findings.push(
      ...cell('finding', [[text, isOver ? STYLES.over : STYLES.body], ...said], top),
      ...cell('change', [[change, STYLES.body]], top),
    );
  }
  return [
    ...cell('block', [
      [row.block, isOver(row) ? STYLES.over : STYLES.strong],
      [row.cultivar, STYLES.small],
    ]),
    ...cell('date', [
      [row.date, STYLES.body],
      [row.scout, STYLES.small],
    ]),
    ...findings,
    ...cell('advice', [[row.advice, STYLES.body]]),
  ];
}

/** A row is split between pages only where it is taller than this. */
const TALLEST_UNSPLIT = 300;

export async function drawBlockTable(
  sheets: Sheets,
  rows: ReportRow[],
  t: Messages,
): Promise<void> {
  function drawHeadings(): void {
    const lines = Object.entries(t.report.headings).flatMap(([name, text]) =>
      cell(name as keyof typeof EDGES, [[text, STYLES.label]]),
    );
    sheets.put(lines);
    sheets.y += heightOf(lines) + 3;
    sheets.rule(COLOURS.accent, 1);
    sheets.y += 1;
  }
  for await (const [index, row] of paced([...rows.entries()], sheets.progress)) {
    let lines = linesOf(row);
    const wanted = Math.min(heightOf(lines) + PADDING, TALLEST_UNSPLIT);
    const isFull = wanted + (index === 0 ? 24 : 0) > sheets.room;
    if (isFull) sheets.turn();
    if (isFull || index === 0) drawHeadings();
    while (true) {
      const fits = ({ y, height }: Line): boolean => y + height + PADDING <= sheets.room + 0.01;
      const [here, rest] = [lines.filter(fits), lines.filter((line) => !fits(line))];
      const band = { x: MARGIN, y: sheets.y, width: WIDTH, height: heightOf(here) + PADDING };
      if (isOver(row)) {
        sheets.page.fill(band, COLOURS.overWash);
        // The bar still shows on a black and white printer.
        sheets.page.fill({ ...band, width: 2.5 }, COLOURS.over);
      }
      sheets.put(here);
      sheets.y += band.height;
      if (rest.length === 0) break;
      const shift = Math.min(...rest.map(({ y }) => y)) - PADDING;
      lines = rest.map((line) => ({ ...line, y: line.y - shift }));
      sheets.turn();
      drawHeadings();
    }
    sheets.rule();
    sheets.y += 0.5;
  }
}
