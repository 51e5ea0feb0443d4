import { ticksOf } from "../canvas/rulers";
import type { Layout } from "../document/geometry";
import type { Placement } from "../render/placement";

/** The numbers of the columns and rows, above and to the left of a map whose top is at `top`. */
export function Rulers({ map, at, top, color }: { map: Layout; at: Placement; top: number; color: string }) {
  const { columns, rows } = ticksOf(map, at);
  return (
    <g font-size={10} fill={color}>
      {columns.map(([column, x]) => (
        <text key={`x${column}`} x={Math.round(x)} y={top - 4} text-anchor="middle">
          {column}
        </text>
      ))}
      {rows.map(([row, y]) => (
        <text key={`y${row}`} x={-3} y={Math.round(top + y)} dy="0.35em" text-anchor="end">
          {row}
        </text>
      ))}
    </g>
  );
}
