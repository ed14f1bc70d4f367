import { ArrowRight, Share2, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { correctLeaf } from '../../actions/corrections.ts';
import type { Correction } from '../../domain/corrections.ts';
import { leafAt, leafOutcomes } from '../../domain/leaves.ts';
import type { Details, ScanInPlace } from '../../domain/records.ts';
import { isDrawing, needsWord, outcomeOf } from '../../domain/scans.ts';
import { describeFindings, describeWho } from '../../locales/sentences.ts';
import { type Filter, findScans, readDetails, readScanInPlace } from '../../storage/queries.ts';
import { useQuery } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { go, goBack, goInstead } from '../app/navigation.ts';
import { deleteWithUndo } from '../app/toast.ts';
import { Button, IconButton } from '../components/controls.tsx';
import { Absent, Screen } from '../components/layout.tsx';
import { SetAside } from '../components/set-aside.tsx';
import { TaughtCard } from '../teaching/taught-card.tsx';
import { BoxEditor } from './box-editor.tsx';
import { sayChanged } from './corrections.ts';
import { FactsCard } from './facts-card.tsx';
import { LeafList } from './leaf-list.tsx';
import { AnalyseButton, ModelDetails } from './model-details.tsx';
import type { Choice } from './photo-view.tsx';
import { ReviewButtons } from './review-buttons.tsx';
import { PatternQuestion, VerdictCard } from './verdict-card.tsx';

interface Props {
  placed: ScanInPlace;
  details: Details | undefined;
  queue: Filter | undefined;
}

function Loaded({ placed, details, queue }: Props): ReactNode {
  const { t, format } = useLanguage();
  const { scan } = placed;
  const { id } = scan;
  const leaves = leafOutcomes(scan).map((leaf) => ({
    ...leaf,
    mask: leafAt(details?.leaves ?? [], leaf.rect)?.mask,
  }));
  const [wanted, choose] = useState<Choice>({
    leaf: Math.max(0, leaves.findIndex(needsWord)),
  });
  const choice = wanted.leaf < leaves.length ? wanted : { leaf: 0 };
  const chosen = { scan, leaf: leaves[choice.leaf]!, index: choice.leaf };

  /** It is looked up before an answer takes this photo out of the queue. */
  async function nextIn(filter: Filter): Promise<string | undefined> {
    const waiting = await findScans(filter);
    return waiting[waiting.indexOf(id) + 1];
  }
  const goOn = (next: string | undefined): void =>
    next && queue ? goInstead({ screen: 'scan', id: next, queue }) : goBack();

  async function answer(correction: Correction): Promise<void> {
    const other = leaves.findIndex((leaf, at) => at !== choice.leaf && needsWord(leaf));
    const next = queue && (await nextIn(queue));
    const undo = await correctLeaf(id, choice.leaf, correction);
    const leavesScreen = other < 0 && queue;
    if (leavesScreen) goOn(next);
    else choose({ leaf: other < 0 ? choice.leaf : other });
    sayChanged(async () => {
      await undo();
      if (leavesScreen) (next ? goInstead : go)({ screen: 'scan', id, queue });
      else choose({ leaf: choice.leaf });
    });
  }
  async function remove(): Promise<void> {
    goBack();
    await deleteWithUndo('scans', id);
  }
  const when = scan.isDated ? format.dayAndTime(scan.takenAt) : t.undated;
  return (
    <Screen
      title={describeFindings(t, outcomeOf(scan))}
      subtitle={`${describeWho(t, scan)} · ${when}`}
      actions={
        queue ? (
          <IconButton icon={ArrowRight} label={t.next} onClick={() => nextIn(queue).then(goOn)} />
        ) : (
          <IconButton
            icon={Share2}
            label={t.export}
            onClick={() => go({ screen: 'export', scope: { scans: [id] } })}
          />
        )
      }
      footer={<ReviewButtons leaf={chosen.leaf} onAnswer={answer} />}
    >
      {isDrawing(scan) && <p className="notice">{t.drawingNote}</p>}
      {scan.photo && (
        <BoxEditor {...{ scan, leaves, choice }} size={scan.photo} onChoose={choose} />
      )}
      {scan.photo && !scan.analysis && <AnalyseButton scan={scan} />}
      {leaves.length > 1 && (
        <LeafList leaves={leaves} chosen={choice.leaf} onChoose={(leaf) => choose({ leaf })} />
      )}
      <PatternQuestion {...chosen} />
      <TaughtCard leaf={chosen.leaf} />
      <VerdictCard
        {...chosen}
        title={leaves.length > 1 ? t.leafNumber(choice.leaf + 1) : t.yourWord}
      />
      <SetAside kind="scans" record={scan} />
      <FactsCard placed={placed} />
      <ModelDetails scan={scan} />
      <Button className="danger" icon={Trash2} label={t.delete} onClick={remove} />
    </Screen>
  );
}

/** With a `queue`, the screen leads on to the next leaf that awaits review. */
export function ScanScreen({ id, queue }: { id: string; queue: Filter | undefined }): ReactNode {
  const placed = useQuery(readScanInPlace, id);
  const details = useQuery(readDetails, id);
  return placed ? <Loaded {...{ placed, details, queue }} /> : <Absent record={placed} />;
}
