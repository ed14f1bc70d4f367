import {
  CheckCheck,
  CopyCheck,
  Download,
  FolderInput,
  Leaf,
  ListChecks,
  ScanLine,
  SearchX,
  Trash2,
} from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { countLeaves, type Filter, findScans } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { deleteWithUndo } from '../app/toast.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Absent, Empty, Screen } from '../components/layout.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { FilingSheet } from '../scan/filing-sheet.tsx';
import { FilterBar } from './filter-bar.tsx';
import { ScanList } from './scan-list.tsx';

/** With the kind of filter that it answers, since the answer lags behind the controls. */
async function search(filter: Filter) {
  const ids = await findScans(filter);
  return { ids, leaves: await countLeaves(ids), isFiltered: Object.values(filter).some(Boolean) };
}

function SelectionTools(props: { ids: string[]; onAll(): void; onUsed(): void }): ReactNode {
  const { ids, onAll, onUsed } = props;
  const { t } = useLanguage();
  const [isFiling, setFiling] = useState(false);
  const disabled = ids.length === 0;
  const remove = (): Promise<void> => deleteWithUndo('scans', ids).then(onUsed);
  return (
    <>
      <div className="tools">
        <Button icon={CheckCheck} label={t.all} aria-label={t.selectAll} onClick={onAll} />
        <Button
          className="danger"
          icon={Trash2}
          label={t.delete}
          {...{ disabled }}
          onClick={remove}
        />
        <Button
          className="primary"
          icon={FolderInput}
          label={t.file}
          disabled={disabled}
          onClick={() => setFiling(true)}
        />
      </div>
      {isFiling && <FilingSheet ids={ids} onFiled={onUsed} onClose={() => setFiling(false)} />}
    </>
  );
}

function NoLeaves(): ReactNode {
  const { t } = useLanguage();
  return (
    <Empty icon={Leaf} {...t.noScans}>
      <Button
        className="primary"
        icon={ScanLine}
        label={t.scanALeaf}
        onClick={() => go({ screen: 'camera' })}
      />
    </Empty>
  );
}

export function HistoryScreen({ filter }: { filter: Filter }): ReactNode {
  const { t } = useLanguage();
  const found = useQuery(search, filter);
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const [marked, setMarked] = useState<ReadonlySet<string>>();
  if (!found) return <Absent record={found} />;
  const { ids, leaves, isFiltered } = found;
  const [first] = ids;
  // A leaf that a later filter hides is not acted on.
  const chosen = marked && ids.filter((id) => marked.has(id));
  const isPart = chosen?.length && chosen.length < ids.length;
  const scope = isPart ? { scans: chosen.toReversed() } : filter;

  function toggle(id: string): void {
    const next = new Set(marked);
    if (!next.delete(id)) next.add(id);
    setMarked(next);
  }
  // One visit's list has runs of clean leaves too, and its own screen counts them.
  const count = filter.inspection ? undefined : t.leavesDone(leaves);
  const footer = chosen ? (
    <SelectionTools
      ids={chosen}
      onAll={() => setMarked(new Set(ids))}
      onUsed={() => setMarked(new Set())}
    />
  ) : (
    first &&
    filter.review === 'waiting' && (
      <Button
        className="primary"
        icon={ListChecks}
        label={t.reviewNow}
        onClick={() => go({ screen: 'scan', id: first, queue: filter })}
      />
    )
  );
  return (
    <Screen
      title={t.tabs.history}
      subtitle={chosen ? t.selected(chosen.length) : count}
      isRoot={!filter.inspection}
      scroller={setScroller}
      footer={footer}
      actions={
        (first || isFiltered || marked) && (
          <>
            <IconButton
              icon={CopyCheck}
              label={t.selectLeaves}
              aria-pressed={marked !== undefined}
              onClick={() => setMarked(marked ? undefined : new Set())}
            />
            <IconButton
              icon={Download}
              label={t.export}
              disabled={!first}
              onClick={() => go({ screen: 'export', scope })}
            />
          </>
        )
      }
    >
      {(first || isFiltered) && <FilterBar filter={filter} />}
      {!isFiltered && <BackupReminder />}
      {first && (
        <ScanList {...{ ids, scroller }} selection={marked && { ids: marked, onToggle: toggle }} />
      )}
      {!first && (isFiltered ? <Empty icon={SearchX} {...t.noMatch} /> : <NoLeaves />)}
      {!isFiltered && <p className="quiet">{t.cleanTapsElsewhere}</p>}
    </Screen>
  );
}
