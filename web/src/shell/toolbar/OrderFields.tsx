import { settings } from "../../document/document";
import { selected } from "../../editing/crowd";
import {
  type Aimed,
  command,
  distance,
  halt,
  inSight,
  setCommand,
  setDistance,
  setInSight,
} from "../../editing/orders";
import { choicesOf, NumberField, SelectField, SwitchField } from "../../kit/fields";
import "./order-fields.css";

const ORDERS: Record<Aimed, { name: string; hint: string; distance?: [label: string, hint: string] }> = {
  go: {
    name: "Go",
    hint: "Press a cell or a unit, or drag a block.",
    distance: ["Within", "They stop this near, in a straight line."],
  },
  patrol: { name: "Patrol", hint: "Press each stop in turn, then Play." },
  chase: {
    name: "Chase",
    hint: "Press a unit or a cell.",
    distance: ["Within", "They stop this near, in a straight line. Under 1, they stop beside it."],
  },
  flee: { name: "Flee", hint: "Press a unit or a cell.", distance: ["Keep away", "How far, in a straight line."] },
};

/** The Send tool's settings, and the two orders that need no press on the map. */
export function OrderFields() {
  const [order, chosen, units] = [ORDERS[command.value], selected.value.length, settings.value.tactics.agents.length];
  return (
    <div class="selection orders">
      <SelectField label="Order" hint={order.hint} choices={choicesOf(ORDERS)} value={command.value} set={setCommand} />
      {order.distance && (
        <NumberField
          key={command.value}
          label={order.distance[0]}
          hint={order.distance[1]}
          value={distance()}
          set={(within: number) => setDistance(within)}
        />
      )}
      {command.value === "go" && (
        <SwitchField label="In sight" hint="They stop only where they see it." value={inSight.value} set={setInSight} />
      )}
      <div class="halts">
        <button type="button" title="Stand, and let nobody push them" onClick={() => halt("hold")}>
          Hold
        </button>
        <button type="button" title="Stand, and step aside for others" onClick={() => halt("stop")}>
          Stop
        </button>
      </div>
      <p>
        <strong role="status">{chosen > 0 ? `${chosen} of ${units} selected.` : "To all units."}</strong> {order.hint}
      </p>
    </div>
  );
}
