import { view } from "../document/document";
import { failToLoad } from "../engine/protocol";
import {
  codeIn,
  layerSources,
  saveFigures,
  saveGraph,
  saveLayer,
  saveMap,
  saveResults,
  saveRoutes,
  saveTrace,
  tracedPanes,
} from "../export/data";
import { isGraph } from "../graph/names";
import { copy } from "../kit/clipboard";
import { Menu, MenuItem } from "../kit/Menu";
import { settled, shownPanes } from "../kit/panes";
import { pause } from "../runs/playback";
import { download, fileName, saveScenario } from "../storage/files";
import { notify, showError } from "../ui/notices";

type Formats = Record<string, () => unknown>;

const picture = (format: "png" | "svg" | "gif") => async (): Promise<void> =>
  (await import("../export/pictures")).SAVERS[format]();

const code = (language: "Rust" | "TypeScript") => async (): Promise<void> => {
  const { text, scope } = await codeIn(language);
  if (await copy(text)) {
    notify(`Copied as ${language}, for the ${language === "Rust" ? "trilha-core crate" : "trilha package"}. ${scope}`);
  } else {
    download(fileName(language === "Rust" ? "main.rs" : "main.ts"), text, "text/plain");
    notify(`The browser refused the clipboard, so the code was saved as a file. ${scope}`);
  }
};

/** Exports are of one frame, so the runs stop and catch up first. */
function take(save: () => unknown): void {
  pause();
  settled().then(save).catch(showError);
}

const openWorksheet = async (): Promise<void> =>
  (await import("../worksheet/WorksheetDialog").catch(failToLoad)).openWorksheet();

function Row({ name, formats, close }: { name: string; formats: Formats; close(): void }) {
  return (
    <div class="formats">
      <strong>{name}</strong>
      {Object.entries(formats).map(([format, save]) => (
        <button
          key={format}
          type="button"
          aria-label={`${name} as ${format}`}
          onClick={() => {
            close();
            take(save);
          }}
        >
          {format}
        </button>
      ))}
    </div>
  );
}

function Exports({ close }: { close(): void }) {
  const ofRuns: [string, Formats][] = [
    ["Routes", { JSON: saveResults, CSV: saveRoutes }],
    ["Figures", { JSON: saveResults, CSV: saveFigures }],
    ...tracedPanes().map((pane, _, all): [string, Formats] => [
      all.length > 1 ? `Trace (${pane.run.side})` : "Trace",
      { CSV: () => saveTrace(pane) },
    ]),
    ["Picture", { PNG: picture("png"), SVG: picture("svg") }],
    ["Animation", { GIF: picture("gif") }],
    ["Copy as code", { Rust: code("Rust"), TypeScript: code("TypeScript") }],
  ];
  const maps = {
    "Moving AI": () => saveMap("map"),
    Matrix: () => saveMap("txt"),
    CSV: () => saveMap("csv"),
    Tiled: () => saveMap("tmj"),
  };
  const layers = layerSources();
  return (
    <>
      <MenuItem
        title="Save scenario"
        hint="The map, settings and step, as JSON."
        onClick={() => saveScenario().then(close, showError)}
      />
      {view.value === "compare" && (
        <MenuItem
          title="Worksheet"
          hint="A search to work by hand and its key, to print."
          onClick={() => {
            close();
            take(openWorksheet);
          }}
        />
      )}
      <Row name={isGraph.value ? "Graph" : "Map"} formats={isGraph.value ? { Text: saveGraph } : maps} close={close} />
      {shownPanes().length > 0 &&
        ofRuns.map(([name, formats]) => <Row key={name} name={name} formats={formats} close={close} />)}
      {layers.length > 0 && <h2>Layers, a value for each cell</h2>}
      {layers.map((layer) => (
        <Row
          key={layer.name}
          name={layer.name}
          formats={{ CSV: () => saveLayer(layer, "csv"), PNG: () => saveLayer(layer, "png") }}
          close={close}
        />
      ))}
    </>
  );
}

export function ExportMenu() {
  return <Menu label="Export">{(close) => <Exports close={close} />}</Menu>;
}
