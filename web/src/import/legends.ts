// The legends that the user has chosen, to offer for the next file with the same tokens.
import type { Choices, Meaning } from "#files";

export type Legend = [token: string, meaning: Meaning][];

const KEY = "trilha.legends";
const MOST_KEPT = 30;

/** Tile 1 and the number 1 are different tokens, so the kind of file counts too. */
const keyOf = ({ settings, tokens }: Choices): string =>
  JSON.stringify([settings.includes("layers"), tokens.map(({ name }) => name).sort()]);

function kept(): Map<string, Legend> {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

export const recallLegend = (choices: Choices): Legend | undefined => kept().get(keyOf(choices));

/** What the remembered legend says of the tokens that have no meaning. It never changes one that has. */
export function recallForUnknown(choices: Choices): Legend {
  const known = new Set(choices.tokens.flatMap(({ name, meaning }) => (meaning === null ? [] : name)));
  return known.size < choices.tokens.length ? (recallLegend(choices) ?? []).filter(([name]) => !known.has(name)) : [];
}

/** An empty legend forgets the one before. Tells whether the browser let it be stored. */
export function storeLegend(choices: Choices, legend: Legend): boolean {
  const [all, key] = [kept(), keyOf(choices)];
  if (!all.delete(key) && legend.length === 0) return true;
  if (legend.length > 0) all.set(key, legend);
  try {
    localStorage.setItem(KEY, JSON.stringify([...all].slice(-MOST_KEPT)));
    return true;
  } catch {
    return false;
  }
}
