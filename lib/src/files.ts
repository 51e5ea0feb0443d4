// The entry `trilha/files`. It has a wasm module of its own, so a game that opens no files does not carry it.
import { initSync, readFile } from "../wasm/files.js";
import packed from "../wasm/files.packed?inline";
import type { Cell, Settings } from "../wasm/types.js";
import { entriesOf, slip } from "./checks.js";
import type { WorldOptions } from "./map.js";
import type { PathOptions } from "./request.js";
import { unpack } from "./unpack.js";
import { capabilities, World } from "./world.js";

initSync({ module: unpack(packed) });

/** A file's bytes, or its text, or a share link. */
export type Source = string | Uint8Array | ArrayBuffer;

/** What settles a file that can be read in more than one way. */
export interface OpenOptions {
  /** What to call the file in messages. */
  name?: string;
  /** What a matrix's numbers, or an image's greys, stand for. */
  read_as?: "walls" | "inverted" | "costs" | "heights";
  /** The layers of a Tiled map whose tiles and objects are walls. */
  layers?: string[];
  /** With these, only Tiled tiles of these global ids are walls. */
  wall_tiles?: number[];
  /** Global tile ids that are open ground, each with its cost. */
  tile_costs?: [number, number][];
  /** The text of the `.yaml` that goes with a ROS map's image. */
  ros_yaml?: string;
}

export interface Opened {
  world: World;
  /** What the world was made from, for making another. */
  map: WorldOptions;
  start: Cell;
  goal: Cell;
  /** The search and route of the playground's first pane that holds a search, for `findPath`. */
  options: PathOptions;
  /** All that the playground had set. `settings.tactics` suits `flee`, `spread`, `surround`, `chase` and `march`. */
  settings: Settings;
  /** What the reader took for granted. */
  remarks: string[];
}

function bytesOf(source: Source): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (source instanceof ArrayBuffer || ArrayBuffer.isView(source)) return new Uint8Array(source);
  throw slip("a file", "text or bytes", source);
}

/** Opens a map, a saved scenario or a share link. The format is told from the content. */
export function open(source: Source, given: OpenOptions = {}): Opened {
  const known = ["name", "read_as", "layers", "wall_tiles", "tile_costs", "ros_yaml"];
  const { name = "the file", ...reading }: OpenOptions = Object.fromEntries(entriesOf("the options", given, known));
  const { scenario, remark } = readFile(name, bytesOf(source), reading);
  const [{ width, height, walls, costs, levels, white, relief }, { settings }] = [scenario.map, scenario];
  const rowsOf = (flat: Uint8Array | Float64Array) =>
    Array.from({ length: height }, (_, y) => flat.subarray(y * width, (y + 1) * width));
  const { start = [0, 0], goal = [0, 0], movement, terrain, route, left, right } = settings;
  const map: WorldOptions = {
    rows: rowsOf(walls),
    ...(costs && { costs: rowsOf(costs) }),
    ...(levels && {
      heights: rowsOf(levels),
      white,
      relief,
      profile: terrain?.profiles?.[terrain.profile ?? "walker"],
    }),
    ...movement,
  };
  const searches = capabilities().flatMap(({ family, name }) => (family === "search" ? [name] : []));
  const pane = [left, right].find((one) => searches.includes(one?.method ?? ""));
  const options = { ...pane?.search, ...route, algorithm: pane?.method as PathOptions["algorithm"] };
  return { world: new World(map), map, start, goal, options, settings, remarks: remark ? [remark] : [] };
}
