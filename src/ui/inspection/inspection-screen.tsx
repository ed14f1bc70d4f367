import { Download, Flag, List, ListChecks, Play, Tag, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { nameUnnamed } from '../../actions/findings.ts';
import { soughtNow } from '../../actions/services.ts';
import { resumeVisit } from '../../actions/visits.ts';
import { isAdequate, isEmptyVisit, notedPhotos, readingsOf } from '../../domain/readings.ts';
import {
  type DiseaseSummary,
  isComplete,
  isWorthShowing,
  summarise,
  type Visit,
} from '../../domain/summary.ts';
import { treesLeft } from '../../domain/walk.ts';
import { describeVisit } from '../../locales/sentences.ts';
import { readInspections, readLive, readVisits } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go, goInstead } from '../app/navigation.ts';
import { deleteWithUndo, say } from '../app/toast.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Absent, Card, LinkRow, Screen } from '../components/layout.tsx';
import { SetAside } from '../components/set-aside.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { FindingSheet } from '../orchard/finding-sheet.tsx';
import { finishAndShow, thenToCamera } from './actions.ts';
import { Amendments } from './amendments.tsx';
import { DiseaseCard } from './disease-card.tsx';
import { NotedCard } from './noted-card.tsx';
import { VisitRecord } from './visit-record.tsx';

async function readInspection(id: string) {
  const inspection = await readLive('inspections', id);
  if (!inspection) return null;
  const before = (await readInspections(inspection.blockId)).filter(
    ({ startedAt }) => startedAt < inspection.startedAt,
  );
  const [visit, ...earlier] = await readVisits([inspection, ...before]);
  const block = await readLive('blocks', inspection.blockId);
  return { visit: visit!, earlier: earlier.find(isAdequate), block };
}

function UnnamedCard({ visit }: { visit: Visit }): ReactNode {
  const { t } = useLanguage();
  const [isNaming, setNaming] = useState(false);
  if (visit.tally.unnamed === 0) return null;
  async function name(finding: string): Promise<void> {
    say({ text: t.changed, undo: await nameUnnamed(visit.inspection.id, finding) });
  }
  return (
    <Card title={t.unnamedDamage}>
      <p className="figure">{t.leavesDone(visit.tally.unnamed)}</p>
      <Button icon={Tag} label={t.nameIt} onClick={() => setNaming(true)} />
      {isNaming && (
        <FindingSheet
          title={t.nameIt}
          offered={Object.keys(soughtNow())}
          onPick={name}
          onClose={() => setNaming(false)}
        />
      )}
    </Card>
  );
}

function NotFoundCard({ summaries }: { summaries: DiseaseSummary[] }): ReactNode {
  const { t, format } = useLanguage();
  const bound = Math.max(...summaries.map(({ incidence }) => incidence?.high ?? 1));
  return (
    <Card title={t.notFound}>
      <p>{format.list(summaries.map(({ disease }) => t.diseaseName(disease)))}</p>
      {bound < 1 && <p className="quiet">{t.couldStillBe(format.percent(bound))}</p>}
    </Card>
  );
}

export function InspectionScreen({ id }: { id: string }): ReactNode {
  const { t, format } = useLanguage();
  const found = useQuery(readInspection, id);
  if (!found) return <Absent record={found} />;
  const { visit, earlier, block } = found;
  const { inspection, tally } = visit;
  const { protocol, finishedAt, startedAt, blockId, observer, amendments } = inspection;
  const readings = isAdequate(visit) ? readingsOf(visit, earlier) : [];
  const summaries = summarise(visit);
  // A photo of something noted is no leaf of the sample, and is shown with its note.
  const isOnlyNoted = ({ disease, leaves, judged }: DiseaseSummary): boolean =>
    !judged && leaves > 0 && leaves === notedPhotos(visit, disease);
  const shown = summaries.filter((each) => isWorthShowing(each) && !isOnlyNoted(each));
  const notFound = summaries.filter(
    (each) => !isWorthShowing(each) && !inspection.noted.some((x) => x.finding === each.disease),
  );
  const spareTrees = block && isComplete(visit) ? treesLeft(block, inspection) : 0;
  const cardOf = (summary: DiseaseSummary): ReactNode => (
    <DiseaseCard
      key={summary.disease}
      reading={readings.find(({ finding }) => finding === summary.disease)}
      {...{ inspection, summary, spareTrees }}
    />
  );
  const resume = {
    icon: Play,
    label: t.resume,
    onClick: () => thenToCamera(resumeVisit(inspection)),
  };

  async function remove(): Promise<void> {
    goInstead({ screen: 'block', id: blockId });
    await deleteWithUndo('inspections', id);
  }
  return (
    <Screen
      title={block?.name ?? t.survey}
      subtitle={[
        format.day(startedAt),
        observer,
        describeVisit(t, visit),
        amendments.length > 0 && t.amended,
      ]
        .filter(Boolean)
        .join(' · ')}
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
            <Button icon={Flag} label={t.finish} onClick={() => finishAndShow(id)} />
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
          />
        </div>
      )}
      {!protocol && <p className="notice">{t.spotCheckHelp}</p>}
      {protocol && !isEmptyVisit(visit) && !isAdequate(visit) && (
        <p className="notice">{t.tooFewLeaves}</p>
      )}
      {shown.filter(({ leaves }) => leaves > 0).map(cardOf)}
      <UnnamedCard visit={visit} />
      {shown.filter(({ leaves }) => leaves === 0).map(cardOf)}
      {notFound.length > 0 && tally.scans > 0 && <NotFoundCard summaries={notFound} />}
      <NotedCard inspection={inspection} />
      <SetAside kind="inspections" record={inspection} />
      <VisitRecord inspection={inspection} />
      <Amendments inspection={inspection} />
      {finishedAt !== null && <BackupReminder from={1} />}
      <div className="card list">
        <LinkRow
          to={{ screen: 'history', filter: { inspection: id } }}
          lead={<List />}
          title={t.everyLeaf}
        />
      </div>
      <div className="pairs">
        {finishedAt !== null && !isComplete(visit) && <Button {...resume} />}
        <Button className="danger" icon={Trash2} label={t.delete} onClick={remove} />
      </div>
    </Screen>
  );
}
