import type { Row } from "../engine/types";
import { number } from "../kit/format";
import { palette } from "../render/palette";

interface Props {
  rows: Row[];
  labels: string[];
  names: string[];
  value(row: Row): number | null;
}

/** For more series than colours can tell apart: each has a row, with its name beside its bars. */
export function Bars({ rows, labels, names, value }: Props) {
  const longest = Math.max(...rows.map((row) => value(row) ?? 0), 1e-9);
  const bar = (name: string, label: string) => {
    const row = rows.find((row) => row.series_title === name && row.label_title === label);
    const length = row ? value(row) : null;
    const style = row && { "--key": palette.value[row.method ?? "ink"], "--share": (length ?? 0) / longest };
    return (
      <td key={label} class="bar" style={style}>
        {length === null ? "–" : number(length, 1)}
      </td>
    );
  };
  return (
    <div class="scroller">
      <table class="bars">
        <thead>
          <tr>
            {["Algorithm", ...labels].map((label) => (
              <th key={label}>{label}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {labels.map((label) => bar(name, label))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
