import { BookOpen, Plus, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { resumeVisit } from '../../actions/visits.ts';
import { addTrees } from '../../actions/walk.ts';
import { DISEASES } from '../../domain/model.ts';
import { hasTooFewTrees, NIAB_SCAB_TREES } from '../../domain/protocols.ts';
import type { Reading } from '../../domain/readings.ts';
import type { Inspection } from '../../domain/records.ts';
import type { DiseaseSummary, Standing } from '../../domain/summary.ts';
import { IntervalBar } from '../../drawing/interval-bar.tsx';
import { describeSummary } from '../../locales/sentences.ts';
import { describeChange } from '../../locales/week-sentences.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button } from '../components/controls.tsx';
import { Badge, Card, Swatch, type Tone } from '../components/layout.tsx';
import { thenToCamera } from './actions.ts';

const STANDING_TONES: Record<Standing, Tone> = { over: 'bad', under: 'good', undecided: 'warn' };

interface Props {
  inspection: Inspection;
  summary: DiseaseSummary;
  reading: Reading | undefined;
  /** How many trees the visit may still add: none while it has open places. */
  spareTrees: number;
}

function Unsettled({ inspection, summary, spareTrees }: Omit<Props, 'reading'>): ReactNode {
  const { t } = useLanguage();
  const more = summary.judged?.moreTrees;
  if (summary.judged?.standing !== 'undecided') return null;
  if (summary.unconfirmed > 0) return <p>{t.toReviewHelp}</p>;
  if (!more || more > spareTrees) return summary.noneFound ? null : <p>{t.undecidedHelp}</p>;
  return (
    <>
      <p className={summary.noneFound ? 'quiet' : ''}>{t.moreTreesSettle(more)}</p>
      <Button
        icon={Plus}
        label={t.addMoreTrees(more)}
        onClick={() =>
          thenToCamera(addTrees(inspection.id, more).then(() => resumeVisit(inspection)))
        }
      />
    </>
  );
}

/** One finding of a visit: its figure first, and the statistics a tap away. */
export function DiseaseCard({ reading, ...props }: Props): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const { inspection, summary } = props;
  const { disease, judged, figure, noneFound } = summary;
  const { id, protocol } = inspection;
  const { headline, range, details } = describeSummary(language, summary);
  const isCalm = noneFound && judged?.standing !== 'under';
  const change =
    reading && reading.share + (reading.before ?? 0) > 0 && describeChange(language, reading);
  return (
    <Card
      title={
        <span className="line">
          <Swatch disease={disease} />
          <span className="grow">{t.diseaseName(disease)}</span>
          {judged && !isCalm && (
            <Badge tone={STANDING_TONES[judged.standing]}>{t.standings[judged.standing]}</Badge>
          )}
        </span>
      }
    >
      <div>
        <p className="figure">
          {figure && noneFound ? t.noneFoundIn[figure.unit](figure.examined) : headline}
        </p>
        {change && <p>{change}</p>}
      </div>
      {figure && figure.high - figure.low < 1 && (
        <p className="quiet">{noneFound ? t.blockAtMost(format.percent(figure.high)) : range}</p>
      )}
      {figure && !noneFound && (
        <IntervalBar
          disease={disease}
          estimate={figure}
          threshold={judged?.threshold.share}
          label={judged && `${t.threshold} ${format.percent(judged.threshold.share)}`}
        />
      )}
      <Unsettled {...props} />
      {protocol && disease === 'scab' && hasTooFewTrees(protocol) && (
        <p className="quiet">{t.needsTrees(NIAB_SCAB_TREES)}</p>
      )}
      <details className="more">
        <summary>{t.details}</summary>
        <div className="stack">
          <ul className="facts quiet">
            {[...details, ...(figure ? [t.intervalNote] : [])].map((line) => (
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
            {protocol && (
              <Button
                icon={SlidersHorizontal}
                label={t.threshold}
                onClick={() =>
                  go({ screen: 'protocol', id: protocol.id, visit: id, finding: disease })
                }
              />
            )}
          </div>
        </div>
      </details>
    </Card>
  );
}
