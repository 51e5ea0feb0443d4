import type { Draw } from "../engine/types";
import { NumberField, SelectField } from "../kit/fields";

const ROUTES = [
  [true, "Has a route"],
  [false, "Has none"],
  [null, "Either"],
] as const;

/** What stands for an empty field of expansions. */
const [FEWEST, MOST] = [0, 2 ** 32 - 1];

export type Limits = Required<Draw>;

export function LimitFields({ limits, change }: { limits: Limits; change(part: Draw): void }) {
  const size = (name: "width" | "height" | "nodes") => ({
    whole: true,
    value: limits[name],
    set: (value: number | null) => change({ [name]: value }),
  });
  const [least, most] = limits.expansions ?? [FEWEST, MOST];
  const bound = (low: number, high: number): void =>
    change({ expansions: low === FEWEST && high === MOST ? null : [low, high] });
  return (
    <div class="limits">
      {limits.kind === "grid" ? (
        <>
          <NumberField label="Columns" hint="" {...size("width")} />
          <NumberField label="Rows" hint="" {...size("height")} />
          <NumberField
            label="Walls"
            hint=""
            unit="%"
            value={limits.density}
            set={(density) => change({ density: density ?? 0 })}
          />
        </>
      ) : (
        <NumberField label="Nodes" hint="" {...size("nodes")} />
      )}
      <SelectField<boolean | null>
        label="Route"
        hint=""
        choices={ROUTES}
        value={limits.route}
        set={(route) => change({ route })}
      />
      <NumberField
        label="Least expansions"
        hint=""
        whole
        placeholder="Any"
        value={least === FEWEST ? null : least}
        set={(value) => bound(value ?? FEWEST, most)}
      />
      <NumberField
        label="Most expansions"
        hint=""
        whole
        placeholder="Any"
        value={most === MOST ? null : most}
        set={(value) => bound(least, value ?? MOST)}
      />
    </div>
  );
}
