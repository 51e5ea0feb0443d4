import type { Assumption, Findings, Reading } from "#files";
import { Checks, NumberField, Section, SelectField, TextField } from "../../kit/fields";
import { sentence } from "../../state/notices";
import type { Answers } from "../../state/question";

interface Props {
  findings: Findings;
  answers: Answers;
  change(part: Answers): void;
}

const READINGS: Record<Reading, [matrix: string, image: string]> = {
  walls: ["Walls: 0 is open", "Walls: dark blocks"],
  inverted: ["Walls: 0 blocks", "Walls: light blocks"],
  costs: ["Costs: 0 or less blocks", ""],
  heights: ["Heights", "Heights"],
};

/** The options that have a bearing on this file. Those that give every token a new default also clear the legend. */
export function ReadingFields({ findings: { choices }, answers, change }: Props) {
  const { readings, settings, layers, levels } = choices;
  const words = (reading: Reading): string => READINGS[reading][readings.includes("costs") ? 0 : 1];
  return (
    <>
      {readings.length > 0 && (
        <SelectField<Reading | null>
          label="Read as"
          hint="What each cell's value stands for."
          choices={[[null, "As the legend says"], ...readings.map((reading) => [reading, words(reading)] as const)]}
          value={answers.read_as ?? null}
          set={(read_as) => change({ read_as, legend: [], cell_width: null })}
        />
      )}
      {levels.length > 1 && (
        <SelectField
          label="Level"
          hint="The file holds several."
          choices={levels.map((name, place) => [place, name] as const)}
          value={choices.level ?? 0}
          set={(place) => change({ level: levels[place], layers: [], legend: [] })}
        />
      )}
      {settings.includes("row_width") && (
        <NumberField
          label="Row width"
          hint="How many values make a row."
          whole
          placeholder="Automatic"
          value={answers.row_width ?? null}
          set={(row_width) => change({ row_width })}
        />
      )}
      {settings.includes("cell_pixels") && (
        <NumberField
          label="Pixels a cell"
          hint={choices.cell_pixels ? `The cells seem to be ${choices.cell_pixels} wide.` : "Scales the picture down."}
          whole
          placeholder="1"
          value={answers.cell_pixels ?? null}
          set={(cell_pixels) => change({ cell_pixels })}
        />
      )}
      {settings.includes("cell_width") && (
        <NumberField
          label="Cell width"
          hint="In the heights' own units, such as metres."
          placeholder={String(choices.cell_width ?? "Automatic")}
          value={answers.cell_width ?? null}
          set={(cell_width) => change({ cell_width })}
        />
      )}
      {settings.includes("wall_property") && (
        <TextField
          label="Wall property"
          hint="Tiles that have it set are walls."
          placeholder="collides"
          value={answers.wall_property ?? ""}
          set={(text) => change({ wall_property: text.trim() || null, legend: [] })}
        />
      )}
      {layers.length > 1 && (
        <Section title="Layers whose tiles or objects are walls">
          <Checks
            choices={[...new Set(layers)].map((layer) => [layer, layer || "(no name)"] as const)}
            value={answers.layers?.length ? answers.layers : choices.layers_read}
            set={(layers) => change({ layers, legend: [] })}
          />
        </Section>
      )}
    </>
  );
}

export function Remarks({ findings: { remarks }, answers: { overrule = [], legend }, change }: Props) {
  const flip = (assumption: Assumption) => (): void =>
    change({
      overrule: overrule.includes(assumption)
        ? overrule.filter((other) => other !== assumption)
        : [...overrule, assumption],
      legend: assumption === "tiled-csv" || assumption === "tileset" ? [] : legend,
    });
  // A file that is refused once something is overruled may no longer get as far as remarking on it.
  const unsaid = overrule.filter((assumption) => !remarks.some((remark) => remark.assumption === assumption));
  const all = [...remarks, ...unsaid.map((assumption) => ({ text: `overruled: ${assumption}`, assumption }))];
  if (all.length === 0) return null;
  return (
    <Section title="Remarks">
      <ul class="remarks">
        {all.map(({ text, assumption }) => (
          <li key={assumption ?? text}>
            <span>{sentence(text)}</span>
            {assumption && (
              <button type="button" aria-pressed={overrule.includes(assumption)} onClick={flip(assumption)}>
                Overrule
              </button>
            )}
          </li>
        ))}
      </ul>
    </Section>
  );
}
