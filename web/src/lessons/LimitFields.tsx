// The limits within which a student's problem is drawn, for a lesson's step or a worksheet.

import type { Draw } from "../engine/types";
import { NumberField, SelectField, TextField } from "../kit/fields";
import { parsePair } from "../kit/format";

const ROUTES = [
  [true, "Must have one"],
  [false, "Must have none"],
  [null, "Either"],
] as const;

function rangeIn(text: string): [number, number] | null {
  if (!text.trim()) return null;
  try {
    return parsePair(text.replace(/to|[-–]/, ","), "");
  } catch {
    throw new Error("enter the least and the most, such as 10 to 15");
  }
}

interface Props {
  draw: Draw;
  /** The name of the search whose expansions count. */
  search: string;
  set(limits: Draw): unknown;
}

export function LimitFields({ draw, search, set }: Props) {
  const figure = (name: "width" | "height" | "density" | "nodes") => ({
    value: draw[name] ?? null,
    set: (value: number | null) => set({ [name]: value }),
  });
  return (
    <>
      {draw.kind === "graph" ? (
        <NumberField label="Nodes" hint="With costs and a table of h." whole {...figure("nodes")} />
      ) : (
        <>
          <NumberField label="Columns" hint="The grid's width." whole {...figure("width")} />
          <NumberField label="Rows" hint="Its height." whole {...figure("height")} />
          <NumberField label="Share of walls" hint="On average." unit="%" {...figure("density")} />
        </>
      )}
      <SelectField<boolean | null | undefined>
        label="Route"
        hint="From start to goal."
        choices={ROUTES}
        value={draw.route}
        set={(route) => set({ route })}
      />
      <TextField
        label="Expansions"
        hint={`By ${search}, such as 10 to 15.`}
        placeholder="Any"
        value={draw.expansions?.join(" to ") ?? ""}
        set={(text) => set({ expansions: rangeIn(text) })}
      />
    </>
  );
}
