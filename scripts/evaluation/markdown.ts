export type Rows = (string | number)[][];

/** Empty where no photo could be measured. */
export const perCent = (share: number): string =>
  Number.isNaN(share) ? '' : (share * 100).toFixed(1);

export const markdownTable = ([head = [], ...rows]: Rows): string =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.join(' | ')} |\n`).join('');
