// The map, results and layers as files for other programs.

import { writeGraph } from "#wasm";
import { cellsOf } from "../document/cells";
import { changed, map, onScreen, settings, view } from "../document/document";
import { engine, filer } from "../engine/client";
import type { Cell, Frame, LayerKind, Role, Scenario } from "../engine/types";
import { hasCities, isGraph, nameOf } from "../graph/names";
import { HEADINGS } from "../kit/format";
import { type ShownPane, shownPanes } from "../kit/panes";
import { shownMap } from "../runs/chase";
import { PANE_NAMES, type PaneSide, type Run, runs } from "../runs/runs";
import { flush } from "../runs/sync";
import { download, fileName } from "../storage/files";
import { notify } from "../ui/notices";
import { csv } from "./csv";

const ROUTE_ROLES: Role[] = [
  "route",
  "front",
  "compared",
  "optimum",
  "seed",
  "plain",
  "plan",
  "track",
  "pursuer",
  "region",
];
const LAYER_NAMES: Partial<Record<LayerKind, string>> = {
  flow: "Flow field",
  search: "Cost so far",
  estimate: "Heuristic",
  "true-cost": "True cost",
  gap: "Gap",
  exposure: "Exposure",
  clearance: "Clearance",
  ground: "Ground layer",
  threat: "Threat layer",
  claims: "Claims layer",
  sectors: "Sectors layer",
  traffic: "Traffic",
};

/** The columns that say which cell or node a row is about, and what a row has in them. */
const placeColumns = (): string[] => (isGraph.value ? ["node"] : ["x", "y"]);
const placeOf = (cell: Cell): (string | number)[] => (isGraph.value ? [nameOf(cell) ?? ""] : cell);

export async function saveMap(extension: string): Promise<void> {
  const scenario: Scenario = { map: shownMap.peek(), settings: settings.peek() };
  const name = fileName(extension === "png" ? "heights.png" : `map.${extension}`);
  const lost = await filer.call("leftOut", scenario, extension);
  download(name, (await filer.call("writeMap", scenario, extension)).slice());
  const dependency = await filer.call("writeDependency", extension);
  if (dependency) download(dependency.name, dependency.bytes.slice());
  const beside = dependency ? `Tiled draws its walls with ${dependency.name}, so keep that beside the map. ` : "";
  const kept =
    extension === "png" ? "Trilha reopens it on the same route; other programs see only its heights. " : beside;
  notify(
    `${kept}${dependency ? "The map" : "That file"} leaves out: ${[...lost, "the step on screen"].join("; ")}. Save scenario keeps everything.`,
  );
}

export function saveGraph(): void {
  if (hasCities.peek())
    throw new Error("a graph's text cannot hold the distances between cities. Save scenario keeps them");
  download(fileName("graph.txt"), writeGraph(onScreen()), "text/plain");
  notify("That file leaves out the algorithms and their settings. Save scenario keeps everything.");
}

/** A chase's frame has only the last tick's moves, so the pursuers' tracks are asked for. */
async function withTracks({ side, focus }: Run, frame: Frame): Promise<Frame> {
  if (!frame.picture.lines.some(({ role }) => role === "pursuer")) return frame;
  const request = { side, step: frame.report.step, focus: { ...focus.peek(), tracks: true } };
  const [reply] = await engine.call("frames", [request], Infinity);
  if (!reply?.frame) throw new Error(reply?.error ?? "that chase is no longer on screen");
  return reply.frame;
}

async function resultOf({ run, title }: ShownPane, frame: Frame) {
  const { detail: figures, ...progress } = frame.report;
  const lines = (await withTracks(run, frame)).picture.lines.filter(({ role }) => ROUTE_ROLES.includes(role));
  const routes = lines.map(({ role, index, cells }) => ({
    role,
    index,
    path: cellsOf(cells).map((cell) => nameOf(cell) ?? cell),
  }));
  return { pane: run.side, title, ...progress, figures, routes };
}

const results = () =>
  Promise.all(
    shownPanes().flatMap((pane) => {
      const frame = pane.run.frame.peek();
      return frame ? resultOf(pane, frame) : [];
    }),
  );

function saveOfRuns(name: string, text: string, type: string): void {
  download(fileName(name), text, type);
  notify("That file holds the runs up to the step on screen. It leaves out the map and the settings.");
}

/** Every plain value within another, by its dotted path. */
function leaves(value: unknown, path: string[] = []): unknown[][] {
  if (typeof value !== "object") return [[path.join("."), value]];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => leaves(inner, [...path, name]));
}

export async function saveResults(): Promise<void> {
  saveOfRuns("results.json", JSON.stringify({ panes: await results() }), "application/json");
}

export async function saveRoutes(): Promise<void> {
  const rows = (await results()).flatMap(({ pane, routes }) =>
    routes.flatMap(({ role, index, path }) => path.map((place, step) => [pane, role, index, step, place].flat())),
  );
  saveOfRuns("routes.csv", csv([["pane", "role", "index", "step", ...placeColumns()], ...rows]), "text/csv");
}

