import type { ReactNode } from 'react';
import { summarise, type Visit } from '../../domain/summary.ts';
import { useLanguage } from '../app/language.ts';
import { Badge } from '../components/layout.tsx';

/** An inspection's result at a glance. */
export function VisitBadges({ visit }: { visit: Visit }): ReactNode {
  const { t, format } = useLanguage();
  const found = summarise(visit).filter(({ leaves }) => leaves > 0);
  const { awaitingReview, scans } = visit.tally;
  return (
    <>
      {found.map(({ disease, leaves, incidence, judged }) => {
        const isOver = judged?.standing === 'over';
        const share = incidence?.diseased ? format.percent(incidence.share) : `× ${leaves}`;
        return (
          <Badge key={disease} tone={isOver ? 'bad' : 'plain'}>
            {t.diseaseName(disease)} {share}
            {isOver && ` · ${t.standings.over}`}
          </Badge>
        );
      })}
      {awaitingReview > 0 && <Badge tone="warn">{t.toReview(awaitingReview)}</Badge>}
      {found.length + awaitingReview === 0 && scans > 0 && (
        <Badge tone="good">{t.verdicts.clean}</Badge>
      )}
      {visit.inspection.finishedAt === null && <Badge tone="warn">{t.unfinished}</Badge>}
    </>
  );
}
