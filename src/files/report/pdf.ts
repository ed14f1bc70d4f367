import type { Language } from '../../locales/language.ts';
import { type Progress, partOf } from '../job.ts';
import { toPdf } from '../pdf/document.ts';
import { drawBlockTable } from './block-table.ts';
import { drawCharts } from './charts.ts';
import { isOver, type ReportPhoto, type WeekReport } from './content.ts';
import { CELL, column, heightOf, type Line, Sheets, STYLES } from './sheets.ts';

const PHOTO_HEIGHT = 150;

function drawPhotos(sheets: Sheets, photos: ReportPhoto[]): Promise<void> {
  const scaleOf = ({ jpeg }: ReportPhoto): number =>
    Math.min(CELL / jpeg.width, PHOTO_HEIGHT / jpeg.height);
  const captionOf = (photo: ReportPhoto, x: number): Line[] =>
    column(
      [
        [photo.finding, STYLES.strong],
        [photo.place, STYLES.small],
      ],
      x,
      CELL,
      photo.jpeg.height * scaleOf(photo) + 3,
    );
  return sheets.grid(
    photos,
    (photo) => heightOf(captionOf(photo, 0)),
    (photo, x) => {
      const [{ jpeg }, scale] = [photo, scaleOf(photo)];
      const size = { width: jpeg.width * scale, height: jpeg.height * scale };
      sheets.page.picture(jpeg, { x, y: sheets.y, ...size });
      sheets.put(captionOf(photo, x));
    },
  );
}

export async function reportPdf(
  report: WeekReport,
  { shown, total }: { shown: ReportPhoto[]; total: number },
  language: Language,
  progress: Progress,
): Promise<Blob> {
  const { t, format } = language;
  const { title, period, sender, headline, visited, earlier, neverVisited, charts } = report;
  const sheets = new Sheets(partOf(progress, 0, 0));
  function section(heading: string, note: string, keptWith: number): void {
    sheets.y += 20;
    sheets.write(
      [
        [heading, STYLES.heading],
        [note, STYLES.small],
      ],
      keptWith,
    );
  }

  sheets.write([
    [title, STYLES.title],
    [period, { ...STYLES.body, size: 12 }],
    [sender && t.report.from(sender), { ...STYLES.body, size: 12 }],
  ]);
  sheets.y += 10;
  const isAnyOver = [...visited, ...earlier].some(isOver);
  sheets.write([[headline, { ...(isAnyOver ? STYLES.over : STYLES.strong), size: 12 }]]);
  sheets.y += 4;
  await drawBlockTable(sheets, visited, t);
  if (earlier.length > 0) {
    section(t.report.earlier, '', 90);
    await drawBlockTable(sheets, earlier, t);
  }
  if (neverVisited.length > 0) {
    sheets.y += 10;
    sheets.write([[t.report.neverVisited(format.list(neverVisited)), STYLES.small]]);
  }
  if (charts.length > 0) {
    section(t.report.season, t.report.chartNote, 150);
    sheets.y += 8;
    await drawCharts(sheets, charts, language);
  }
  if (shown.length > 0) {
    section(t.report.photos(shown.length, total), '', PHOTO_HEIGHT + 60);
    sheets.y += 8;
    await drawPhotos(sheets, shown);
  }
  sheets.addFooters(`${title} · ${period} · ${t.report.footer}`);
  const about = { title: `${title} · ${period}`, author: sender, language: language.code };
  return toPdf(sheets.pages, about, progress);
}
