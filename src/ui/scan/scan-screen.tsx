import { ArrowRight, Check, FolderInput, Share2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Scan } from '../../domain/records.ts';
import { isDrawing, outcomeOf } from '../../domain/scans.ts';
import { SEVERITY_LIMITS } from '../../domain/statistics.ts';
import type { Changes } from '../../domain/tracking.ts';
import {
  blockTitle,
  describeFindings,
  describePlace,
  describeWho,
} from '../../locales/sentences.ts';
import { edit } from '../../storage/changes.ts';
import { type Filter, findScans, readScanInPlace } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go, goBack, goInstead } from '../app/navigation.ts';
import { deleteWithUndo } from '../app/toast.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Note, Select } from '../components/fields.tsx';
import { Absent, Card, Screen } from '../components/layout.tsx';
import { SetAside } from '../components/set-aside.tsx';
import { BoxEditor } from './box-editor.tsx';
import { correct } from './corrections.ts';
import { FilingSheet } from './filing-sheet.tsx';
import { AnalyseButton, ModelDetails } from './model-details.tsx';
import { PatternQuestion, VerdictCard } from './verdict-card.tsx';

function LeafFacts({ scan }: { scan: Scan }): ReactNode {
  const { t, format } = useLanguage();
  const change = (changes: Changes<Scan>) => edit('scans', [scan.id], () => changes);
  const grades = SEVERITY_LIMITS.map((high, grade) => {
    const low = SEVERITY_LIMITS[grade - 1] ?? 0;
    const range = low === high ? '' : `${low}–`;
    return [String(grade), range + format.percent(high / 100)] as const;
  });
  return (
    <>
      <div className="pairs">
        <Select
          label={t.fields.severity}
          value={String(scan.severity ?? '')}
          options={[['', t.notSet], ...grades]}
          onChoose={(grade) => change({ severity: grade === '' ? null : Number(grade) })}
        />
        <Select
          label={t.fields.side}
          value={scan.side ?? ''}
          options={[
            ['', t.notSet],
            ['upper', t.sides.upper],
            ['lower', t.sides.lower],
          ]}
          onChoose={(side) => change({ side: side || null })}
        />
      </div>
      <Note label={t.fields.note} value={scan.note} onSave={(note) => change({ note })} />
    </>
  );
}

/** With a `queue`, the screen leads on to the next leaf that awaits review. */
export function ScanScreen({ id, queue }: { id: string; queue: Filter | undefined }): ReactNode {
  const { t, format } = useLanguage();
  const found = useQuery(readScanInPlace, id);
  const [isFiling, setFiling] = useState(false);
  if (!found) return <Absent record={found} />;
  const { scan, block } = found;
  const outcome = outcomeOf(scan);
  const canConfirm = !outcome.confirmed && ['diseased', 'clean'].includes(outcome.verdict);

  async function goOn(filter: Filter): Promise<void> {
    const next = (await findScans(filter)).find((other) => other < id);
    if (next) goInstead({ screen: 'scan', id: next, queue: filter });
    else goBack();
  }
  async function confirm(): Promise<void> {
    await correct(scan, (review) => review);
    if (queue) await goOn(queue);
  }
  async function remove(): Promise<void> {
    goBack();
    await deleteWithUndo('scans', id);
  }
  const place = [block ? blockTitle(block) : t.unfiled, describePlace(t, found)];
  return (
    <Screen
      title={describeFindings(t, outcome)}
      subtitle={`${describeWho(t, scan)} · ${format.dayAndTime(scan.takenAt)}`}
      actions={
        <IconButton
          icon={Share2}
          label={t.export}
          onClick={() => go({ screen: 'export', scope: { scan: id } })}
        />
      }
      footer={
        (canConfirm || queue) && (
          <>
            {queue && <Button icon={ArrowRight} label={t.next} onClick={() => goOn(queue)} />}
            {canConfirm && (
              <Button className="primary" icon={Check} label={t.confirm} onClick={confirm} />
            )}
          </>
        )
      }
    >
      {isDrawing(scan) && <p className="notice">{t.drawingNote}</p>}
      {scan.photo && <BoxEditor scan={scan} size={scan.photo} />}
      {scan.photo && !scan.analysis && <AnalyseButton scan={scan} />}
      <PatternQuestion scan={scan} />
      <VerdictCard scan={scan} />
      <SetAside kind="scans" record={scan} />
      <Card>
        <LeafFacts scan={scan} />
        {!isDrawing(scan) && (
          <div className="line">
            <p className="grow">{place.filter(Boolean).join(' · ')}</p>
            <Button icon={FolderInput} label={t.fileUnder} onClick={() => setFiling(true)} />
          </div>
        )}
      </Card>
      <ModelDetails scan={scan} />
      <Button className="danger" icon={Trash2} label={t.delete} onClick={remove} />
      {isFiling && <FilingSheet ids={[id]} onClose={() => setFiling(false)} />}
    </Screen>
  );
}
