import { expect, test } from "vitest";
import { faultOf } from "../engine/fault";
import { questionIn } from "./importErrors";

const refused = (message, fields) => Object.assign(new Error(message), fields);

test("a question is worded from its values, after crossing from the worker", () => {
  const fields = {
    kind: "unknown-tokens",
    values: { place: "value 2", found: "5", tokens: ["5", "7"], more: 0, measures: true },
    file: "a.csv",
    line: 3,
  };
  const crossed = refused("anything", structuredClone(faultOf(refused("anything", fields))));
  expect(questionIn(crossed)).toMatch(/^a\.csv: line 3: value 2 is 5, .* "5" and "7"; .*costs or heights$/);
});

test("a name that looks like a flag is kept, and raises no question of itself", () => {
  const file = "made with --fast.tmx";
  expect(questionIn(refused(`${file}: the file is empty`, { kind: "malformed", file }))).toBeUndefined();
  expect(questionIn(refused("", { kind: "several-layers", values: { layers: ["a with --b", "c"] }, file }))).toBe(
    `${file}: the map has several layers ("a with --b", "c"); say which are walls`,
  );
});
