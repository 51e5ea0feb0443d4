import { expect, test } from "vitest";
import { ticksFor } from "./axes";

test.each([
  [
    [47, 93, 60],
    [40, 60, 80, 100],
  ],
  [
    [0, 0.3],
    [0, 0.1, 0.2, 0.3],
  ],
  [
    [-3, 4],
    [-4, -2, 0, 2, 4],
  ],
  [[0], [0, 1]],
  [
    [18, 18],
    [18, 19],
  ],
  [[], [0, 1]],
])("%j is spanned by %j", (values, ticks) => expect(ticksFor(values)).toEqual(ticks));
