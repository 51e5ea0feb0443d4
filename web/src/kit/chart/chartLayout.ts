// Keeps a chart's lines and labels apart, however many there are.

/** Hues spread evenly from blue. Neighbours differ in lightness too. */
export function distinctColor(index: number, total: number, dark: boolean, opacity = 1): string {
  const lightness = (dark ? 58 : 32) + 16 * (index % 2);
  return `hsl(${(225 + (360 * index) / total) % 360} 72% ${lightness}%${opacity < 1 ? ` / ${opacity}` : ""})`;
}

const GAP = 3;

/** Labels that lie `pitch` pixels apart: whole if they fit, else a word to a line, and then only so many as fit. */
export function fitLabels(labels: string[], pitch: number, widthOf: (text: string) => number): string[] {
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, widthOf(text)), 0) + GAP;
  if (widest(labels) + 2 * GAP <= pitch) return labels;
  const words = labels.map((label) => label.split(/ × | /));
  const stride = Math.ceil(widest(words.flat()) / Math.max(pitch, 1));
  return words.map((lines, index) => (index % stride === 0 ? lines.join("\n") : ""));
}
