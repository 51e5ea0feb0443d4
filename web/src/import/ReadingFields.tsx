import type { Assumption, Findings, Reading } from "#files";
import { Checks, NumberField, Section, SelectField, TextField } from "../kit/fields";
import { sentence } from "../ui/notices";
import type { Answers } from "./question";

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
  graph: ["A graph's edges", ""],
};

/** The options that have a bearing on this file. Those that give every token a new default also clear the legend. */
export function ReadingFields({ findings: { choices }, answers, change }: Props) {
  const { readings, settings, layers, levels } = choices;
  const words = (reading: Reading): string => READINGS[reading][readings.includes("costs") ? 0 : 1];
  // To the reader, a CSV from Tiled is no reading but an assumption overruled.
  const overrule = answers.overrule?.filter((assumption) => assumption !== "tiled-csv") ?? [];
  const isTiled = answers.overrule?.includes("tiled-csv");
  const mayBeTiled = isTiled || choices.tokens.some(({ name }) => name === "-1");
  const setReading = (reading: Reading | "tiled" | null): void =>
    change({
      read_as: reading === "tiled" ? null : reading,
      overrule: reading === "tiled" ? [...overrule, "tiled-csv"] : overrule,
      legend: [],
      cell_width: null,
    });
  return (
    <>
      {readings.length > 0 && (
        <SelectField<Reading | "tiled" | null>
          label="Read as"
          hint="What each cell's value stands for."
          choices={[
            [null, "As the legend says"],
            ...readings.map((reading) => [reading, words(reading)] as const),
            ...(mayBeTiled ? [["tiled", "Tiled CSV: -1 is open"] as const] : []),
          ]}
          value={isTiled ? "tiled" : (answers.read_as ?? null)}
          set={setReading}
        />
      )}
      {levels.length > 1 && (
        <SelectField<number>
          label="Level"
          hint="The file holds several."
          choices={[
            ...(choices.level === null ? [[-1, "Choose…"] as const] : []),
            ...levels.map((name, place) => [place, name] as const),
          ]}
          value={choices.level ?? -1}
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
          placeholder={String(choices.cell_width ?? (settings.includes("cell_pixels") ? "Automatic" : ""))}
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
