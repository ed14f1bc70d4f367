// Machine-translated. No native speaker has checked it.
import { LIMITS } from '../../domain/limits.ts';
import type * as en from '../en/camera.ts';

export const messages: typeof en.messages = {
  looking: 'Wird geprüft…',
  hints: {
    dark: 'Zu dunkel',
    blurred: 'Unscharf: ruhig halten oder etwas zurückgehen',
    'washed-out': 'Zu hell: Blatt beschatten',
    colourless: 'Ohne Farbe',
    far: 'Näher herangehen',
  },
  cameraFaults: {
    denied: {
      title: 'Die Kamera ist gesperrt',
      text: 'Erlauben Sie die Kamera in den Einstellungen dieser Website. Bis dahin können Sie Fotos hinzufügen.',
    },
    missing: {
      title: 'Keine Kamera gefunden',
      text: 'Sie können weiterhin Fotos hinzufügen.',
    },
    busy: {
      title: 'Die Kamera ist belegt',
      text: 'Beenden Sie den Anruf oder die andere App, dann kommt sie zurück.',
    },
    dead: {
      title: 'Die Kamera liefert kein Bild',
      text: 'Schließen Sie andere Apps, die sie nutzen. Hilft das nicht, schließen Sie Leaf Scout und öffnen Sie es neu. Ihre Daten bleiben erhalten.',
    },
  },
  switchCamera: 'Kamera wechseln',
  torch: 'Licht',
  zoom: 'Zoom',
  handsFree: 'Selbstauslöser',
  handsFreeOn: 'Selbstauslöser: Jedes Blatt ruhig halten, bis es gespeichert ist.',
  recordPosition: 'Standort aufzeichnen',
  positionDenied:
    'Der Standort ist in den Einstellungen dieser Website gesperrt. Blätter werden ohne ihn gespeichert.',
  downloading: 'Download für den Offline-Betrieb',
  starting: 'Startet…',
  readyOffline: 'Offline einsatzbereit',
  notReadyOffline: 'Noch nicht offline einsatzbereit',
  photosStillSaved: 'Fotos werden trotzdem gespeichert und lassen sich später untersuchen.',
  installFirst: 'Installieren, um Daten zu behalten',
};

export const problems: typeof en.problems = {
  'photo-empty': () => 'Die Datei ist leer.',
  'photo-not-an-image': () => 'Die Datei ist kein JPEG-, PNG- oder WebP-Foto.',
  'photo-cut-short': () => 'Die Datei ist unvollständig.',
  'photo-damaged': () => 'Das Foto ist beschädigt und nicht lesbar.',
  'photo-heic': () =>
    'HEIC-Fotos sind hier nicht lesbar. Speichern Sie es als JPEG oder stellen Sie die iPhone-Kamera auf „Maximale Kompatibilität“.',
  'photo-too-many-bytes': () => `Die Datei ist größer als ${LIMITS.photoMegabytes} MB.`,
  'photo-too-many-pixels': () => `Das Foto hat mehr als ${LIMITS.photoMegapixels} Megapixel.`,
};
