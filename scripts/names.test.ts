import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { clashes, clashesUnder } from "./names.js";

test.each([
  ["Ground3D.tsx", "ground3d.ts"],
  ["README.md", "readme.md"],
  ["a.PNG", "a.png"],
  ["Tiled", "tiled.rs"],
  ["Gif.d.ts", "gif.ts"],
  ["Área.ts", "área.css"],
])("%s and %s clash", (...pair) => expect(clashes([pair[0], "other.ts", pair[1]])).toEqual([pair]));

test("names may share a stem in the same case", () => {
  expect(clashes(["Cargo.lock", "Cargo.toml", "Cells.tsx", "cells.test.ts", ".ci", ".git"])).toEqual([]);
});

test("a clash is found at any depth, but not across folders or in what is installed", () => {
  const root = mkdtempSync(join(tmpdir(), "trilha names "));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ["a/b", "node_modules"]) mkdirSync(join(root, folder), { recursive: true });
  for (const file of ["a/b/Map.tsx", "a/b/map.ts", "a/MAP.ts", "node_modules/X.js", "node_modules/x.ts"])
    writeFileSync(join(root, file), "");
  expect(clashesUnder(root)).toEqual([expect.stringContaining(`in ${join(root, "a/b")} differ`)]);
});
