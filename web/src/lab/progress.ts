// What changed between two generations of a run's history.
import type { Credit, GenerationStats } from "../engine/types";

export type Operator = keyof Credit;

const OPERATORS: Operator[] = ["founding", "crossover", "local_search", "mutation"];

const earned = (from: GenerationStats, to: GenerationStats, operator: Operator): number =>
  to.credit[operator] - from.credit[operator];

/**
 * The operators that made the best of `to`, the greatest share first. Only a record earns credit, so there are none if
 * a run with no elite has merely made up lost ground, or has lost its record again.
 */
export function creditedFor(first: GenerationStats, from: GenerationStats, to: GenerationStats): Operator[] {
  const record = OPERATORS.reduce((sum, operator) => sum + earned(first, to, operator), first.best);
  if (record - to.best > 1e-9 * Math.max(Math.abs(record), Math.abs(first.best))) return [];
  const credited = OPERATORS.filter((operator) => earned(from, to, operator) > 0);
  return credited.sort((a, b) => earned(from, to, b) - earned(from, to, a));
}
