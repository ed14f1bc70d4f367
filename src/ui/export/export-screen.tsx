import {
  Download,
  FileText,
  Image,
  type LucideIcon,
  MapPinned,
  Smartphone,
  Table2,
} from 'lucide-react';
import { Fragment, type ReactNode, useState } from 'react';
import { archiveOf } from '../../actions/backup.ts';
import { type Exported, exportFile } from '../../actions/export.ts';
import type { ScanInPlace } from '../../domain/records.ts';
import type { FormatId } from '../../files/formats.ts';
import { blockTitle } from '../../locales/sentences.ts';
import { readLive, readScanInPlace, type Scope } from '../../storage/queries.ts';
import { TAG } from '../../storage/tags.ts';
import { useQuery, useTask } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { ProgressSheet } from '../components/controls.tsx';
import { FileSheet } from '../components/file-sheet.tsx';
import { Absent, Screen } from '../components/layout.tsx';
import { PartsSheet } from '../data/parts-sheet.tsx';
import { useReport } from './use-report.tsx';

const ADVANCED = {
  reading: ['html'],
  tables: ['visits', 'leaves', 'lesions', 'leaves-excel', 'lesions-excel'],
  maps: ['trees', 'geojson'],
  training: ['coco', 'yolo', 'voc'],
} as const satisfies Record<string, readonly FormatId[]>;

/** It reads no more than three records, so the screen opens at once on any number of leaves. */
async function readSubject(scope: Scope): Promise<Partial<ScanInPlace> | null> {
  if ('scans' in scope) return scope.scans.length > 1 ? {} : readScanInPlace(scope.scans[0]!);
  const inspection = (await readLive('inspections', scope.inspection ?? '')) ?? undefined;
  const block = (await readLive('blocks', inspection?.blockId ?? scope.block ?? '')) ?? undefined;
  return { inspection, block };
}

interface RowProps {
  texts: string[];
  icon?: LucideIcon;
  onClick(): void;
}

const Row = ({ texts: [title, detail], icon: Icon, onClick }: RowProps): ReactNode => (
  <button type="button" className="row" onClick={onClick}>
    {Icon && (
      <span className="export-icon">
        <Icon />
      </span>
    )}
    <span className="grow">
      <strong>{title}</strong>
      <span className="quiet">{detail}</span>
    </span>
    {!Icon && <Download className="quiet" />}
  </button>
);

export function ExportScreen({ scope }: { scope: Scope }): ReactNode {
  const language = useLanguage();
  const { t, format } = language;
  const subject = useQuery(readSubject, scope);
  const { run, running } = useTask();
  const [exported, setExported] = useState<Exported>();
  const [isSending, setSending] = useState(false);
  const filter = 'scans' in scope ? undefined : scope;
  const report = useReport(filter ?? {});
  if (!subject) return <Absent record={subject} />;

  const { scan, inspection, block } = subject;
  const time = scan?.takenAt ?? inspection?.startedAt;
  const { orchard, block: blockId, inspection: visitId, ...others } = filter ?? {};
  const isNarrowed = Object.values(others).some(Boolean) || (blockId && !block);
  const about = [
    block ? blockTitle(block) : orchard,
    time && format.day(time),
    isNarrowed && t.asFiltered,
    'scans' in scope && !scan && t.selected(scope.scans.length),
  ];
  const row = (id: FormatId, icon?: LucideIcon): ReactNode => (
    <Row
      key={id}
      texts={t.formats[id]}
      icon={icon}
      onClick={() =>
        run(async (progress) => setExported(await exportFile(id, scope, language, progress)))
      }
    />
  );
  return (
    <Screen title={t.export} subtitle={about.filter(Boolean).join(' · ') || t.allRecords}>
      <div className="card list">
        {scan?.photo && row('photo', Image)}
        {filter && filter.block !== TAG.unfiled && (
          <Row texts={t.formats.report} icon={FileText} onClick={report.open} />
        )}
        {row('xlsx', Table2)}
        {row('kml', MapPinned)}
        <Row texts={t.formats.archive} icon={Smartphone} onClick={() => setSending(true)} />
      </div>
      <details className="more">
        <summary>{t.advanced}</summary>
        <div className="stack">
          {Object.entries(ADVANCED).map(([group, ids]) => (
            <Fragment key={group}>
              <h2>{t.formatGroups[group as keyof typeof ADVANCED]}</h2>
              <div className="card list">{ids.map((id) => row(id))}</div>
            </Fragment>
          ))}
        </div>
      </details>
      {running && <ProgressSheet label={t.preparing} {...running} />}
      {exported && <FileSheet {...exported} onClose={() => setExported(undefined)} />}
      {report.sheet}
      {isSending && (
        <PartsSheet
          make={(progress) => archiveOf(scope, progress)}
          onClose={() => setSending(false)}
        />
      )}
    </Screen>
  );
}