export async function saveFigures(): Promise<void> {
  const rows = (await results()).flatMap(({ pane, step, length, status, figures }) =>
    leaves({ step, length, status, ...figures }).map((leaf) => [pane, ...leaf]),
  );
  saveOfRuns("figures.csv", csv([["pane", "figure", "value"], ...rows]), "text/csv");
}

/** The panes that show a search, which has a trace. */
export const tracedPanes = (): ShownPane[] =>
  shownPanes().filter(({ run }) => run.side in PANE_NAMES && run.frame.value?.report.detail.kind === "search");

export async function saveTrace({ run }: ShownPane): Promise<void> {
  flush();
  const flat = await engine.call("trace", run.side);
  // An answer key should not show the rounding in a long sum.
  const tidy = (value: number): number => Number(value.toPrecision(10));
  const directions = Object.keys(HEADINGS);
  const hasHeadings = flat.some((value, index) => index % 5 === 2 && value >= 0);
  const last = (heading = ""): string[] => (hasHeadings ? [heading] : []);
  const rows = Array.from({ length: flat.length / 5 }, (_, index) => {
    const [x = 0, y = 0, heading = -1, g = 0, h = 0] = flat.subarray(5 * index, 5 * index + 5);
    return [index + 1, ...placeOf([x, y]), ...[g, h, g + h].map(tidy), ...last(directions[heading])];
  });
  download(
    fileName(`trace-${run.side}.csv`),
    csv([["step", ...placeColumns(), "g", "h", "f", ...last("heading")], ...rows]),
    "text/csv",
  );
  notify("That file lists every expansion of the whole run. It leaves out the map and the settings.");
}

export interface LayerSource {
  name: string;
  /** Its values are directions, and not quantities. */
  flows?: boolean;
  values(): Promise<Float64Array | undefined>;
}

export function layerSources(): LayerSource[] {
  if (isGraph.value) return [];
  const { costs, levels, relief, white } = shownMap.value;
  const panes = shownPanes();
  const ofRuns = panes.flatMap(({ run, title }) =>
    (run.frame.value?.picture.layers ?? []).flatMap(({ kind }) => {
      const name = LAYER_NAMES[kind];
      if (!name || (kind === "search" && (run.side === "tactic" || run.side === "rival"))) return [];
      const values = (): Promise<Float64Array | undefined> => {
        flush();
        return engine.call("layer", run.side, kind);
      };
      return { name: panes.length > 1 ? `${name} (${title})` : name, flows: kind === "flow", values };
    }),
  );
  return [
    ...(costs ? [{ name: "Cell costs", values: async () => costs }] : []),
    ...(levels ? [{ name: "Heights", values: async () => levels.map((level) => (level * relief) / white) }] : []),
    ...ofRuns,
  ];
}

export async function saveLayer({ name, flows, values: read }: LayerSource, format: "csv" | "png"): Promise<void> {
  if (name === "Heights" && format === "png") return saveMap("png");
  const [values, { width }] = [await read(), map.peek()];
  if (!values) throw new Error("that layer is no longer on screen");
  const file = fileName(
    `${name
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join("-")}.${format}`,
  );
  const alone = "That file holds this one layer. It leaves out the walls, the start and goal, and the settings.";
  if (format === "csv") {
    download(file, await filer.call("layerToCsv", width, values), "text/csv");
    return notify(alone);
  }
  const peak = values.reduce((most, value) => Math.max(value || 0, most), 0) || 1;
  download(file, (await filer.call("layerToPng", width, values, flows ? null : peak)).slice(), "image/png");
  notify(flows ? alone : `${alone} In it black is 0, and white is ${Number(peak.toPrecision(8))}.`);
}

/** The individual that a pane of Compare has chosen from a genetic algorithm's population, and its generation. */
function choiceIn(side: PaneSide): { rank: number | null; step: number } {
  const report = view.peek() === "compare" ? runs[side].frame.peek()?.report : undefined;
  return { rank: report?.detail.kind === "genetic" ? report.detail.chosen : null, step: report?.step ?? 0 };
}

/** A program for the open view, and a sentence on what it prints. */
export async function codeIn(language: "Rust" | "TypeScript"): Promise<{ text: string; scope: string }> {
  const [left, right] = [choiceIn("left"), choiceIn("right")];
  const asShown = changed((draft) => {
    Object.assign(draft.position, { left: left.step, right: right.step });
    draft.chosen = { left: left.rank, right: right.rank };
  });
  const exceptions = Object.entries({ left, right }).flatMap(([side, { rank, step }]) =>
    rank === null ? [] : ` For the ${side} pane it prints individual #${rank + 1} of generation ${step}.`,
  );
  const hasFront = shownPanes().some(({ run }) => run.frame.peek()?.report.detail.kind === "tradeoff");
  const front = hasFront ? " It prints a whole front; the Trade-offs card copies the chosen route." : "";
  return {
    text: await filer.call("toCode", { map: map.peek(), settings: asShown }, language === "Rust"),
    scope: `It prints this view's final results, and leaves out the other views.${exceptions.join("")}${front}`,
  };
}
