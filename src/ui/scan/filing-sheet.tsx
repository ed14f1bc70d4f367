import { FolderMinus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Undo } from '../../actions/corrections.ts';
import { fileAsQuickLook } from '../../actions/visits.ts';
import type { Block } from '../../domain/records.ts';
import { blockTitle } from '../../locales/sentences.ts';
import { fileScans } from '../../storage/placing.ts';
import { readInspections } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go } from '../app/navigation.ts';
import { say } from '../app/toast.ts';
import { Button, Sheet } from '../components/controls.tsx';
import { BlockPicker } from '../history/block-picker.tsx';

function VisitPicker(props: { block: Block; ids: string[]; onFiled(undo: Undo): void }): ReactNode {
  const { block, ids, onFiled } = props;
  const { t, format } = useLanguage();
  const inspections = useQuery(readInspections, block.id) ?? [];
  return (
    <>
      <Button
        className="primary"
        icon={Plus}
        label={t.fileAsQuickLook}
        onClick={() => fileAsQuickLook(block, ids).then(onFiled)}
      />
      <div className="picker">
        {inspections.map(({ id, startedAt, protocol }) => (
          <button key={id} type="button" onClick={() => fileScans(ids, id).then(onFiled)}>
            {protocol ? t.survey : t.spotCheck} · {format.day(startedAt)}
          </button>
        ))}
      </div>
    </>
  );
}

interface Props {
  ids: string[];
  onFiled?(): void;
  onClose(): void;
}

export function FilingSheet({ ids, onFiled, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const [block, setBlock] = useState<Block>();

  function done(undo: Undo): void {
    say({ text: t.changed, undo });
    onFiled?.();
    onClose();
  }
  return (
    <Sheet title={block ? blockTitle(block) : t.file} onClose={onClose}>
      <p className="quiet">{t.fileOutsideSample}</p>
      {block ? (
        <VisitPicker block={block} ids={ids} onFiled={done} />
      ) : (
        <BlockPicker onPick={setBlock} />
      )}
      <div className="pairs">
        <Button icon={Plus} label={t.addBlock} onClick={() => go({ screen: 'block-form' })} />
        <Button
          icon={FolderMinus}
          label={t.unfiled}
          onClick={() => fileScans(ids, null).then(done)}
        />
      </div>
    </Sheet>
  );
}
