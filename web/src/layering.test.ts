import { expect, test } from "vitest";

/** From the ground up. A folder imports only from those before it, so no two can import each other. */
const FOUNDATIONS = ["engine", "ui", "document", "runs", "storage", "editing", "render", "canvas", "kit"];
const SHELL = "shell";

const sources = import.meta.glob(["./*/**/*.{ts,tsx}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});

const folderOf = (path, base = "") => new URL(path, `file:///src/${base}`).pathname.split("/")[2];

/** Every import that leaves its folder, whether of types, of values or on demand. */
const imports = Object.entries(sources).flatMap(([file, text]) =>
  [...text.matchAll(/(?:from |import ?\(?|new URL\()"(\.[^"]+)"/g)]
    .map(([, path]) => ({ file, from: folderOf(file), to: folderOf(path, file) }))
    .filter(({ from, to }) => from !== to),
);

/** Every other folder is a view or a feature, and lies between the kit and the shell. */
function floorOf(folder) {
  if (FOUNDATIONS.includes(folder)) return FOUNDATIONS.indexOf(folder);
  return FOUNDATIONS.length + Number(folder === SHELL);
}

test("no folder imports from one above it", () => {
  expect(imports).toContainEqual({ file: "./runs/sync.ts", from: "runs", to: "engine" });
  expect(imports.filter(({ from, to }) => floorOf(to) > floorOf(from))).toEqual([]);
});

test("the first view holds neither the code nor Present, only the ways into them", () => {
  const eager = Object.entries(sources)
    .filter(([file]) => !/^\.\/(code\/|present\/(?!index))/.test(file))
    .filter(([, text]) => /from "\.\.\/(code|present)\//.test(text));
  expect(eager.map(([file]) => file)).toEqual([]);
});

test("predicting is reached only from the part of lessons that loads on demand", () => {
  const ways = imports.filter(({ to }) => to === "predict");
  expect([...new Set(ways.map(({ from }) => from))]).toEqual(["lessons"]);
  for (const eager of ["./lessons/index.ts", "./lessons/LessonCard.tsx"])
    expect(sources[eager]).not.toMatch(/from "(\.\/|\.\.\/predict)/);
  const outside = Object.entries(sources).filter(([, text]) => /from "\.\.\/lessons\/(?!LessonCard)/.test(text));
  expect(outside.map(([file]) => file)).toEqual([]);
});

test("no folder imports itself by way of others", () => {
  const reachedFrom = (folder) => {
    const reached = new Set([folder]);
    for (const next of reached) for (const { from, to } of imports) if (from === next) reached.add(to);
    return reached;
  };
  expect(imports.filter(({ from, to }) => reachedFrom(to).has(from))).toEqual([]);
});
