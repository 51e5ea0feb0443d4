// The map, results and layers as files for other programs.
import { cellsOf } from "../canvas/scene";
import { engine, filer } from "../engine/client";
import type { LayerKind, Role, Scenario } from "../engine/types";
import { map, settings } from "../state/document";
import { download, fileName } from "../state/files";
import { tell } from "../state/notices";
import { flush } from "../state/sync";
import { shownPanes } from "./panes";

const ROUTE_ROLES: Role[] = ["route", "compared", "optimum", "seed", "plain", "plan", "track", "pursuer", "region"];
const LAYER_NAMES: Partial<Record<LayerKind, string>> = {
  flow: "Flow field",
  search: "Cost so far",
  ground: "Ground layer",
  threat: "Threat layer",
  claims: "Claims layer",
  sectors: "Sectors layer",
  traffic: "Traffic",
};

const current = (): Scenario => ({ map: map.peek(), settings: settings.peek() });

export async function saveMap(extension: string): Promise<void> {
  const { costs, levels } = map.peek();
  const bytes = await filer.call("writeMap", current(), extension);
  download(fileName(extension === "png" ? "heights.png" : `map.${extension}`), bytes.slice());
  if (extension !== "png" && (costs || levels))
    tell("That format holds only the walls. Export the costs or heights as a layer, or save the scenario.");
}

const results = () =>
  shownPanes().flatMap(({ run, title }) => {
    const frame = run.frame.peek();
    if (!frame) return [];
    const { detail: figures, ...progress } = frame.report;
    const lines = frame.picture.lines.filter(({ role }) => ROUTE_ROLES.includes(role));
    return {
      pane: run.side,
      title,
      ...progress,
      figures,
      routes: lines.map(({ role, index, cells }) => ({ role, index, path: cellsOf(cells) })),
    };
  });

/** Every plain value within another, by its dotted path. */
function leaves(value: unknown, path: string[] = []): unknown[][] {
  if (typeof value !== "object") return [[path.join("."), value]];
  return Object.entries(value ?? {}).flatMap(([name, inner]) => leaves(inner, [...path, name]));
}

/** No field here is the user's text, or holds a comma. */
const csv = (rows: unknown[][]): string => rows.map((row) => `${row.join(",")}\n`).join("");

export function saveResults(): void {
  download(fileName("results.json"), JSON.stringify({ panes: results() }), "application/json");
}

export function saveRoutes(): void {
  const rows = results().flatMap(({ pane, routes }) =>
    routes.flatMap(({ role, index, path }) => path.map((cell, step) => [pane, role, index, step, ...cell])),
  );
  download(fileName("routes.csv"), csv([["pane", "role", "index", "step", "x", "y"], ...rows]), "text/csv");
}

export function saveFigures(): void {
  const rows = results().flatMap(({ pane, step, length, status, figures }) =>
    leaves({ step, length, status, ...figures }).map((leaf) => [pane, ...leaf]),
  );
  download(fileName("figures.csv"), csv([["pane", "figure", "value"], ...rows]), "text/csv");
}

export interface LayerSource {
  name: string;
  /** Its values are directions, and not quantities. */
  flows?: boolean;
  values(): Promise<Float64Array | undefined>;
}

export function layerSources(): LayerSource[] {
  const { costs, levels, relief, white } = map.value;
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
  if (format === "csv") return download(file, await filer.call("layerToCsv", width, values), "text/csv");
  const peak = values.reduce((most, value) => Math.max(value || 0, most), 0) || 1;
  download(file, (await filer.call("layerToPng", width, values, flows ? null : peak)).slice(), "image/png");
  if (!flows) tell(`In that image black is 0, and white is ${Number(peak.toPrecision(8))}.`);
}

export const codeIn = (language: "Rust" | "TypeScript"): Promise<string> =>
  filer.call("toCode", current(), language === "Rust");
