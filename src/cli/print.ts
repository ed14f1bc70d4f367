import type { Sought } from '../domain/model.ts';
import { csvLines, PLAIN_CSV } from '../files/csv.ts';
import { en } from '../locales/en/index.ts';
import { describeFindings } from '../locales/sentences.ts';
import type { Result } from './results.ts';
import { printable } from './terminal.ts';

/** Results are printed as they come, so memory does not grow with the number of photos. */
export interface Format {
  opening: string;
  entry(result: Result, index: number): string;
  closing(): string;
}

export const json: Format = {
  opening: '[',
  entry: (result, index) => `${index > 0 ? ',' : ''}\n${JSON.stringify(result)}`,
  closing: () => '\n]\n',
};

const BOX_COLUMNS = ['disease', 'score', 'x', 'y', 'width', 'height'] as const;

/** One row a box, and one row for a photo with none. */
export const csv: Format = {
  opening: csvLines([['file', 'verdict', ...BOX_COLUMNS, 'error']], PLAIN_CSV),
  entry(result) {
    const noBox = BOX_COLUMNS.map(() => null);
    if ('error' in result)
      return csvLines([[result.file, null, ...noBox, result.error]], PLAIN_CSV);
    const boxes = result.boxes.map((box) => BOX_COLUMNS.map((column) => box[column]));
    const rows = (boxes.length > 0 ? boxes : [noBox]).map((cells) => [
      result.file,
      result.verdict,
      ...cells,
      null,
    ]);
    return csvLines(rows, PLAIN_CSV);
  },
  closing: () => '',
};

export function table(files: string[], sought: Sought): Format {
  const longest = files.reduce((most, file) => Math.max(most, file.length), 'Photo'.length);
  const row = (file: string, text: string): string =>
    `${printable(`${file.padEnd(Math.min(longest, 60))}  ${text}`)}\n`;
  return {
    opening: row('Photo', 'Result'),
    entry: (result) =>
      row(
        result.file,
        'error' in result ? `Error: ${result.error}` : describeFindings(en, { ...result, sought }),
      ),
    closing: () => '',
  };
}
