// What `visible` is asked. It is read here, since JSON would take longer than a small field of view does.
import type { Watcher } from "../wasm/types.js";
import { flag, number } from "./checks.js";
import { objectOf } from "./options.js";

export interface ViewOptions extends Omit<Watcher, "cell"> {
  /** Whether to list the walls in view too, as for lighting a room. */
  walls?: boolean;
}

const NAMES = ["range", "facing", "angle", "walls"];

const optional = (name: string, value: unknown): number | undefined =>
  value === undefined ? undefined : number(name, value);

/** The core has the defaults of the numbers, and checks their ranges. */
export function viewOf(view: number | ViewOptions): ViewOptions & { walls: boolean } {
  const options = typeof view === "number" ? { range: view } : objectOf(view);
  for (const name in options)
    if (!NAMES.includes(name) && Object.hasOwn(options, name) && Reflect.get(options, name) !== undefined)
      throw new Error(`there is no option "${name}"; expected ${NAMES.join(", ")}`);
  const { range, facing, angle, walls = false }: ViewOptions = options;
  return {
    range: optional("range", range),
    facing: optional("facing", facing),
    angle: optional("angle", angle),
    walls: flag("walls", walls),
  };
}
