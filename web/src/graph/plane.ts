// Points and lines in drawing units, in which a node is about 1 wide.
import type { Point } from "../document/geometry";

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Positive if a point is on the right of the line from `a` to `b`, with y downwards. */
export const sideOf = ([x, y]: Point, a: Point, b: Point): number =>
  (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]);

export function distanceToSegment(point: Point, a: Point, b: Point): number {
  const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, [a[0] + share * dx, a[1] + share * dy]);
}

/** The least and the greatest of some points' coordinates. */
export function boundsOf(points: Point[]): [least: Point, most: Point] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    [Math.min(...xs), Math.min(...ys)],
    [Math.max(...xs), Math.max(...ys)],
  ];
}

/** Two decimals keep a link short. */
export const rounded = (point: Point): Point => point.map((value) => Math.round(100 * value) / 100) as Point;
