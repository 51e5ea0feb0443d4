// The entry `trilha/files`. It has a wasm module of its own, so a game that opens no files does not carry it.
import { dependencies, initSync, openFile, readProblems, toText } from "../wasm/files.js";
import packed from "../wasm/files.lzma?inline";
import type { Cell, GraphData, Settings } from "../wasm/types.js";
import { slip } from "./checks.js";
import { Graph, type GraphPathOptions } from "./graph.js";
import { mapOf, OPACITIES, type Portal, type WorldOptions } from "./map.js";
import { json, objectOf } from "./options.js";
import type { PathOptions } from "./request.js";
import { unpack } from "./unpack.js";
import { capabilities, World } from "./world.js";

initSync({ module: unpack(packed) });

/** A file's bytes, or its text, or a share link. */
export type Source = string | ArrayBufferView | ArrayBuffer;

/** A number is a cost, and a direction is the only heading in which the cell can be entered. */
export type Meaning = "open" | "wall" | "start" | "goal" | "north" | "east" | "south" | "west" | number;

/** What settles a file that can be read in more than one way. */
export interface OpenOptions {
  /** What to call the file in messages. */
  name?: string;
  /** What a matrix's numbers, or an image's greys, stand for. */
  read_as?: "walls" | "inverted" | "costs" | "heights" | "graph";
  /** What symbols, numbers, colours or tiles mean: `"%=wall,P=start,~=4"`, or `{ "%": "wall", "~": 4 }`. */
  legend?: string | Record<string, Meaning>;
  /** What the reader assumed and is to do the opposite of, as a remark names it. */
  overrule?: string[];
  /** Which of the file's levels or sheets to read, by its name or its number from 1. */
  level?: string | number;
  /** How many values of a flat array make a row. */
  row_width?: number;
  /** How many pixels of an image make the side of a cell. */
  cell_pixels?: number;
  /** The width of a cell, in the units of the heights. */
  cell_width?: number;
  /** Tiled tiles with this property are walls. By default it is `collides`, or a collision shape. */
  wall_property?: string;
  /** The tilesets, templates and levels that the map keeps in other files, by their names. */
  files?: Record<string, Source>;
  /** The layers of a Tiled, LDtk, Ogmo or RPG Maker map that hold walls. */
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
  /** What the reader skipped, shifted or took for granted. */
  remarks: string[];
  /** The file's symbols, numbers, colours or tiles, the commonest first, and what each was read as. */
  tokens: { name: string; count: number; meaning: Meaning }[];
}

function bytesOf(source: Source, name = "a file"): Uint8Array {
  if (typeof source === "string") return new TextEncoder().encode(source);
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw slip(name, "text or bytes", source);
}

function read(source: Source, given: OpenOptions) {
  const set = Object.entries(objectOf(given)).filter(([, value]) => value !== null);
  const { name = "the file", legend = "", level, files = {}, ...rest }: OpenOptions = Object.fromEntries(set);
  const options = {
    ...rest,
    name,
    legend:
      typeof legend === "string"
        ? legend
        : Object.entries(objectOf(legend, "legend")).map(([token, meaning]) => [token, String(meaning)]),
    level: typeof level === "number" ? String(level) : level,
    files: Object.entries(objectOf(files, "files")).map(([path, file]) => [
      path,
      toText(bytesOf(file, `files["${path}"]`)),
    ]),
  };
  const { scenario, findings } = openFile(bytesOf(source), json(options));
  const remarks = findings.remarks.map(({ text, assumption }) =>
    assumption ? `${text} (overrule: "${assumption}")` : text,
  );
  return { ...scenario, remarks, tokens: findings.choices.tokens };
}

function searchOf({ left, right, route }: Settings): PathOptions {
  const searches = capabilities().flatMap(({ family, name }) => (family === "search" ? [name] : []));
  const pane = [left, right].find((one) => searches.includes(one?.method ?? ""));
  return { ...pane?.search, ...route, algorithm: pane?.method as PathOptions["algorithm"] };
}

/** Opens a map, a saved scenario or a share link. The format is told from the content. */
export function open(source: Source, given: OpenOptions = {}): Opened {
  const { map: data, settings, remarks, tokens } = read(source, given);
  if (data.graph) throw new Error("this is a graph of named nodes, and not a map of cells; open it with openGraph");
  const { width, height, walls, costs, levels, edges, opacity, white, relief, hex, portals = [] } = data;
  const rowsOf = (flat: Uint8Array | Float64Array) =>
    Array.from({ length: height }, (_, y) => flat.subarray(y * width, (y + 1) * width));
  const { start = [0, 0], goal = [0, 0], movement, terrain } = settings;
  const map: WorldOptions = {
    rows: rowsOf(walls),
    ...(hex && { hex }),
    ...(portals.length > 0 && { portals: portals as Portal[] }),
    ...(costs && { costs: rowsOf(costs) }),
    ...(edges && { edges: rowsOf(edges) }),
    ...(opacity && { opacity: rowsOf(opacity).map((row) => Array.from(row, (byte) => OPACITIES[byte] ?? null)) }),
    ...(levels && {
      heights: rowsOf(levels),
      white,
      relief,
      profile: terrain?.profiles?.[terrain.profile ?? "walker"],
    }),
    ...movement,
  };
  return {
    world: new World(map),
    map,
    start,
    goal,
    options: searchOf(settings),
    settings,
    remarks,
    tokens: tokens.map(({ name, count, meaning }) => ({
      name,
      count,
      meaning: Number(meaning) || (meaning as Meaning),
    })),
  };
}

export interface OpenedGraph extends Pick<Opened, "settings" | "remarks"> {
  graph: Graph;
  /** What the graph was made from, for making another. */
  data: GraphData;
  start: string;
  goal: string;
  /** The search and route of the playground's first pane that holds a search, for `findPath`. */
  options: GraphPathOptions;
}

/** Opens a graph of named nodes, or a saved scenario or a share link that holds one. */
export function openGraph(source: Source, given: OpenOptions = {}): OpenedGraph {
  const { map, settings, remarks } = read(source, given);
  if (!map.graph) throw new Error("this is a map of cells, and not a graph of named nodes; open it with open");
  const graph = new Graph(map.graph);
  const name = ([x, y]: Cell = [0, 0]) => graph.nodes[y * map.width + x] as string;
  const { waypoints = [], goals = [], ...search }: Omit<PathOptions, "blocked" | "layers"> = searchOf(settings);
  const options = { ...search, waypoints: waypoints.map(name), goals: goals.map(name) };
  return { graph, data: map.graph, start: name(settings.start), goal: name(settings.goal), options, settings, remarks };
}

/** The paths of the tilesets, templates and levels that a map keeps in other files, to be given as `files`. */
export const filesOf = (source: Source): string[] => dependencies(bytesOf(source));

/** A route to find, and its published length, which is 0 if there is none. */
export interface Problem {
  start: Cell;
  goal: Cell;
  length: number;
}

/** Reads the problems that a Moving AI `.scen` file sets on a map. Those with an end on a wall are skipped, with a remark. */
export function problemsIn(source: Source, map: WorldOptions): { problems: Problem[]; remarks: string[] } {
  const { problems, remarks } = readProblems("the file", bytesOf(source), mapOf(map).map);
  return { problems, remarks: remarks.map(({ text }) => text) };
}
