export const OBJECTIVES: Record<string, string> = {
  exposure: "Exposure",
  turns: "Turns",
  climb: "Climb",
  longest_exposure: "Longest exposure",
};

/** An objective within a sentence: its name, or else its formula. */
export const objectiveText = (formula: string): string =>
  Object.hasOwn(OBJECTIVES, formula.trim()) ? formula.trim().replace("_", " ") : formula.trim();
