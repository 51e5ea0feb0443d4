// The options of a crowd's chosen units, or of all.
import { settings } from "../document/document";
import { type Agent, agentAt } from "../document/units";
import { addressed, changeUnits, selected } from "../editing/crowd";
import { NumberField, Section, SelectField } from "../kit/fields";
import { count } from "../kit/format";

const MOVES = [
  [false, "Walks"],
  [true, "Flies"],
] as const;

/** The value that all those units share, or `null`. */
function shared<Value>(read: (agent: Agent) => Value): Value | null {
  const [first = null, ...others] = new Set(addressed.value.map((place) => read(agentAt(settings.value, place))));
  return others.length > 0 ? null : first;
}

interface Props {
  name: Exclude<keyof Agent, "flies">;
  label: string;
  hint: string;
  unit?: string;
}

/** An empty field changes nothing. */
function UnitNumber({ name, ...described }: Props) {
  const usualSize = settings.value.movement.size;
  const value = shared((agent) => agent[name] ?? usualSize);
  const whole = name === "team" || name === "size";
  const set = (typed: number | null): unknown => {
    if (typed === null) return undefined;
    if (whole && typed > 255) throw new Error("that is too large");
    return changeUnits({ [name]: name === "size" && typed === usualSize ? null : typed });
  };
  return (
    <NumberField
      {...described}
      whole={whole}
      placeholder={value === null ? "Mixed" : undefined}
      value={value}
      set={set}
    />
  );
}

export function UnitFields() {
  const [chosen, all, flies] = [selected.value, addressed.value, shared((agent) => agent.flies)];
  if (all.length === 0) return null;
  const title =
    all.length === 1
      ? `Unit ${(all[0] ?? 0) + 1}`
      : chosen.length > 0
        ? count(chosen.length, "selected unit")
        : "All units";
  return (
    <Section key={String(all)} title={title}>
      <UnitNumber name="speed" label="Unit speed" hint="A move takes its cost over the speed." />
      <UnitNumber name="team" label="Team" hint="No unit pushes one of another team." />
      <UnitNumber name="size" label="Size" hint="The side of the square that each fills." />
      <SelectField<boolean | null>
        label="Moves"
        hint="A flier passes over walls, fences and costs."
        choices={flies === null ? [[null, "Mixed"], ...MOVES] : MOVES}
        value={flies}
        set={(value) => value !== null && changeUnits({ flies: value })}
      />
      <UnitNumber name="range" label="Vision range" hint="How far its cone is drawn; 0 for none." />
      <UnitNumber name="angle" label="Vision angle" unit="°" hint="The whole width of that cone." />
    </Section>
  );
}
