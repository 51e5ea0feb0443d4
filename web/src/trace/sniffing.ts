// Tells a trace from a map by the beginning of a file.
import { engine } from "../engine/client";
import type { Scenario } from "../engine/types";
import type { PaneSide } from "../runs/runs";

export type Guess = "trace" | "map" | "either";

const PAIR = /^[([]?\s*-?\d+(\.0+)?[\s,;]+-?\d+(\.0+)?\s*[)\]]?,?$/;
const NAME = /^\p{L}[\p{L}\p{N}_ ]*$/u;

/** Whether most lines have the shape of one cell or one name, whatever map they were meant for. */
function isList(lines: string[], { map }: Scenario): boolean {
  const filled = lines.map((line) => line.trim()).filter(Boolean);
  // On a grid, rows of letters that are all as long are a map.
  const mayBeNames = map.graph || filled.some(({ length }) => length === 1 || length !== filled[0]?.length);
  return 2 * filled.filter((line) => PAIR.test(line) || (mayBeNames && NAME.test(line))).length > filled.length;
}

/** Whether the first expansion is right, in the lines before any bad one. It gives nothing if they are no trace. */
async function beginsRight(lines: string[], scenario: Scenario, side: PaneSide): Promise<boolean | undefined> {
  try {
    const { first_difference } = await engine.call("checkTrace", scenario, side, lines.join("\n"));
    return first_difference?.step !== 1;
  } catch (error) {
    const bad = Number(/^line (\d+):/.exec(error instanceof Error ? error.message : "")?.[1]);
    // A map's first line, such as its size, may pass for a cell.
    return bad > 2 ? (await beginsRight(lines.slice(0, bad - 1), scenario, side)) || undefined : undefined;
  }
}

/** `side` is the pane that it would be checked against, if any holds a search. */
export async function guessKind(head: string, scenario: Scenario, side: PaneSide | undefined): Promise<Guess> {
  const lines = head.split(/\r\n?|\n/, 40);
  const isRight = side && (await beginsRight(lines, scenario, side));
  if (isRight) return "trace";
  return isRight === false || isList(lines, scenario) ? "either" : "map";
}
