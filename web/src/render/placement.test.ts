import { expect, test } from "vitest";
import { WHOLE_MAP } from "../ui/camera";
import { notesOf, place } from "./placement";

test.each([
  [12, 8, { width: 630, height: 440 }, true],
  [16, 12, { width: 614, height: 424 }, true],
  [16, 12, { width: 360, height: 270 }, false],
  [24, 17, { width: 910, height: 645 }, false],
])("a map of %i × %i on a canvas of %o shows its values unzoomed: %s", (width, height, canvas, shows) => {
  const map = { width, height };
  expect(notesOf(place(WHOLE_MAP, map, canvas, 1), map) !== null).toBe(shows);
});
