import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server.browser';
import { timeOfDay } from '../../domain/calendar.ts';
import type { Scan } from '../../domain/records.ts';
import { outcomeOf } from '../../domain/scans.ts';
import { seasonsOf, visitsBySeason } from '../../domain/season.ts';
import { isWorthShowing, summarise, type Visit } from '../../domain/summary.ts';
import { groupBy } from '../../domain/tally.ts';
import { IntervalBar } from '../../drawing/interval-bar.tsx';
import { SeasonChart } from '../../drawing/season-chart.tsx';
import type { Language } from '../../locales/language.ts';
import {
  blockTitle,
  describeFindings,
  describeSummary,
  describeVisit,
  describeWho,
  stageName,
} from '../../locales/sentences.ts';
import { describeSighting } from '../../locales/week-sentences.ts';
import { toBoxedPhoto } from '../boxed-photo.ts';
import type { Chunks } from '../chunks.ts';
import { type Job, paced, partOf, scansOf, stepping } from '../job.ts';
import { holderFinder } from '../tables/table.ts';
import { escaped } from '../xml.ts';
import styles from './web-page.css?inline';

/** More would make a file too large to mail. The page says how many it leaves out. */
const MOST_PHOTOS = 120;
const PHOTO_SIDE = 640;

function VisitSection({ visit, language }: { visit: Visit; language: Language }): ReactNode {
  const { t, format } = language;
  const { startedAt, observer, stage, notes, action, advice, followUp, noted } = visit.inspection;
  const facts: [string, string | false | null][] = [
    [t.fields.observer, observer],
    [t.fields.stage, stage && stageName(t, stage)],
    [t.fields.notes, notes],
    [t.fields.action, action],
    [t.visitAdvice, advice],
    [t.alsoSeen, format.list(noted.map((each) => describeSighting(language, each)))],
    [t.unnamedDamage, visit.tally.unnamed > 0 && t.leavesDone(visit.tally.unnamed)],
    [t.fields.followUp, followUp && format.day(timeOfDay(followUp))],
  ];
  return (
    <section>
      <h3>
        {format.day(startedAt)} · {describeVisit(t, visit)}
      </h3>
      {visit.tally.awaitingReview > 0 && <p>{t.toReview(visit.tally.awaitingReview)}</p>}
      {facts.map(
        ([name, value]) =>
          value && (
            <p key={name}>
              <b>{name}:</b> {value}
            </p>
          ),
      )}
      <div className="grid">
        {summarise(visit)
          .filter(isWorthShowing)
          .map((summary) => {
            const { disease, judged, figure: estimate, noneFound } = summary;
            const { headline, range, details } = describeSummary(language, summary);
            return (
              <figure key={disease}>
                <b>
                  {t.diseaseName(disease)}: {headline}
                </b>
                {judged && !noneFound && <p>{t.standings[judged.standing]}</p>}
                {estimate && (
                  <IntervalBar {...{ disease, estimate }} threshold={judged?.threshold.share} />
                )}
                {range && <small>{range}</small>}
                {details
                  .filter((line) => line !== t.gradeForMean)
                  .map((line) => (
                    <small key={line}>{line}</small>
                  ))}
              </figure>
            );
          })}
      </div>
    </section>
  );
}

function Charts({ visits, job }: { visits: Visit[]; job: Job }): ReactNode {
  const { t, format } = job.language;
  const seasons = [...visitsBySeason(visits, job.seasonStartMonth).values()].flatMap(seasonsOf);
  return (
    <div className="grid">
      {seasons
        .filter(({ points }) => points.length > 1)
        .map((season) => (
          <figure key={`${season.disease}${season.points[0]?.time}`}>
            <b>{t.diseaseName(season.disease)}</b>
            <SeasonChart season={season} language={job.language} />
            <small>{t.areaUnderCurve(format.number(season.area))}</small>
          </figure>
        ))}
    </div>
  );
}

async function* blockSections(job: Job): Chunks {
  const visitsOf = groupBy(job.inspections, ({ blockId }) => blockId);
  for (const [index, block] of job.blocks.entries()) {
    const visits = await job.readVisits(visitsOf.get(block.id) ?? []);
    yield `<h2>${escaped([blockTitle(block), block.cultivar].filter(Boolean).join(' · '))}</h2>`;
    yield renderToStaticMarkup(<Charts visits={visits} job={job} />);
    const step = partOf(job, index / job.blocks.length, (index + 1) / job.blocks.length);
    for await (const visit of paced(visits, step)) {
      yield renderToStaticMarkup(<VisitSection visit={visit} language={job.language} />);
    }
  }
}

const dataUrlOf = (blob: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Diseased leaves first, and the newest of each kind. */
async function choosePhotos(job: Job): Promise<{ chosen: Scan[]; total: number }> {
  const rank = (scan: Scan): number => Number(outcomeOf(scan).verdict === 'diseased');
  let [chosen, total] = [[] as Scan[], 0];
  for await (const scans of scansOf(job)) {
    const photos = scans.filter(({ photo }) => photo);
    if (photos.length === 0) continue;
    total += photos.length;
    chosen = [...chosen, ...photos]
      .sort((a, b) => rank(b) - rank(a) || b.takenAt - a.takenAt)
      .slice(0, MOST_PHOTOS);
  }
  return { chosen, total };
}

async function* photoSection(job: Job): Chunks {
  const { t, format } = job.language;
  const holderOf = holderFinder(job);
  const { chosen, total } = await choosePhotos(partOf(job, 0, 0.5));
  if (total > 0) yield `<h2>${escaped(t.photosShown(chosen.length, total))}</h2>`;
  yield '<div class="grid">';
  for (const scan of stepping(chosen, partOf(job, 0.5, 1))) {
    const photo = await toBoxedPhoto(scan, PHOTO_SIDE, job);
    if (!photo) continue;
    const { block } = holderOf(scan.inspectionId);
    const facts = [
      format.dayAndTime(scan.takenAt),
      block && blockTitle(block),
      describeWho(t, scan),
    ];
    yield renderToStaticMarkup(
      <figure>
        <img src={await dataUrlOf(new Blob([photo.content], { type: 'image/jpeg' }))} alt="" />
        <figcaption>
          <b>{describeFindings(t, outcomeOf(scan))}</b>
          <small>{facts.filter(Boolean).join(' · ')}</small>
          {scan.note && <p>{scan.note}</p>}
        </figcaption>
      </figure>,
    );
  }
  yield '</div>';
}

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

/** Every visit in full, in one page that needs no other file. */
export async function* toWebPage(job: Job): Chunks {
  const { code, t, format } = job.language;
  const title = escaped(t.reportTitle);
  yield `<!doctype html><html lang="${code}"><meta charset="utf-8">`;
  yield '<meta name="viewport" content="width=device-width">';
  yield `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  yield `<title>${title}</title><style>${styles}</style>`;
  yield `<h1>${title}</h1><small>Leaf Scout · ${format.day(Date.now())}</small>`;
  yield* blockSections(partOf(job, 0, 0.3));
  yield* photoSection(partOf(job, 0.3, 1));
  yield `<small>${escaped(t.intervalNote)}</small><small>${escaped(t.disclaimer)}</small></html>`;
}
