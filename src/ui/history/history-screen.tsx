import { useVirtualizer } from '@tanstack/react-virtual';
import { Download, FolderInput, Leaf, ListChecks, ScanLine, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { describePlace } from '../../locales/sentences.ts';
import { type Filter, findScans, readScanInPlace } from '../../storage/queries.ts';
import { TAG } from '../../storage/tags.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Empty, Screen } from '../components/layout.tsx';
import { ScanRow } from '../components/scan-row.tsx';
import { BackupReminder } from '../data/backup-reminder.tsx';
import { FilingSheet } from '../scan/filing-sheet.tsx';
import { FilterBar } from './filter-bar.tsx';

const ROW_HEIGHT = 88;

/** With the kind of filter that it answers, since the answer lags behind the controls. */
const search = async (filter: Filter) => ({
  ids: await findScans(filter),
  isFiltered: Object.values(filter).some(Boolean),
});

function Entry({ id }: { id: string }): ReactNode {
  const { t, format } = useLanguage();
  const found = useQuery(readScanInPlace, id);
  if (!found) return <div className="row" style={{ height: ROW_HEIGHT }} />;
  const { scan, block } = found;
  const detail = [format.dayAndTime(scan.takenAt), block?.name, describePlace(t, found)];
  return <ScanRow scan={scan} detail={detail.filter(Boolean).join(' · ')} />;
}

/** Only the rows in view exist, and each reads its own record. */
function ScanList({ ids, scroller }: { ids: string[]; scroller: HTMLElement | null }): ReactNode {
  const [list, setList] = useState<HTMLElement | null>(null);
  const scrollMargin = list?.offsetTop ?? 0;
  const rows = useVirtualizer({
    count: ids.length,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    overscan: 4,
    scrollMargin,
  });
  return (
    <ul ref={setList} className="long-list" style={{ height: rows.getTotalSize() }}>
      {rows.getVirtualItems().map(({ index, start }) => (
        <li
          key={ids[index]}
          ref={rows.measureElement}
          data-index={index}
          aria-setsize={ids.length}
          aria-posinset={index + 1}
          style={{ translate: `0 ${start - scrollMargin}px` }}
        >
          <Entry id={ids[index]!} />
        </li>
      ))}
    </ul>
  );
}

export function HistoryScreen({ filter }: { filter: Filter }): ReactNode {
  const { t } = useLanguage();
  const { ids, isFiltered } = useQuery(search, filter) ?? {};
  const [scroller, setScroller] = useState<HTMLDivElement | null>(null);
  const [isFiling, setFiling] = useState(false);
  const first = ids?.[0];

  const review = first && filter.review === 'waiting' && (
    <Button
      className="primary"
      icon={ListChecks}
      label={t.reviewNow}
      onClick={() => go({ screen: 'scan', id: first, queue: filter })}
    />
  );
  const fileAll = first && filter.block === TAG.unfiled && (
    <Button icon={FolderInput} label={t.fileAll} onClick={() => setFiling(true)} />
  );
  return (
    <Screen
      title={t.tabs.history}
      subtitle={ids && t.scans(ids.length)}
      isRoot={!filter.inspection}
      scroller={setScroller}
      footer={review || fileAll}
      actions={
        first && (
          <IconButton
            icon={Download}
            label={t.export}
            onClick={() => go({ screen: 'export', scope: filter })}
          />
        )
      }
    >
      {(first || isFiltered) && <FilterBar filter={filter} />}
      {!isFiltered && <BackupReminder />}
      {ids && first && <ScanList ids={ids} scroller={scroller} />}
      {ids?.length === 0 &&
        (isFiltered ? (
          <Empty icon={SearchX} {...t.noMatch} />
        ) : (
          <Empty icon={Leaf} {...t.noScans}>
            <Button
              className="primary"
              icon={ScanLine}
              label={t.scanALeaf}
              onClick={() => go({ screen: 'camera' })}
            />
          </Empty>
        ))}
      {isFiling && ids && <FilingSheet ids={ids} onClose={() => setFiling(false)} />}
    </Screen>
  );
}
