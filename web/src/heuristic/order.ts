import type { Direction } from "../engine/types";

const DIRECTIONS: Direction[] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/** Reads "N, E, S, W" in any case and with any separator, or four letters run together. */
export function parseOrder(text: string): Direction[] {
  const names = text.toUpperCase().match(/^\s*[NESW]{4}\s*$/) ? text.match(/\S/g) : text.match(/[\p{L}\d]+/gu);
  return (names ?? []).map((name) => {
    const direction = DIRECTIONS.find((each) => each === name.toUpperCase());
    if (!direction) throw new Error(`"${name}" is no direction; use ${DIRECTIONS.join(", ")}`);
    return direction;
  });
}
