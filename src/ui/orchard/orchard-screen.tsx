import { Plus, Trees } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Block } from '../../domain/records.ts';
import { dueAt, summarise, type Visit } from '../../domain/summary.ts';
import { groupBy } from '../../domain/tally.ts';
import { readBlocks, readInspections, readVisits } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button } from '../components/controls.tsx';
import { Badge, Empty, LinkRow, Screen } from '../components/layout.tsx';
import { VisitBadges } from './visit-badges.tsx';

interface Standing {
  block: Block;
  /** The latest survey, since a later spot check does not outdate it; or else the latest visit. */
  visit: Visit | undefined;
  due: number | undefined;
  urgency: number;
}

async function readStandings(): Promise<Standing[]> {
  const [blocks, inspections] = await Promise.all([readBlocks(), readInspections()]);
  const ofBlock = groupBy(inspections, ({ blockId }) => blockId);
  const standings = blocks.map(async (block) => {
    const all = ofBlock.get(block.id) ?? [];
    const survey = all.find(({ protocol, finishedAt }) => protocol && finishedAt !== null);
    const [visit] = await readVisits(survey ? [survey] : all.slice(0, 1));
    const due = all[0] && dueAt(all[0].followUp || !survey ? all[0] : survey);
    const isOver = visit && summarise(visit).some(({ judged }) => judged?.standing === 'over');
    const urgency =
      (isOver ? 4 : 0) + (visit?.tally.awaitingReview ? 2 : 0) + ((due ?? 0) <= Date.now() ? 1 : 0);
    return { block, visit, due, urgency };
  });
  const byName = new Intl.Collator(undefined, { numeric: true }).compare;
  return (await Promise.all(standings)).sort(
    (a, b) => b.urgency - a.urgency || byName(a.block.name, b.block.name),
  );
}

function BlockRow({ standing: { block, visit, due } }: { standing: Standing }): ReactNode {
  const { t, format } = useLanguage();
  const isDue = due !== undefined && due <= Date.now();
  const when = due === undefined ? t.neverInspected : t.nextVisit(format.shortDay(due));
  return (
    <LinkRow
      to={{ screen: 'block', id: block.id }}
      title={block.name}
      detail={[block.cultivar, when].filter(Boolean).join(' · ')}
    >
      <span className="badges">
        {visit && <VisitBadges visit={visit} />}
        {isDue && <Badge tone="warn">{t.visitDue}</Badge>}
      </span>
    </LinkRow>
  );
}

/** Blocks by orchard, those that need attention first. */
export function OrchardScreen(): ReactNode {
  const { t } = useLanguage();
  const standings = useQuery(readStandings);
  const isEmpty = standings?.length === 0;
  return (
    <Screen
      title={t.tabs.orchard}
      isRoot
      footer={
        <Button
          className={isEmpty ? 'primary' : ''}
          icon={Plus}
          label={t.addBlock}
          onClick={() => go({ screen: 'block-form' })}
        />
      }
    >
      {isEmpty && <Empty icon={Trees} {...t.noBlocks} />}
      {[...groupBy(standings ?? [], ({ block }) => block.orchard)].map(([orchard, group]) => (
        <section key={orchard} className="stack">
          {orchard && <h2>{orchard}</h2>}
          <div className="card list">
            {group.map((standing) => (
              <BlockRow key={standing.block.id} standing={standing} />
            ))}
          </div>
        </section>
      ))}
    </Screen>
  );
}
