import type { ZipFile } from '../../lib/zip.ts';
import { encoded } from '../chunks.ts';
import { wallClock } from '../time.ts';
import { escaped, XML_OPENING } from '../xml.ts';
import type { Cell, Heading, Table } from './table.ts';

// Written here, row by row: the libraries for it hold the whole workbook in memory.

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPE = 'application/vnd.openxmlformats';

/** Excel's own limit, less the headings. */
const MOST_ROWS = 1_048_575;
/** Excel counts days from the last but one of 1899. */
const DAYS_TO_1970 = 25_569;

/** Places in the list of formats below. */
const STYLE = { heading: 1, time: 2, share: 3 };
const STYLES = [
  `${XML_OPENING}<styleSheet ${MAIN}>`,
  '<numFmts count="2"><numFmt numFmtId="164" formatCode="yyyy-mm-dd hh:mm"/>',
  '<numFmt numFmtId="165" formatCode="0.0#%"/></numFmts>',
  '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>',
  '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>',
  '<fills count="2"><fill><patternFill patternType="none"/></fill>',
  '<fill><patternFill patternType="gray125"/></fill></fills>',
  '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>',
  '<cellXfs count="4"><xf/><xf fontId="1" applyFont="1"/>',
  '<xf numFmtId="164" applyNumberFormat="1"/><xf numFmtId="165" applyNumberFormat="1"/></cellXfs>',
  '</styleSheet>',
].join('');

const lettersOf = (column: number): string =>
  (column < 26 ? '' : lettersOf(Math.floor(column / 26) - 1)) +
  String.fromCharCode(65 + (column % 26));

/** A reader takes _x0041_ for an A, unless its first sign is itself written that way. */
const literal = (text: string): string => escaped(text).replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');

function cellXml(cell: Cell, address: string, style: number): string {
  if (cell === null || cell === '') return '';
  if (cell instanceof Date) {
    const days = wallClock(cell).getTime() / 86_400_000 + DAYS_TO_1970;
    return `<c r="${address}" s="${STYLE.time}"><v>${days}</v></c>`;
  }
  const opening = `<c r="${address}"${style ? ` s="${style}"` : ''}`;
  if (typeof cell === 'number') return `${opening}><v>${cell}</v></c>`;
  if (typeof cell === 'boolean') return `${opening} t="b"><v>${Number(cell)}</v></c>`;
  return `${opening} t="inlineStr"><is><t xml:space="preserve">${literal(cell)}</t></is></c>`;
}

async function* sheetXml(
  headings: Heading[],
  pages: AsyncIterable<Cell[][]>,
): AsyncGenerator<string> {
  const letters = headings.map((_, at) => lettersOf(at));
  let count = 0;
  function rowXml(row: Cell[], styles: number[]): string {
    count++;
    const cells = row.map((cell, at) => cellXml(cell, `${letters[at]}${count}`, styles[at]!));
    return `<row r="${count}">${cells.join('')}</row>`;
  }
  const widths = headings.map(({ name }, at) => {
    const width = Math.min(40, Math.max(17, name.length + 4));
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  yield `${XML_OPENING}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `</sheetView></sheetViews><cols>${widths.join('')}</cols><sheetData>`;
  yield rowXml(
    headings.map(({ name }) => name),
    headings.map(() => STYLE.heading),
  );
  const styles = headings.map(({ isShare }) => (isShare ? STYLE.share : 0));
  for await (const rows of pages) yield rows.map((row) => rowXml(row, styles)).join('');
  yield `</sheetData><autoFilter ref="A1:${letters.at(-1)}${count}"/></worksheet>`;
}

/** A table's pages, in runs of up to `most` rows. Each run must be read before the next. */
async function* runsOf({ pages }: Table, most: number): AsyncGenerator<AsyncIterable<Cell[][]>> {
  const source = pages[Symbol.asyncIterator]();
  let waiting: Cell[][] = [];
  async function* run(): AsyncGenerator<Cell[][]> {
    for (let room = most; room > 0 || waiting.length === 0;) {
      if (waiting.length === 0) {
        const next = await source.next();
        if (next.done) return;
        waiting = [...next.value];
      }
      const rows = waiting.splice(0, room);
      room -= rows.length;
      yield rows;
    }
  }
  do yield run();
  while (waiting.length > 0);
}

const relationships = (targets: [type: string, path: string][]): string =>
  `${XML_OPENING}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, path], at) =>
        `<Relationship Id="r${at + 1}" Type="${RELATIONS}/${type}" Target="${path}"/>`,
    )
    .join('')}</Relationships>`;

/** The files of a workbook's ZIP. A table too long for a sheet goes on in further ones. */
export async function* workbookFiles(
  tables: [name: string, table: Table][],
  mostRows = MOST_ROWS,
): AsyncGenerator<ZipFile> {
  const sheets: { name: string; path: string }[] = [];
  for (const [name, table] of tables) {
    let part = 0;
    for await (const pages of runsOf(table, mostRows)) {
      const path = `worksheets/sheet${sheets.length + 1}.xml`;
      sheets.push({ name: ++part > 1 ? `${name} ${part}` : name, path });
      yield [`xl/${path}`, encoded(sheetXml(table.headings, pages))];
    }
  }
  const listed = sheets.map(
    ({ name }, at) => `<sheet name="${escaped(name)}" sheetId="${at + 1}" r:id="r${at + 1}"/>`,
  );
  const parts = [
    ...sheets.map(({ path }): [string, string] => ['worksheet', path]),
    ['styles', 'styles.xml'] as [string, string],
  ];
  const types = [['sheet.main', 'workbook.xml'], ...parts].map(
    ([type, path]) =>
      `<Override PartName="/xl/${path}" ContentType="${TYPE}-officedocument.spreadsheetml.${type}+xml"/>`,
  );
  yield ['xl/styles.xml', STYLES];
  yield [
    'xl/workbook.xml',
    `${XML_OPENING}<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${listed.join('')}</sheets></workbook>`,
  ];
  yield ['xl/_rels/workbook.xml.rels', relationships(parts)];
  yield ['_rels/.rels', relationships([['officeDocument', 'xl/workbook.xml']])];
  yield [
    '[Content_Types].xml',
    `${XML_OPENING}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
      `<Default Extension="rels" ContentType="${TYPE}-package.relationships+xml"/>` +
      `<Default Extension="xml" ContentType="application/xml"/>${types.join('')}</Types>`,
  ];
}
