import { BookOpen, Pencil, Plus, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { correctShare } from '../../actions/corrections.ts';
import {
  asSomethingElse,
  type Correction,
  renamed,
  withDisease,
  withoutDisease,
} from '../../domain/corrections.ts';
import { leafOutcomes } from '../../domain/leaves.ts';
import { scabPatchesOf } from '../../domain/masks.ts';
import { DISEASES, MODEL } from '../../domain/model.ts';
import type { Scan } from '../../domain/records.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Select } from '../components/fields.tsx';
import { Card, Swatch } from '../components/layout.tsx';
import { FindingSheet } from '../orchard/finding-sheet.tsx';
import { correct, sayChanged } from './corrections.ts';
import type { ShownLeaf } from './leaf-marks.tsx';

interface Props {
  scan: Scan;
  leaf: ShownLeaf;
  index: number;
}

const PATTERN_DISEASES = MODEL.passes.still.confusable.flat();
/** The eye tells small shares apart more finely than large ones. */
const PER_CENTS = [0, 0.5, 1, 2, 3, 5, 7, 10, 15, 20, 25, 30, 40, 50, 60, 70, 80, 90, 100];

/** A photo often cannot tell Alternaria, frogeye and spray injury apart. The tree can. */
export function PatternQuestion({ scan, leaf, index }: Props): ReactNode {
  const { t } = useLanguage();
  const named = leaf.diseases.find(({ id }) => PATTERN_DISEASES.includes(id))?.id;
  const rival = (leaf.found ?? scan.analysis)?.possible.find((id) => PATTERN_DISEASES.includes(id));
  if (leaf.confirmed || !named || !rival) return null;
  const answers: [string, Correction][] = [
    [t.patterns.even, renamed(named, 'alternaria')],
    [t.patterns.clumped, renamed(named, 'frogeye')],
    [t.patterns.band, leaf.diseases.length > 1 ? withoutDisease(named) : asSomethingElse],
  ];
  return (
    <Card title={t.couldAlsoBe(t.diseaseName(rival))}>
      <p>{t.patternQuestion}</p>
      {answers.map(([text, correction]) => (
        <button key={text} type="button" onClick={() => correct(scan.id, index, correction)}>
          {text}
        </button>
      ))}
    </Card>
  );
}

function DamagedShare({ scan, leaf, index }: Props): ReactNode {
  const { t, format } = useLanguage();
  const estimate = leaf.found?.affected ?? null;
  const own = scan.affected[index] ?? null;
  const { isTooFaint } = leafOutcomes({ ...scan, affected: [] })[index]!;
  if (estimate === null && own === null) return null;
  const measured = estimate === null ? t.notSet : t.estimated(format.percent(estimate));
  return (
    <>
      <Select
        label={t.damagedArea}
        value={String(own ?? '')}
        options={[
          ['', isTooFaint ? t.tooFaint : measured],
          ...PER_CENTS.map((each) => [String(each / 100), format.percent(each / 100)] as const),
        ]}
        onChoose={(share) =>
          correctShare(scan.id, index, share === '' ? null : Number(share)).then(sayChanged)
        }
      />
      {leaf.isTooFaint && <p className="quiet">{t.tooFaintHelp}</p>}
    </>
  );
}

export function VerdictCard({ title, ...props }: Props & { title: string }): ReactNode {
  const { scan, leaf, index } = props;
  const { t } = useLanguage();
  // The finding to replace, or none when one is being added.
  const [picking, setPicking] = useState<{ from?: string }>();
  const pick = (to: string): Promise<void> =>
    correct(scan.id, index, picking?.from ? renamed(picking.from, to) : withDisease(to));
  const patches = leaf.mask ? scabPatchesOf(leaf, leaf.mask).length : 0;
  return (
    <Card title={title}>
      {leaf.verdict === 'unsure' && <p>{leaf.flaw ? t.flawHelp : t.unsureHelp}</p>}
      {leaf.diseases.map(({ id }) => {
        const name = t.diseaseName(id);
        return (
          <div key={id} className="line disease-line">
            <strong className="line grow">
              <Swatch disease={id} />
              {name}
              {id === 'scab' && patches > 0 && <span className="quiet">{t.patches(patches)}</span>}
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
              label={`${t.changeFinding}: ${name}`}
              onClick={() => setPicking({ from: id })}
            />
            <IconButton
              icon={X}
              label={`${t.remove}: ${name}`}
              onClick={() => correct(scan.id, index, withoutDisease(id))}
            />
          </div>
        );
      })}
      <DamagedShare {...props} />
      <Button icon={Plus} label={t.addToLeaf} onClick={() => setPicking({})} />
      {picking && (
        <FindingSheet
          title={t.whichFinding}
          offered={Object.keys(scan.sought)}
          onPick={pick}
          onClose={() => setPicking(undefined)}
        />
      )}
    </Card>
  );
}
