// Where the cities of a travelling-salesman problem are drawn. Their own positions are the distances, and never change.
import type { MapData } from "../engine/types";

type Nodes = NonNullable<MapData["graph"]>["nodes"];
type Point = [x: number, y: number];

/** In drawing units: the side of the square that each city has to itself, if they are spread evenly. */
const ROOM = 3;

function draw(nodes: Nodes): Point[] {
  const side = ROOM * Math.max(Math.sqrt(nodes.length), 4);
  const points = nodes.flatMap(({ position }): Point[] => (position ? [position] : []));
  // On a circle, no leg runs through a third city.
  if (points.length < nodes.length)
    return nodes.map((_, node) => {
      const angle = (2 * Math.PI * node) / nodes.length;
      return [(side / 2) * (1 + Math.sin(angle)), (side / 2) * (1 - Math.cos(angle))];
    });
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const scale = side / (Math.max(Math.max(...xs) - left, Math.max(...ys) - top) || 1);
  return points.map(([x, y]) => [scale * (x - left), scale * (y - top)]);
}

const drawn = new WeakMap<Nodes, Point[]>();

/** Each city's place in drawing units, in true proportion. */
export function placesOfCities(nodes: Nodes): Point[] {
  const places = drawn.get(nodes) ?? draw(nodes);
  drawn.set(nodes, places);
  return places;
}
