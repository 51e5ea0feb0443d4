import { map } from "../state/document";
import { groundKeys } from "./ground";
import { palette } from "./palette";
import { relief, reliefKeys } from "./relief";
import type { Key } from "./scene";

/** A pane's own keys, then those of the costs and heights under its run. */
export const withGroundKeys = (keys: Key[]): Key[] => [
  ...keys,
  ...groundKeys(map.value, palette.value),
  ...(relief.value ? reliefKeys(relief.value) : []),
];
