import { type ReactNode, useState } from 'react';
import type { Block } from '../../domain/records.ts';
import { seasonsOf, type Visit, yearOf } from '../../domain/summary.ts';
import { groupBy } from '../../domain/tally.ts';
import { BlockMap } from '../../drawing/block-map.tsx';
import { PositionPlot } from '../../drawing/position-plot.tsx';
import { SeasonChart } from '../../drawing/season-chart.tsx';
import { readPlacedScans } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { Select } from '../components/fields.tsx';
import { Card } from '../components/layout.tsx';

/** One disease in one year: its course, and where it stood at the latest survey. */
export function SeasonCard({ block, visits }: { block: Block; visits: Visit[] }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const [chosen, setChosen] = useState<string>();
  const seasons = [...groupBy(visits, yearOf)].flatMap(([year, ofYear]) =>
    seasonsOf(ofYear).map((season) => ({
      season,
      title: `${t.diseaseName(season.disease)} ${year}`,
      latest: ofYear.find(({ inspection }) => inspection.startedAt === season.points.at(-1)?.time)!,
    })),
  );
  const shown = seasons.find(({ title }) => title === chosen) ?? seasons[0];
  if (!shown) return null;
  const { season, title, latest } = shown;
  return (
    <Card>
      <Select
        label={t.season}
        value={title}
        onChoose={setChosen}
        options={seasons.map((x) => [x.title, x.title])}
      />
      <SeasonChart season={season} language={language} />
      {season.points.length > 1 && (
        <p className="quiet">{t.areaUnderCurve(format.number(season.area))}</p>
      )}
      <h2>{t.diseasedByTree(format.shortDay(latest.inspection.startedAt))}</h2>
      <BlockMap block={block} visit={latest} disease={season.disease} language={language} />
    </Card>
  );
}

export function PositionsCard({ block }: { block: Block }): ReactNode {
  const language = useLanguage();
  const scans = useQuery(readPlacedScans, block.id);
  if (!scans?.length) return null;
  return (
    <Card title={language.t.positions}>
      <PositionPlot scans={scans} language={language} />
      <p className="quiet">{language.t.positionsNote}</p>
    </Card>
  );
}
