import { chunks } from '../../lib/chunks.ts';
import { type Progress, paced } from '../job.ts';
import { A4, Page } from '../pdf/page.ts';
import { type Style, widthOf, wrapped } from '../pdf/type.ts';

export const COLOURS = {
  ink: '#17210f',
  quiet: '#4b5645',
  line: '#d5dac9',
  accent: '#1d5c34',
  over: '#9a1c10',
  overWash: '#fde9e5',
};

export const STYLES = {
  title: { size: 22, bold: true, colour: COLOURS.accent },
  heading: { size: 13, bold: true, colour: COLOURS.accent },
  body: { size: 10, colour: COLOURS.ink },
  strong: { size: 10, bold: true, colour: COLOURS.ink },
  over: { size: 10, bold: true, colour: COLOURS.over },
  label: { size: 8.5, bold: true, colour: COLOURS.quiet },
  small: { size: 8.5, colour: COLOURS.quiet },
  tick: { size: 7.5, colour: COLOURS.quiet },
} satisfies Record<string, Style>;

export const MARGIN = 42;
export const WIDTH = A4.width - 2 * MARGIN;
const BOTTOM = A4.height - 62;

export type Paragraph = [text: string, style: Style];

/** Text of one column, placed at `y` below wherever its block begins. */
export interface Line {
  text: string;
  style: Style;
  x: number;
  y: number;
  height: number;
}

export const heightOf = (lines: Line[]): number =>
  lines.reduce((most, { y, height }) => Math.max(most, y + height), 0);

/** Paragraphs one under another, in a column. Empty ones take no room. */
export function column(paragraphs: Paragraph[], x: number, width: number, top = 0): Line[] {
  let y = top;
  return paragraphs
    .filter(([text]) => text.trim())
    .flatMap(([text, style]) =>
      wrapped(text.trim(), style, width).map((line) => {
        const height = style.size * 1.35;
        y += height;
        return { text: line, style, x, y: y - height, height };
      }),
    );
}

/** The report's pages, filled from the top down. */
export class Sheets {
  readonly pages = [new Page()];
  y = MARGIN;

  constructor(readonly progress: Progress) {}

  get page(): Page {
    return this.pages.at(-1)!;
  }

  get room(): number {
    return BOTTOM - this.y;
  }

  turn(): void {
    this.pages.push(new Page());
    this.y = MARGIN;
  }

  /** Turns the page unless this much fits on it. */
  need(height: number): void {
    if (height > this.room) this.turn();
  }

  put(lines: Line[], top = this.y, page = this.page): void {
    for (const { text, style, x, y } of lines) {
      if (text) page.text(text, { x, y: top + y + style.size }, style);
    }
  }

  /** Across the page, on the same page as the `keptWith` points that follow. */
  write(paragraphs: Paragraph[], keptWith = 0): void {
    const lines = column(paragraphs, MARGIN, WIDTH);
    for (const line of lines) {
      this.need(line.height + (keptWith && heightOf(lines) - line.y + keptWith));
      this.put([{ ...line, y: 0 }]);
      this.y += line.height;
    }
  }

  rule(colour = COLOURS.line, height = 0.5): void {
    this.page.fill({ x: MARGIN, y: this.y, width: WIDTH, height }, colour);
  }

  /** Items three abreast. `draw` gets each one's left edge, and draws from `this.y` down. */
  async grid<T>(
    items: T[],
    height: (item: T) => number,
    draw: (item: T, x: number) => void,
  ): Promise<void> {
    for await (const row of paced([...chunks(items, ABREAST)], this.progress)) {
      const tallest = Math.max(...row.map(height));
      this.need(tallest);
      for (const [at, item] of row.entries()) draw(item, MARGIN + at * (CELL + GUTTER));
      this.y += tallest + GUTTER;
    }
  }

  addFooters(text: string): void {
    for (const [index, page] of this.pages.entries()) {
      const number = `${index + 1} / ${this.pages.length}`;
      const x = MARGIN + WIDTH - widthOf(number, STYLES.tick);
      const lines = [
        ...column([[text, STYLES.tick]], MARGIN, WIDTH - 40),
        ...column([[number, STYLES.tick]], x, WIDTH),
      ];
      this.put(lines, BOTTOM + 14, page);
    }
  }
}

const ABREAST = 3;
const GUTTER = 14;
/** The width of a chart or a photo. */
export const CELL = (WIDTH - (ABREAST - 1) * GUTTER) / ABREAST;
