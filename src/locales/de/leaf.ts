// Machine-translated. No native speaker has checked it.
import type * as en from '../en/leaf.ts';

import { n } from './counts.ts';

export const messages: typeof en.messages = {
  drawingNote: 'Das ist eine Zeichnung, kein echtes Blatt. Das Ergebnis stammt vom echten Modell.',
  showWhere: 'Zeigen, wo',
  addBox: 'Neuer Rahmen',
  tapTheLesion: 'Befallsstelle antippen',
  smaller: 'Kleiner',
  larger: 'Größer',
  yourWord: 'Sie haben das letzte Wort',
  unsureHelp:
    'Das Modell kann das nicht benennen. Es kann schwacher Befall, eine andere Krankheit oder eine andere Pflanze sein.',
  flawHelp:
    'Ein solches Foto kann Befall verbergen. Nehmen Sie es neu auf oder beurteilen Sie das Blatt selbst.',
  couldAlsoBe: (name) => `Möglich ist auch ${name}`,
  patternQuestion: 'Ein Foto reicht nicht immer. Wie sind die fleckigen Blätter im Baum verteilt?',
  patterns: {
    even: 'Gleichmäßig: Alternaria',
    clumped: 'Gehäuft, nahe Fruchtmumien oder Totholz: Froschauge',
    band: '2 bis 4 gleich alte Blätter in Folge: Spritzschaden',
  },
  leafPhoto: 'Das Foto des Blatts',
  heatHelp: (name) => `${name}: Je heller die Stelle, desto mehr hat sie das Modell dazu geführt.`,
  changeBox: 'Ändern',
  changeFinding: 'Befund ändern',
  whichFinding: 'Welcher Befund?',
  addToLeaf: 'Befund hinzufügen',
  otherFinding: 'Anderes',
  leafNumber: (number) => `Blatt ${number}`,
  damage: 'Schaden',
  damagedArea: 'Geschädigte Fläche',
  estimated: (share) => `Etwa ${share}, geschätzt`,
  tooFaint: 'Zu schwach zum Umranden',
  tooFaintHelp: 'Die App konnte diesen Schaden nicht messen. Sie können den Anteil selbst angeben.',
  patches: (count) => n(count, 'Stelle', 'Stellen'),
  gradeByEye: 'Bonitur nach Auge',
  undated: 'Ohne Datum',
  dayTaken: 'Datum des Fotos',
  photoFile: 'Dateiname',
  sides: { upper: 'Oberseite', lower: 'Unterseite' },
  details: 'Details',
  score: 'Wert',
  model: 'Modell',
  processor: 'Läuft auf',
  position: 'Standort',
  analyse: 'Jetzt untersuchen',
  analyseAgain: 'Erneut untersuchen',
  backToModel: 'Korrekturen verwerfen',
};
