// Okabe and Ito's colours, which colour-blind users can tell apart, less their green.
const COLOURS: Record<string, string> = {
  alternaria: '#cc79a7',
  brown_spot: '#d55e00',
  frogeye: '#56b4e9',
  mosaic: '#f0e442',
  powdery_mildew: '#e8e8e8',
  rust: '#e69f00',
  scab: '#0072b2',
};

/** Another model's disease gets a hue from its name, anywhere but among a leaf's greens. */
function colourByName(disease: string): string {
  const hash = [...disease].reduce((sum, letter) => (sum * 131 + letter.codePointAt(0)!) % 9973, 0);
  return `hsl(${(180 + (hash % 240)) % 360} 80% 62%)`;
}

export const colourOf = (disease: string): string => COLOURS[disease] ?? colourByName(disease);
