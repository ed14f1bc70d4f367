import { Images, Leaf, Percent } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { camera, positionWatch } from '../../actions/services.ts';
import { changeSettings, settings } from '../../actions/settings.ts';
import { isDrawing, seenByEye } from '../../domain/scans.ts';
import { PHOTO_ACCEPT } from '../../photos/photo-file.ts';
import { read } from '../../storage/database.ts';
import { getRecord } from '../../storage/rows.ts';
import { useQuery, useWatch } from '../app/hooks.ts';
import { useLanguage } from '../app/language.ts';
import { say } from '../app/toast.ts';
import { Button, FileButton, Sheet } from '../components/controls.tsx';
import { CameraFault, CameraTools } from './camera-tools.tsx';
import { CaptureSheets } from './capture-sheets.tsx';
import { CountPad } from './count-pad.tsx';
import { Readiness } from './readiness.tsx';
import { RoundBanner } from './round-banner.tsx';
import { RoundDeck } from './round-deck.tsx';
import { SavedCard } from './saved-card.tsx';
import { unsaved, useCapture } from './use-capture.ts';
import { useRound } from './use-round.ts';
import { useIsVisible, useViewfinder } from './use-viewfinder.ts';

function usePositionWatch(): void {
  const { t } = useLanguage();
  const isVisible = useIsVisible();
  const isWanted = useWatch(settings).recordPosition && isVisible;
  useEffect(() => {
    if (!isWanted) return;
    positionWatch.start(() => {
      changeSettings({ recordPosition: false });
      say({ text: t.positionDenied, isError: true });
    });
    return () => positionWatch.stop();
  }, [isWanted, t]);
}

const hasRealPhoto = (): Promise<boolean> =>
  read(async (transaction) => {
    for await (const { key } of transaction.objectStore('thumbnails')) {
      const scan = await getRecord(transaction, 'scans', key);
      if (scan && !isDrawing(scan)) return true;
    }
    return false;
  });

/** For a first try without a leaf. Its place stays empty afterwards, so the shutter stays put. */
function SampleButton(props: { disabled: boolean; onClick(): void }): ReactNode {
  const { t } = useLanguage();
  return useQuery(hasRealPhoto) === false && <Button icon={Leaf} label={t.sample} {...props} />;
}

export function CameraScreen(): ReactNode {
  const { t } = useLanguage();
  const status = useWatch(camera.status);
  const round = useRound();
  const capture = useCapture(round?.inspection);
  const video = useRef<HTMLVideoElement>(null);
  const overlay = useRef<HTMLCanvasElement>(null);
  const [isHandsFree, setHandsFree] = useState(false);
  const [isGrading, setGrading] = useState(false);
  const [hasPicture, setHasPicture] = useState(false);
  const [areToolsOpen, setToolsOpen] = useState(false);
  const isByEye = useWatch(settings).byEye && round !== null;
  const isBlocked = useWatch(unsaved) !== undefined || capture.isBusy || round === undefined;
  const canShoot = status.state === 'on' && hasPicture && !isBlocked && !isByEye;
  usePositionWatch();

  // WebKit can say "playing" of a stream that has given no frame.
  function checkPicture(): void {
    const { videoWidth, readyState, HAVE_CURRENT_DATA } = video.current!;
    setHasPicture(videoWidth > 0 && readyState >= HAVE_CURRENT_DATA);
  }

  function save(photo: Promise<Blob>): void {
    live.noteSaved();
    void capture.shoot(photo);
  }
  const isCovered = areToolsOpen || capture.importing || capture.imported;
  const mayFire = isHandsFree && canShoot && !round?.isComplete && !isCovered;
  const live = useViewfinder(video, overlay, {
    isOn: !isByEye,
    onNewLeaf: mayFire ? save : undefined,
  });
  const noting = (record: () => unknown) => (): void => {
    live.noteSaved();
    record();
  };

  const gallery = (
    <FileButton
      icon={Images}
      label={t.gallery}
      accept={PHOTO_ACCEPT}
      multiple
      onFiles={(files) => {
        setToolsOpen(false);
        void capture.addFiles(files);
      }}
    />
  );
  const shutter = (
    <button
      type="button"
      className="shutter"
      aria-label={t.takePhoto}
      aria-busy={capture.isBusy}
      disabled={!canShoot}
      onClick={() => save(camera.takePhoto(video.current!))}
    />
  );
  const grading = (
    <Button
      icon={Percent}
      label={t.grading}
      aria-pressed={isGrading}
      onClick={() => setGrading(!isGrading)}
    />
  );
  const tools = status.state === 'on' && !isByEye && (
    <CameraTools controls={status.controls} isHandsFree={isHandsFree} onHandsFree={setHandsFree} />
  );
  const { savedId } = capture;
  return (
    <main className="camera" data-round={Boolean(round)} data-by-eye={isByEye}>
      <h1 className="unseen">Leaf Scout</h1>
      <video
        ref={video}
        muted
        playsInline
        autoPlay
        onPlaying={checkPicture}
        onResize={checkPicture}
        onEmptied={checkPicture}
      />
      <canvas ref={overlay} />
      {status.state === 'on' && !isByEye && <div className="guide-frame" />}

      <div className="camera-top">
        {round && <RoundBanner round={round} onTools={() => setToolsOpen(true)} />}
        {round === null && tools}
      </div>
      <div className="camera-middle">
        {round && isByEye && <CountPad {...{ round, isGrading }} onLeaf={capture.byEye} />}
        {!isByEye && (
          <div className="camera-status">
            <Readiness />
            <div className="caption" aria-live="polite">
              {live.caption && (
                <strong>
                  {live.caption.text}
                  {live.caption.hint && <small>{t.hints[live.caption.hint]}</small>}
                </strong>
              )}
            </div>
            {status.state === 'failed' && <CameraFault fault={status.fault} />}
          </div>
        )}
      </div>
      <div className="camera-deck">
        <div className="card-place" aria-live="polite">
          {savedId && !isByEye && (
            <SavedCard
              key={savedId}
              id={savedId}
              otherLeaves={round?.latest?.id === savedId ? round.otherLeaves : 0}
              onCountOthers={() => capture.countOthers(savedId)}
            />
          )}
        </div>
        {round && (
          <RoundDeck
            {...{ round, isByEye }}
            middle={isByEye ? grading : shutter}
            onUndo={capture.undo}
            onRestClean={noting(capture.restIsClean)}
            onClean={noting(() => capture.byEye(seenByEye([])))}
          />
        )}
        {round === null && (
          <div className="deck-row">
            {gallery}
            {shutter}
            <SampleButton disabled={capture.isBusy} onClick={capture.trySample} />
          </div>
        )}
      </div>
      {round && areToolsOpen && (
        <Sheet title={round.block.name} onClose={() => setToolsOpen(false)}>
          {tools}
          {gallery}
        </Sheet>
      )}
      <CaptureSheets capture={capture} />
    </main>
  );
}
