import { expect, test } from "vitest";
import { csv } from "./csv";

test("commas, quotes and line ends stay inside their fields", () => {
  expect(
    csv([
      ["left", -1.5, "the start (1, 5) is too steep"],
      ['a "b"', "c\nd", true],
    ]),
  ).toBe('left,-1.5,"the start (1, 5) is too steep"\n"a ""b""","c\nd",true\n');
});
