import { expect, test } from "vitest";

/** From the ground up. A folder imports only from those before it, so no two can import each other. */
const FOUNDATIONS = [
  "util",
  "engine",
  "ui",
  "document",
  "graph",
  "runs",
  "storage",
  "editing",
  "render",
  "canvas",
  "kit",
];
const SHELL = "shell";

const sources = import.meta.glob(["./*/**/*.{ts,tsx}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

/** The wasm lies outside the source, and so in no folder. */
const folderOf = (path, base = "") => /^\/src\/([^/]+)/.exec(new URL(path, `file:///src/${base}`).pathname)?.[1];

/** Every import that leaves its folder, whether of types, of values or on demand. */
const imports = Object.entries(sources).flatMap(([file, text]) =>
  [...text.matchAll(/(?:from |import ?\(?|new URL\()"(\.[^"]+)"/g)]
    .map(([, path]) => ({ file, from: folderOf(file), to: folderOf(path, file) }))
    .filter(({ from, to }) => to && from !== to),
);

/** Every other folder is a view or a feature, and sits between the kit and the shell. */
function layerOf(folder) {
  if (FOUNDATIONS.includes(folder)) return FOUNDATIONS.indexOf(folder);
  return FOUNDATIONS.length + Number(folder === SHELL);
}

test("no folder imports from one above it", () => {
  expect(imports).toContainEqual({ file: "./runs/sync.ts", from: "runs", to: "engine" });
  expect(imports.filter(({ from, to }) => layerOf(to) > layerOf(from))).toEqual([]);
});

const filesMatching = (pattern) => Object.keys(sources).filter((file) => pattern.test(sources[file]));

test("no module exports a signal that others could write", () => {
  expect(filesMatching(/^export const .*\bsignal[<(]/m)).toEqual([]);
});

test("only an edit and the undo history put a scenario on screen", () => {
  expect(filesMatching(/\binstall\(/)).toEqual(["./document/document.ts", "./document/edit.ts", "./document/undo.ts"]);
  expect(filesMatching(/\bswitchTo\(/)).toEqual(["./document/undo.ts", "./storage/navigation.ts"]);
});

test("no folder imports itself by way of others", () => {
  const reachedFrom = (folder) => {
    const reached = new Set([folder]);
    for (const next of reached) for (const { from, to } of imports) if (from === next) reached.add(to);
    return reached;
  };
  expect(imports.filter(({ from, to }) => reachedFrom(to).has(from))).toEqual([]);
});
