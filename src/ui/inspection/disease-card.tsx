import { BookOpen, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { DISEASES } from '../../domain/model.ts';
import type { DiseaseSummary, Standing } from '../../domain/summary.ts';
import { IntervalBar } from '../../drawing/interval-bar.tsx';
import { describeSummary } from '../../locales/sentences.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button } from '../components/controls.tsx';
import { Badge, Card, Swatch, type Tone } from '../components/layout.tsx';

export const STANDING_TONES: Record<Standing, Tone> = {
  over: 'bad',
  under: 'good',
  undecided: 'warn',
};

interface Props {
  summary: DiseaseSummary;
  onEditThreshold: (() => void) | undefined;
}

export function DiseaseCard({ summary, onEditThreshold }: Props): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const { disease, judged, incidence } = summary;
  const estimate = judged?.measured ?? incidence;
  const { headline, details } = describeSummary(language, summary);
  return (
    <Card
      title={
        <span className="line">
          <Swatch disease={disease} />
          <span className="grow">{t.diseaseName(disease)}</span>
          {judged && (
            <Badge tone={STANDING_TONES[judged.standing]}>{t.standings[judged.standing]}</Badge>
          )}
        </span>
      }
    >
      <p className="figure">{headline}</p>
      {estimate && <IntervalBar {...{ disease, estimate }} threshold={judged?.threshold.share} />}
      {judged?.standing === 'undecided' && <p>{t.undecidedHelp}</p>}
      <ul className="facts quiet">
        {details.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <div className="pairs">
        {DISEASES.includes(disease) && (
          <Button
            icon={BookOpen}
            label={t.guideShort}
            onClick={() => go({ screen: 'guide', disease })}
          />
        )}
        {onEditThreshold && (
          <Button icon={SlidersHorizontal} label={t.threshold} onClick={onEditThreshold} />
        )}
      </div>
    </Card>
  );
}
