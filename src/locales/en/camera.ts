import { LIMITS } from '../../domain/limits.ts';
import type { Explanations, PhotoProblem } from '../../domain/problem.ts';

export const messages = {
  looking: 'Looking…',
  hints: {
    dark: 'Too dark',
    blurred: 'Blurred: hold still, or move back a little',
    'washed-out': 'Too bright: shade the leaf',
    colourless: 'No colour',
    far: 'Move closer',
  },
  cameraFaults: {
    denied: {
      title: 'The camera is blocked',
      text: 'Allow the camera in this site’s settings. Until then, you can add photos.',
    },
    missing: { title: 'No camera found', text: 'You can still add photos.' },
    busy: {
      title: 'The camera is in use',
      text: 'End the call or close the other app, and it will come back.',
    },
    dead: {
      title: 'The camera gives no picture',
      text: 'Close any other app that uses it. If that does not help, close Leaf Scout and open it again. Your records are safe.',
    },
  },
  switchCamera: 'Switch camera',
  torch: 'Torch',
  zoom: 'Zoom',
  handsFree: 'Hands-free',
  handsFreeOn: 'Hands-free: hold each leaf steady until it is saved.',
  recordPosition: 'Record position',
  positionDenied: 'Position is blocked in this site’s settings. Leaves are saved without it.',
  downloading: 'Downloading for offline use',
  starting: 'Starting…',
  readyOffline: 'Ready for offline use',
  notReadyOffline: 'Not yet ready for offline use',
  photosStillSaved: 'Photos are still saved, and can be analysed later.',
  installFirst: 'Install to keep your records',
};

export const problems: Explanations<PhotoProblem> = {
  'photo-empty': () => 'The file is empty.',
  'photo-not-an-image': () => 'The file is not a JPEG, PNG or WebP photo.',
  'photo-cut-short': () => 'The file is cut short.',
  'photo-damaged': () => 'The photo is damaged and cannot be read.',
  'photo-heic': () =>
    'HEIC photos cannot be read here. Save it as JPEG, or set the iPhone camera to Most Compatible.',
  'photo-too-many-bytes': () => `The file is larger than ${LIMITS.photoMegabytes} MB.`,
  'photo-too-many-pixels': () => `The photo has more than ${LIMITS.photoMegapixels} megapixels.`,
};
