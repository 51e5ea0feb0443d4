// Finds names that a disk which ignores letter case would confuse, as those of macOS and Windows do.
import { readdirSync } from "node:fs";
import { join } from "node:path";

const NOT_OURS = new Set([".git", "node_modules", "target", "dist", "test-results"]);

/** An import leaves out the extension, so `./Ground` may find `ground.ts` before `Ground.tsx`. */
const stem = (/** @type {string} */ name) => name.replace(/(?<=.)(\.d)?\.[^.]+$/, "");

/** @param {string} one @param {string} other */
const differOnlyInCase = (one, other) => one !== other && one.toLowerCase() === other.toLowerCase();

/**
 * @param {string[]} names Those of one folder.
 * @returns {[string, string][]}
 */
export const clashes = (names) =>
  names.flatMap((name, index) =>
    names
      .slice(index + 1)
      .filter((other) => differOnlyInCase(name, other) || differOnlyInCase(stem(name), stem(other)))
      .map((other) => /** @type {[string, string]} */ ([name, other])),
  );

/**
 * @param {string} folder
 * @returns {string[]} A sentence for each clash in it, at any depth.
 */
export function clashesUnder(folder) {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !NOT_OURS.has(name));
  const here = clashes(entries.map(({ name }) => name));
  return [
    ...here.map((pair) => `${pair.join(" and ")} in ${folder} differ only in case, extension aside; rename one.`),
    ...entries.flatMap((entry) => (entry.isDirectory() ? clashesUnder(join(folder, entry.name)) : [])),
  ];
}
