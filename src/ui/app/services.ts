import { Camera } from '../../camera/camera.ts';
import { PositionWatch } from '../../camera/position.ts';
import { Detector } from '../../detector/detector.ts';
import { settings } from './settings.ts';

export const APP_ROOT = new URL('.', document.baseURI).href;

export const camera = new Camera(settings.get().cameraId);
export const detector = new Detector(APP_ROOT, settings.get().backend);
export const positionWatch = new PositionWatch();

addEventListener('online', () => detector.status.get().state === 'failed' && detector.restart());
