import { ClipboardList, Download, Pencil, Play, Plus, Repeat } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Block, Inspection } from '../../domain/records.ts';
import type { Visit } from '../../domain/summary.ts';
import { describeVisit } from '../../locales/sentences.ts';
import { readInspections, readLive, readVisits } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Absent, Empty, LinkRow, Screen } from '../components/layout.tsx';
import { SetAside } from '../components/set-aside.tsx';
import { repeatInspection, resumeInspection } from '../inspection/actions.ts';
import { PositionsCard, SeasonCard } from './block-charts.tsx';
import { VisitBadges } from './visit-badges.tsx';

async function readBlock(id: string) {
  const block = await readLive('blocks', id);
  return block && { block, visits: await readVisits(await readInspections(id)) };
}

function NextStep({ block, last }: { block: Block; last: Inspection | undefined }): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <Button
        className={last ? '' : 'primary'}
        icon={Plus}
        label={t.newInspection}
        onClick={() => go({ screen: 'start', id: block.id })}
      />
      {last?.finishedAt === null ? (
        <Button
          className="primary"
          icon={Play}
          label={t.resume}
          onClick={() => resumeInspection(last.id)}
        />
      ) : (
        last && (
          <Button
            className="primary"
            icon={Repeat}
            label={t.repeatLast}
            onClick={() => repeatInspection(block, last)}
          />
        )
      )}
    </>
  );
}

function VisitList({ visits }: { visits: Visit[] }): ReactNode {
  const { t, format } = useLanguage();
  return (
    <div className="card list">
      {visits.map((visit) => (
        <LinkRow
          key={visit.inspection.id}
          to={{ screen: 'inspection', id: visit.inspection.id }}
          title={format.day(visit.inspection.startedAt)}
          detail={describeVisit(t, visit)}
        >
          <span className="badges">
            <VisitBadges visit={visit} />
          </span>
        </LinkRow>
      ))}
    </div>
  );
}

export function BlockScreen({ id }: { id: string }): ReactNode {
  const { t } = useLanguage();
  const found = useQuery(readBlock, id);
  if (!found) return <Absent record={found} />;
  const { block, visits } = found;
  return (
    <Screen
      title={block.name}
      subtitle={[block.orchard, block.cultivar].filter(Boolean).join(' · ')}
      actions={
        <>
          <IconButton
            icon={Pencil}
            label={t.editBlock}
            onClick={() => go({ screen: 'block-form', id })}
          />
          {visits.length > 0 && (
            <IconButton
              icon={Download}
              label={t.export}
              onClick={() => go({ screen: 'export', scope: { block: id } })}
            />
          )}
        </>
      }
      footer={<NextStep block={block} last={visits[0]?.inspection} />}
    >
      <SetAside kind="blocks" record={block} />
      {visits.length === 0 ? (
        <Empty icon={ClipboardList} {...t.noInspections} />
      ) : (
        <VisitList visits={visits.slice(0, 1)} />
      )}
      <SeasonCard block={block} visits={visits} />
      <PositionsCard block={block} />
      {visits.length > 1 && (
        <>
          <h2>{t.earlierInspections}</h2>
          <VisitList visits={visits.slice(1)} />
        </>
      )}
    </Screen>
  );
}
