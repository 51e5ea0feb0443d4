import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const at = (path) => new URL(`../../${path}`, import.meta.url);
const manifest = JSON.parse(readFileSync(at("package.json"), "utf8"));
const isPacked = (path) =>
  existsSync(at(path)) &&
  [...manifest.files, "README.md", "LICENSE"].some((entry) => path === entry || path.startsWith(`${entry}/`));

test("every link in the packed manual leads to a packed file", () => {
  const manual = readdirSync(at("docs")).map((name) => `docs/${name}`);
  const pages = [...manual, ...manifest.files, "README.md"].filter((path) => path.endsWith(".md"));
  const links = pages.flatMap((page) =>
    Array.from(readFileSync(at(page), "utf8").matchAll(/\]\(([^):#]+)[)#]/g), ([, link]) =>
      posix.join(posix.dirname(page), link),
    ),
  );
  expect(links.length).toBeGreaterThan(50);
  expect(links.filter((path) => !isPacked(path))).toEqual([]);
});

test("tools that do not read exports are led to the same entries", () => {
  const nested = JSON.parse(readFileSync(at("files/package.json"), "utf8"));
  for (const [folder, { main, types }, exported] of [
    [".", manifest, manifest.exports["."]],
    ["files", nested, manifest.exports["./files"]],
  ])
    expect([main, types].map((path) => `./${posix.join(folder, path)}`)).toEqual([exported.default, exported.types]);
  expect(isPacked("files/package.json")).toBe(true);
});
