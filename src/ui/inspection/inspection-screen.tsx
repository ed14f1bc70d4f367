import { Download, Flag, List, ListChecks, Play, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { sampleSize } from '../../domain/protocols.ts';
import type { Inspection } from '../../domain/records.ts';
import { isWorthShowing, leavesSampled, summarise } from '../../domain/summary.ts';
import type { Changes } from '../../domain/tracking.ts';
import { describeVisit } from '../../locales/sentences.ts';
import { edit } from '../../storage/changes.ts';
import { readLive, readVisits } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go, goInstead } from '../app/navigation.ts';
import { deleteWithUndo } from '../app/toast.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Input, Note } from '../components/fields.tsx';
import { Absent, Card, LinkRow, Screen } from '../components/layout.tsx';
import { SetAside } from '../components/set-aside.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { finishInspection, resumeInspection } from './actions.ts';
import { DiseaseCard } from './disease-card.tsx';
import { StageSelect } from './stage-select.tsx';
import { ThresholdSheet } from './threshold-sheet.tsx';

async function readInspection(id: string) {
  const inspection = await readLive('inspections', id);
  if (!inspection) return null;
  const [visit] = await readVisits([inspection]);
  return { visit: visit!, block: await readLive('blocks', inspection.blockId) };
}

function Record({ inspection }: { inspection: Inspection }): ReactNode {
  const { t } = useLanguage();
  const change = (changes: Changes<Inspection>) =>
    edit('inspections', [inspection.id], () => changes);
  return (
    <Card>
      <Note label={t.fields.notes} value={inspection.notes} onSave={(notes) => change({ notes })} />
      <Note
        label={t.fields.action}
        value={inspection.action}
        onSave={(action) => change({ action })}
      />
      <Input
        label={t.fields.followUp}
        type="date"
        max="9999-12-31"
        defaultValue={inspection.followUp ?? ''}
        onChange={({ target }) =>
          target.validity.valid && change({ followUp: target.value || null })
        }
      />
      <Input
        label={t.fields.observer}
        defaultValue={inspection.observer}
        onChange={({ target }) => change({ observer: target.value })}
      />
      <StageSelect value={inspection.stage} onChoose={(stage) => change({ stage })} />
    </Card>
  );
}

export function InspectionScreen({ id }: { id: string }): ReactNode {
  const { t, format } = useLanguage();
  const found = useQuery(readInspection, id);
  const [editing, setEditing] = useState<string>();
  if (!found) return <Absent record={found} />;
  const { visit, block } = found;
  const { inspection, tally } = visit;
  const { protocol, finishedAt, startedAt, blockId } = inspection;
  const summaries = summarise(visit);
  const notFound = summaries.filter((summary) => !isWorthShowing(summary));
  const bound = notFound[0]?.incidence?.high;
  const canGoOn = !protocol || leavesSampled(visit) < sampleSize(protocol);
  const resume = { icon: Play, label: t.resume, onClick: () => resumeInspection(id) };

  async function remove(): Promise<void> {
    goInstead({ screen: 'block', id: blockId });
    await deleteWithUndo('inspections', id);
  }
  return (
    <Screen
      title={block?.name ?? t.survey}
      subtitle={`${format.day(startedAt)} · ${describeVisit(t, visit)}`}
      actions={
        <IconButton
          icon={Download}
          label={t.export}
          onClick={() => go({ screen: 'export', scope: { inspection: id } })}
        />
      }
      footer={
        finishedAt === null && (
          <>
            <Button icon={Flag} label={t.finish} onClick={() => finishInspection(id)} />
            <Button className="primary" {...resume} />
          </>
        )
      }
    >
      {tally.awaitingReview > 0 && (
        <div className="notice list" data-tone="warn">
          <LinkRow
            to={{ screen: 'history', filter: { inspection: id, review: 'waiting' } }}
            lead={<ListChecks />}
            title={t.toReview(tally.awaitingReview)}
            detail={t.toReviewHelp}
          />
        </div>
      )}
      {!protocol && <p className="notice">{t.spotCheckHelp}</p>}
      {summaries.filter(isWorthShowing).map((summary) => (
        <DiseaseCard
          key={summary.disease}
          summary={summary}
          onEditThreshold={protocol ? () => setEditing(summary.disease) : undefined}
        />
      ))}
      {notFound.length > 0 && tally.scans > 0 && (
        <Card title={t.notFound}>
          <p>{format.list(notFound.map(({ disease }) => t.diseaseName(disease)))}</p>
          {bound !== undefined && bound < 1 && (
            <p className="quiet">{t.couldStillBe(format.percent(bound))}</p>
          )}
        </Card>
      )}
      {finishedAt !== null && <BackupReminder from={1} />}
      <div className="card list">
        <LinkRow
          to={{ screen: 'history', filter: { inspection: id } }}
          lead={<List />}
          title={t.everyLeaf}
        />
      </div>
      <SetAside kind="inspections" record={inspection} />
      <Record inspection={inspection} />
      {protocol && <p className="quiet">{t.intervalNote}</p>}
      <div className="pairs">
        {finishedAt !== null && canGoOn && <Button {...resume} />}
        <Button className="danger" icon={Trash2} label={t.delete} onClick={remove} />
      </div>
      {editing && (
        <ThresholdSheet
          inspection={inspection}
          disease={editing}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Screen>
  );
}
