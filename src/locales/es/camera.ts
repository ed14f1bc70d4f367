// Machine-translated. No native speaker has checked it.
import { LIMITS } from '../../domain/limits.ts';
import type * as en from '../en/camera.ts';

export const messages: typeof en.messages = {
  looking: 'Mirando…',
  hints: {
    dark: 'Demasiado oscuro',
    blurred: 'Borroso: no se mueva o aléjese un poco',
    'washed-out': 'Demasiada luz: dé sombra a la hoja',
    colourless: 'Sin color',
    far: 'Acérquese más',
  },
  cameraFaults: {
    denied: {
      title: 'La cámara está bloqueada',
      text: 'Permita la cámara en los ajustes de este sitio. Mientras tanto, puede añadir fotos.',
    },
    missing: { title: 'No se encontró cámara', text: 'Aún puede añadir fotos.' },
    busy: {
      title: 'La cámara está en uso',
      text: 'Termine la llamada o cierre la otra app y volverá.',
    },
    dead: {
      title: 'La cámara no da imagen',
      text: 'Cierre cualquier otra app que la use. Si no basta, cierre Leaf Scout y vuelva a abrirla. Sus registros se conservan.',
    },
  },
  switchCamera: 'Cambiar de cámara',
  torch: 'Linterna',
  zoom: 'Zoom',
  handsFree: 'Manos libres',
  handsFreeOn: 'Manos libres: sostenga cada hoja quieta hasta que se guarde.',
  recordPosition: 'Registrar la posición',
  positionDenied:
    'La ubicación está bloqueada en los ajustes de este sitio. Las hojas se guardan sin ella.',
  downloading: 'Descargando para usar sin conexión',
  starting: 'Iniciando…',
  readyOffline: 'Listo para usar sin conexión',
  notReadyOffline: 'Aún no está listo sin conexión',
  photosStillSaved: 'Las fotos se guardan igualmente y se pueden analizar después.',
  installFirst: 'Instale para conservar sus registros',
};

export const problems: typeof en.problems = {
  'photo-empty': () => 'El archivo está vacío.',
  'photo-not-an-image': () => 'El archivo no es una foto JPEG, PNG ni WebP.',
  'photo-cut-short': () => 'El archivo está incompleto.',
  'photo-damaged': () => 'La foto está dañada y no se puede leer.',
  'photo-heic': () =>
    'Aquí no se pueden leer fotos HEIC. Guárdela como JPEG o ponga la cámara del iPhone en «Más compatible».',
  'photo-too-many-bytes': () => `El archivo ocupa más de ${LIMITS.photoMegabytes} MB.`,
  'photo-too-many-pixels': () => `La foto tiene más de ${LIMITS.photoMegapixels} megapíxeles.`,
};
