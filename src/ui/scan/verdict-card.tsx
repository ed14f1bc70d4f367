import { BookOpen, Pencil, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { DISEASES } from '../../domain/model.ts';
import type { Review, Scan } from '../../domain/records.ts';
import {
  outcomeOf,
  renamed,
  SOMETHING_ELSE,
  seenByEye,
  withDisease,
  withoutDisease,
} from '../../domain/scans.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { DiseaseSheet } from '../components/disease-sheet.tsx';
import { Card, Swatch } from '../components/layout.tsx';
import { correct } from './corrections.ts';

const PATTERN_DISEASES = ['alternaria', 'frogeye'];

/** A photo often cannot tell Alternaria, frogeye and spray injury apart. The tree can. */
export function PatternQuestion({ scan }: { scan: Scan }): ReactNode {
  const { t } = useLanguage();
  const named = scan.analysis?.diseases.find(({ id }) => PATTERN_DISEASES.includes(id))?.id;
  const rival = scan.analysis?.possible.find((id) => PATTERN_DISEASES.includes(id));
  if (scan.review || !named || !rival) return null;
  const asInjury = (review: Review): Review => {
    const rest = withoutDisease(review, named);
    return rest.diseases.length > 0 ? rest : SOMETHING_ELSE;
  };
  return (
    <Card title={t.couldAlsoBe(t.diseaseName(rival))}>
      <p>{t.patternQuestion}</p>
      <button type="button" onClick={() => correct(scan, (x) => renamed(x, named, 'alternaria'))}>
        {t.patterns.even}
      </button>
      <button type="button" onClick={() => correct(scan, (x) => renamed(x, named, 'frogeye'))}>
        {t.patterns.clumped}
      </button>
      <button type="button" onClick={() => correct(scan, asInjury)}>
        {t.patterns.band}
      </button>
    </Card>
  );
}

export function VerdictCard({ scan }: { scan: Scan }): ReactNode {
  const { t } = useLanguage();
  // The disease to replace, or none when one is being added.
  const [picking, setPicking] = useState<{ from?: string }>();
  const { diseases, verdict } = outcomeOf(scan);
  const pick = (to: string): Promise<void> =>
    correct(scan, (x) => (picking?.from ? renamed(x, picking.from, to) : withDisease(x, to)));
  return (
    <Card title={t.yourWord}>
      {verdict === 'unsure' && <p>{t.unsureHelp}</p>}
      {diseases.map(({ id }) => {
        const name = t.diseaseName(id);
        return (
          <div key={id} className="line disease-line">
            <strong className="line grow">
              <Swatch disease={id} />
              {name}
            </strong>
            {DISEASES.includes(id) && (
              <IconButton
                icon={BookOpen}
                label={`${t.guide}: ${name}`}
                onClick={() => go({ screen: 'guide', disease: id })}
              />
            )}
            <IconButton
              icon={Pencil}
              label={`${t.changeDisease}: ${name}`}
              onClick={() => setPicking({ from: id })}
            />
            <IconButton
              icon={X}
              label={`${t.remove}: ${name}`}
              onClick={() => correct(scan, (x) => withoutDisease(x, id))}
            />
          </div>
        );
      })}
      <div className="pairs">
        <button type="button" onClick={() => correct(scan, () => seenByEye([]))}>
          {t.verdicts.clean}
        </button>
        <button type="button" onClick={() => correct(scan, () => SOMETHING_ELSE)}>
          {t.verdicts['something-else']}
        </button>
      </div>
      <Button icon={Plus} label={t.addDisease} onClick={() => setPicking({})} />
      {picking && (
        <DiseaseSheet
          title={t.whichDisease}
          sought={scan.sought}
          onPick={pick}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Card>
  );
}
