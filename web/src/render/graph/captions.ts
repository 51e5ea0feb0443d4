// Finds the side of each node on which its words hide the least.
import { clamp } from "../../document/cells";
import type { Point } from "../../document/geometry";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const boxRound = ([x, y]: Point, [width, height]: Point): Box => ({
  left: x - width / 2,
  top: y - height / 2,
  right: x + width / 2,
  bottom: y + height / 2,
});

const shared = (a: Box, b: Box): number =>
  Math.max(Math.min(a.right, b.right) - Math.max(a.left, b.left), 0) *
  Math.max(Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top), 0);

/** How much of a box lies on others, or out of view. */
export const hiddenOf = (box: Box, others: Box[], view: Box): number =>
  others.reduce((sum, other) => sum + shared(box, other), shared(box, box) - shared(box, view));

interface Line {
  start: Point;
  end: Point;
}

/** How much of a line lies in a box. */
function lengthWithin({ left, top, right, bottom }: Box, { start: [x, y], end: [toX, toY] }: Line): number {
  const [across, down] = [toX - x || 1e-9, toY - y || 1e-9];
  const [a, b, c, d] = [(left - x) / across, (right - x) / across, (top - y) / down, (bottom - y) / down];
  const share = Math.min(Math.max(a, b), Math.max(c, d), 1) - Math.max(Math.min(a, b), Math.min(c, d), 0);
  return share > 0 ? share * Math.hypot(across, down) : 0;
}

/** Below, above, right and left, and then the corners. Of sides that are equally free, the first is taken. */
const SIDES: Point[] = [
  [0, 1],
  [0, -1],
  [1, 0],
  [-1, 0],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];
/** Up to this many captions are all shown. Of more, those are left out that would lie on something. */
const MOST_FORCED = 40;
const MOST_LINES_AVOIDED = 1500;

interface Surroundings {
  taken: Box[];
  lines: Line[];
  view: Box;
  /** From a node's centre to its caption. */
  gap: number;
}

export function placeCaptions(
  wanted: { node: number; spot: Point; size: Point }[],
  { taken, lines, view, gap }: Surroundings,
): Map<number, Box> {
  const placed = new Map<number, Box>();
  // In a second round, the first captions make way for the later ones.
  for (const { node, spot, size } of wanted.length <= MOST_FORCED ? [...wanted, ...wanted] : wanted) {
    placed.delete(node);
    const [[width, height], around] = [size, boxRound(spot, [2 * (gap + size[0]), 2 * (gap + size[1])])];
    const boxes = [...taken, ...placed.values()].filter((box) => shared(box, around) > 0);
    const crossing = lines.length > MOST_LINES_AVOIDED ? [] : lines.filter((line) => lengthWithin(around, line) > 0);
    const choices = SIDES.map(([across, down]) => {
      const away = across && down ? 0.7 * gap : gap;
      // Above or below its node, a caption may slide sideways to stay in view.
      const slid = clamp(spot[0], view.left + width / 2, view.right - width / 2);
      const box = boxRound(
        [across ? spot[0] + across * (away + width / 2) : slid, spot[1] + down * (away + height / 2)],
        size,
      );
      const hidden = hiddenOf(box, boxes, view);
      const crossed = crossing.reduce((sum, line) => sum + lengthWithin(box, line), 0);
      return { box, hidden, harm: hidden + 0.15 * height * crossed };
    });
    const best = choices.reduce((least, choice) => (choice.harm < least.harm - 1e-6 ? choice : least));
    if (wanted.length <= MOST_FORCED || best.hidden < 0.02 * width * height) placed.set(node, best.box);
  }
  return placed;
}
