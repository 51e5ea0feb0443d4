// Agents that walk along routes. The routes may be replaced many times a second, and no agent jumps when they are.
import type { Cell } from "../engine/types";
import { along, type Mark } from "../render/scene";

export interface Traveller {
  /** Places in the drawing, flat: x, y, x, y. */
  points: ArrayLike<number>;
  /** The moves that take a portal, and so are jumps. */
  hops?: number[];
  color: string;
  /** One of a population, which is drawn small and sets off after the best. */
  follower?: boolean;
  /** As its line is shifted. */
  shift?: Cell;
}

interface Walker extends Traveller {
  /** Its place among the leaders, or among the followers. It is the same walker's from one generation to the next. */
  place: number;
  /** When it was, or would have been, at the start of this route. */
  departure: number;
  /** In points of its route a millisecond. */
  pace: number;
  appears: number;
  /** When it was sent off, if it was. */
  dismissed?: number;
}

export type Walk = readonly Walker[];

const CELLS_A_MILLISECOND = 0.018;
/** In milliseconds: the longest that a route takes, how long the followers take to set off, and a fade. */
const [LONGEST_JOURNEY, STAGGER, FADE] = [2800, 420, 220];
const MOST_FOLLOWERS = 100;

const movesOf = ({ points }: Traveller): number => points.length / 2 - 1;
const positionOf = ({ departure, pace }: Walker, now: number): number => (now - departure) * pace;
const arrivalOf = (walker: Walker): number => walker.departure + movesOf(walker) / walker.pace;
const goneAt = (walker: Walker): number => Math.min(arrivalOf(walker), walker.dismissed ?? Infinity) + FADE;
const isLeading = ({ follower, dismissed }: Walker): boolean => !follower && dismissed === undefined;

/** The smooth routes of Theta* have few points, far apart. */
function lengthOf({ points, hops }: Traveller): number {
  const step = (at: number): number => (points[at] ?? 0) - (points[at - 2] ?? 0);
  let length = 0;
  for (let at = 2; at < points.length; at += 2)
    length += hops?.includes(at / 2 - 1) ? 1 : Math.hypot(step(at), step(at + 1));
  return length;
}

const paceOf = (route: Traveller): number =>
  movesOf(route) / Math.min(lengthOf(route) / CELLS_A_MILLISECOND, LONGEST_JOURNEY);

function sorted(travellers: Traveller[]): [leaders: Traveller[], followers: Traveller[]] {
  const able = travellers.filter((traveller) => lengthOf(traveller) > 0);
  return [able.filter(({ follower }) => !follower), able.filter(({ follower }) => follower).slice(0, MOST_FOLLOWERS)];
}

/** Those on the map fade as they go on, and the rest never set off. */
const dismiss = (walk: Walk, now: number): Walk =>
  walk
    .filter((walker) => walker.appears < now && now < goneAt(walker))
    .map((walker) => ({ dismissed: now, ...walker }));

/** Sends an agent along each route from its start, in place of those of the walk before. */
export function setOff(before: Walk, travellers: Traveller[], now: number): Walk {
  const [leaders, followers] = sorted(travellers);
  const walker = (traveller: Traveller, place: number, delay: number, pace: number): Walker => ({
    ...traveller,
    place,
    pace,
    departure: now + delay,
    appears: now + delay,
  });
  const [best] = leaders;
  return [
    ...dismiss(before, now),
    ...followers.map((each, rank) =>
      walker(each, rank, STAGGER * (0.2 + (0.8 * rank) / followers.length), paceOf(best ?? each)),
    ),
    ...leaders.map((each, place) => walker(each, place, 0, paceOf(each))),
  ];
}

/** The walker on another route, if that route makes the move which it is in the middle of. */
function rejoined(walker: Walker, { points, hops }: Traveller, now: number): Walker | undefined {
  const move = Math.max(Math.floor(positionOf(walker, now)), 0);
  const isSame = (other: number): boolean =>
    [0, 1, 2, 3].every((at) => points[2 * other + at] === walker.points[2 * move + at]);
  // A route that loops may make the move twice, so the nearest is taken.
  for (let away = 0; away < Math.max(move + 1, points.length / 2); away++) {
    const found = [move - away, move + away].find((other) => other >= 0 && isSame(other));
    if (found !== undefined)
      return { ...walker, points, hops, departure: walker.departure - (found - move) / walker.pace };
  }
  return undefined;
}

/**
 * Moves a walk to new routes. An agent changes over where its new route meets its old, and until then a follower
 * keeps to the old one. A leader must be on the route that is drawn, so it fades out, and in again as far along that.
 */
export function reroute(walk: Walk, travellers: Traveller[], now: number): Walk {
  const [leaders, followers] = sorted(travellers);
  return walk.flatMap((walker) => {
    if (walker.dismissed !== undefined || now >= arrivalOf(walker)) return walker;
    const route = (walker.follower ? followers : leaders)[walker.place];
    if (!route) return dismiss([walker], now);
    const joined = rejoined(walker, route, now);
    if (joined || walker.follower) return joined ?? walker;
    const departure = now - ((positionOf(walker, now) / movesOf(walker)) * movesOf(route)) / walker.pace;
    return [...dismiss([walker], now), { ...walker, ...route, departure, appears: now }];
  });
}

/** When the last leader will have arrived. */
export const endOf = (walk: Walk): number => Math.max(-Infinity, ...walk.filter(isLeading).map(arrivalOf));

function markOf(walker: Walker, now: number, rim: string): Mark {
  const { points, hops, follower, color, shift = [0, 0] } = walker;
  const at = (ahead: number): Cell =>
    along(points, Math.min(Math.max((positionOf(walker, now) + ahead) / movesOf(walker), 0), 1), hops);
  // Looking a little ahead and behind makes it turn through a corner, and not snap.
  const [[x, y], from, to] = [at(0), at(-0.6), at(0.6)];
  const size = Math.min(now - walker.appears, goneAt(walker) - now, FADE) / FADE;
  return {
    kind: "disc",
    placed: true,
    at: [x + shift[0], y + shift[1]],
    heading: Math.atan2(to[1] - from[1], to[0] - from[0]),
    radius: follower
      ? { cells: 0.27 * size, least: 4 * size, most: 9 }
      : { cells: 0.56 * size, least: 9.5 * size, most: 22 },
    fill: color,
    stroke: rim,
  };
}

/** The agents that are on the map at this time, the leaders on top, and whether any is yet to move. */
export function agentsAt(walk: Walk, now: number, rim: string): { shapes: Mark[]; moving: boolean } {
  const remaining = walk.filter((walker) => now < goneAt(walker));
  const shapes = remaining.filter(({ appears }) => now > appears).map((walker) => markOf(walker, now, rim));
  return { shapes, moving: remaining.length > 0 };
}
