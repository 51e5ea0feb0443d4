import { map, settings } from "../document/document";
import type { Direction, Settings } from "../engine/types";
import { NumberField, SelectField, SwitchField, setting } from "../kit/fields";
import { HEADINGS } from "../kit/format";

const FACINGS: [Direction | null, string][] = [
  [null, "Any way"],
  ...Object.entries(HEADINGS).map(([direction, { name, arrow }]): [Direction, string] => [
    direction as Direction,
    `${arrow} ${name}`,
  ]),
];

export function RouteSettings() {
  const own = (all: Settings) => all.route;
  const [{ hex, graph }, { route }] = [map.value, settings.value];
  // One that a graph cannot honour stays in sight while it is set, so that it can be taken back.
  const hasSquares = !hex && (!graph || route.turn_penalty > 0 || route.smooth);
  return (
    <details class="more">
      <summary>{hasSquares ? "Turns, unit size and more" : "Move budget and more"}</summary>
      {hasSquares && (
        <>
          <NumberField
            label="Turn penalty"
            hint="What each change of direction costs."
            {...setting(own, "turn_penalty")}
          />
          <NumberField
            label="Unit size"
            hint="Its side, right and down from its cell."
            whole
            {...setting((all) => all.movement, "size")}
          />
        </>
      )}
      {(hasSquares || route.facing) && (
        <SelectField
          label="Starts facing"
          hint="At the start. A first move any other way is a turn."
          choices={FACINGS}
          {...setting(own, "facing")}
        />
      )}
      <NumberField
        label="Move budget"
        hint="Shades all that the start can reach for this."
        placeholder="None"
        {...setting(own, "budget")}
      />
      {hasSquares && (
        <SwitchField label="Smooth route" hint="Straight lines that touch no wall." {...setting(own, "smooth")} />
      )}
      {(!graph || route.or_nearest) && (
        <SwitchField
          label="Or nearest"
          hint="If the goal is cut off, get as near as can be."
          {...setting(own, "or_nearest")}
        />
      )}
      {(!graph || route.leave_wall) && (
        <SwitchField
          label="Leave a wall"
          hint="A start that is on a wall steps out of it."
          {...setting(own, "leave_wall")}
        />
      )}
    </details>
  );
}
