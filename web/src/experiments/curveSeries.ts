// Puts the convergence curves of a table's rows on one axis of evaluations.
import type { CurvePoint, Row } from "../engine/types";

export type Quantity = "cost" | "fitness" | "diversity";

/** A row's name, without the part that all rows have in common. */
export function curveName(row: Row, rows: Row[]): string {
  const varies = (key: "label_title" | "series_title"): boolean => rows.some((other) => other[key] !== row[key]);
  const parts = [
    (varies("series_title") || !varies("label_title")) && row.series_title,
    varies("label_title") && row.label_title,
  ];
  return [...new Set(parts.filter(Boolean))].join(", ");
}

/** Each curve's mean and interval at every `x`: `undefined` where it has no point, and `null` where it has no figure. */
export function aligned(curves: CurvePoint[][], quantity: Quantity) {
  const x = [...new Set(curves.flat().map(({ evaluations }) => evaluations))].sort((a, b) => a - b);
  const scale = quantity === "diversity" ? 100 : 1;
  const lines = curves.map((curve) => {
    const points = new Map(curve.map((point) => [point.evaluations, point[quantity]]));
    const along = (part: "mean" | "low" | "high") =>
      x.map((spent) => {
        const value = points.get(spent)?.[part];
        return points.has(spent) ? (value == null ? null : scale * value) : undefined;
      });
    return { mean: along("mean"), low: along("low"), high: along("high") };
  });
  return { x, lines };
}

/** The ends of a vertical axis that holds the last point of every curve, and leaves out the first steep stretch. */
export function closeUp(curves: CurvePoint[][], quantity: Quantity): [number, number] | undefined {
  const ends = curves.flatMap((curve) => curve.at(-1)?.[quantity] ?? []);
  if (ends.length === 0) return undefined;
  const least = Math.min(...ends.map(({ low, mean }) => low ?? mean));
  const most = Math.max(...ends.map(({ high, mean }) => high ?? mean));
  const room = Math.max(most - least, 0.05 * Math.abs(most)) || 1;
  return quantity === "fitness" ? [least - room, most + 0.1 * room] : [least - 0.1 * room, most + room];
}
