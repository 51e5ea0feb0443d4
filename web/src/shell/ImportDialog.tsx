import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Choices, Reading, ReadOptions } from "#files";
import { StillMap } from "../canvas/StillMap";
import { filer } from "../engine/client";
import type { Scenario } from "../engine/types";
import { Dialog } from "../kit/Dialog";
import { Checks, Section, SelectField } from "../kit/fields";
import { number } from "../kit/format";
import { answer, type Question, question, whyUnread } from "../state/importing";

type Answers = Required<Omit<ReadOptions, "ros_yaml">>;

const READINGS: Record<Reading, [matrix: string, image: string]> = {
  walls: ["Walls: 0 is open", "Walls: dark blocks"],
  inverted: ["Walls: 0 blocks", "Walls: light blocks"],
  costs: ["Costs: 0 or less blocks", ""],
  heights: ["Heights", "Heights"],
};
const TILE_COSTS = [0.5, 1, 2, 3, 5, 10];

function TileMarks({ tiles, answers }: { tiles: Choices["tiles"]; answers: Signal<Answers> }) {
  const { wall_tiles, tile_costs } = answers.value;
  const mark = (id: number, as: string): void => {
    const [walls, costs] = [wall_tiles.filter((other) => other !== id), tile_costs.filter(([other]) => other !== id)];
    if (as === "wall") walls.push(id);
    else if (as) costs.push([id, Number(as)]);
    answers.value = { ...answers.value, wall_tiles: walls, tile_costs: costs };
  };
  return (
    <details class="more">
      <summary>Mark tiles as walls or costs</summary>
      <p class="hint">
        Once any tile is marked as a wall, the unmarked ones are open. With no layer ticked, marks apply to all.
      </p>
      <div class="tile-marks">
        {tiles.map(([id, count]) => (
          <label key={id}>
            <span>
              Tile {id} <span class="hint">× {number(count)}</span>
            </span>
            <select
              value={wall_tiles.includes(id) ? "wall" : (tile_costs.find(([other]) => other === id)?.[1] ?? "")}
              onChange={({ currentTarget }) => mark(id, currentTarget.value)}
            >
              <option value="">Unmarked</option>
              <option value="wall">Wall</option>
              {TILE_COSTS.map((cost) => (
                <option key={cost} value={cost}>
                  Cost {cost}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
    </details>
  );
}

function Asking({ asked }: { asked: Question }) {
  const {
    name,
    bytes,
    cause,
    likeliest,
    choices: { readings, layers, tiles },
  } = asked;
  const answers = useSignal<Answers>({
    read_as: likeliest,
    layers: layers.filter((layer) => /wall|colli|block|obstacle|solid/i.test(layer)),
    wall_tiles: [],
    tile_costs: [],
  });
  const preview = useSignal<{ scenario?: Scenario; problem?: string }>({});
  const refuse = (error: unknown): void => {
    preview.value = { problem: whyUnread(error) };
  };
  useEffect(() => {
    filer.call("readFile", name, bytes, answers.value).then(({ scenario }) => {
      preview.value = { scenario };
    }, refuse);
  }, [answers.value]);
  const change = (part: Partial<Answers>): void => {
    answers.value = { ...answers.value, ...part };
  };
  const close = (): void => {
    if (question.peek() === asked) question.value = null;
  };
  const { scenario, problem } = preview.value;
  const walls = scenario?.map.walls.reduce((sum, wall) => sum + wall, 0) ?? 0;

  return (
    <Dialog title={`How should ${name} be read?`} onClose={close}>
      {cause && readings.length > 0 && <p role="alert">{cause}</p>}
      {readings.length > 0 && (
        <SelectField
          label="Read as"
          hint="What each cell's value stands for."
          choices={readings.map((reading) => [reading, READINGS[reading][readings.includes("costs") ? 0 : 1]] as const)}
          value={answers.value.read_as}
          set={(read_as) => change({ read_as })}
        />
      )}
      {layers.length > 0 && (
        <Section title="Layers whose tiles or objects are walls">
          <Checks
            choices={[...new Set(layers)].map((layer) => [layer, layer || "(no name)"] as const)}
            value={answers.value.layers}
            set={(layers) => change({ layers })}
          />
        </Section>
      )}
      {tiles.length > 0 && <TileMarks tiles={tiles} answers={answers} />}
      <div class="preview">{scenario && <StillMap scenario={scenario} />}</div>
      <footer>
        <p role="status">
          {scenario
            ? `${number(scenario.map.width)} × ${number(scenario.map.height)} cells, ${number(walls)} of them ${walls === 1 ? "a wall" : "walls"}.`
            : problem}
        </p>
        <button
          type="button"
          class="primary"
          disabled={!scenario}
          onClick={() => answer(asked, answers.value).catch(refuse)}
        >
          Open this map
        </button>
      </footer>
    </Dialog>
  );
}

export function ImportDialog() {
  return question.value && <Asking key={question.value} asked={question.value} />;
}
