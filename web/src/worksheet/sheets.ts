// Makes the problems and works their keys, in a worker of its own.
import { isNumbered } from "../canvas/rulers";
import { newEngine } from "../engine/client";
import type { LessonStep, Scenario, Worksheet } from "../engine/types";
import type { PaneSide } from "../runs/runs";

export interface Order {
  base: Scenario;
  side: PaneSide;
  students: string[];
  /** The step whose draw gives each student a problem. Without one, all have the base. */
  step?: LessonStep;
}

export interface Sheet {
  student?: string;
  scenario: Scenario;
  side: PaneSide;
  key: Worksheet;
}

const MOST_NODES = 60;

/** Refuses a problem that paper cannot state in full. */
function checkPrintable({ map }: Scenario): void {
  if (map.levels) throw new Error("a worksheet cannot show heights, and this map has them");
  if (map.graph?.metric) throw new Error("a worksheet cannot show the distances between cities");
  if (map.graph && map.graph.nodes.length > MOST_NODES)
    throw new Error(`a worksheet shows up to ${MOST_NODES} nodes, and this graph has ${map.graph.nodes.length}`);
  if (!map.graph && !isNumbered(map))
    throw new Error(`this map, of ${map.width} × ${map.height} cells, is too large to print with its coordinates`);
}

/** One sheet for each student or, with none, one in all. The worker ends with the last, or when `wanted` is aborted. */
export async function* makeSheets({ base, side, students, step }: Order, wanted: AbortSignal): AsyncGenerator<Sheet> {
  const worker = newEngine();
  const work = async (scenario: Scenario): Promise<Sheet> => {
    wanted.throwIfAborted();
    checkPrintable(scenario);
    return { scenario, side, key: await worker.call("worksheet", scenario, side) };
  };
  wanted.addEventListener("abort", () => worker.stop());
  try {
    if (!step) {
      const sheet = await work(base);
      yield* students.length > 0 ? students.map((student) => ({ ...sheet, student })) : [sheet];
      return;
    }
    // A lucky number could otherwise pass limits that the next one cannot.
    await worker.call("checkCoursework", { text: "", draw: step.draw }, base);
    for (const student of students) {
      wanted.throwIfAborted();
      yield { ...(await work(await worker.call("problemFor", step, base, student))), student };
    }
  } finally {
    worker.stop();
  }
}

/** Five lengths of search share each number of rows, and every table has rows to spare. */
export const blankRows = (expansions: number): number => Math.max(5 * Math.ceil((expansions + 2) / 5), 10);
