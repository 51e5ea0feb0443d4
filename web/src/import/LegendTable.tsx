import type { Choices, Meaning, TokenUse } from "#files";
import { count, number } from "../kit/format";
import { costColor } from "../render/costs";
import { type Palette, palette } from "../render/palette";
import { type Legend, recallLegend } from "./legends";

const MEANINGS = {
  open: "Open",
  wall: "Wall",
  start: "Start",
  goal: "Goal",
  cost: "Cost",
  north: "One way north",
  east: "One way east",
  south: "One way south",
  west: "One way west",
};
const USUAL_COST = "2";

const isCost = (meaning: Meaning | null): boolean => Number(meaning) > 0;

/** A colour is its own swatch. Any other token takes that of its meaning, as in the preview. */
function swatchOf({ name, meaning }: TokenUse, colors: Palette): string | undefined {
  if (/^#[0-9a-f]{6}$/.test(name)) return name;
  if (meaning === null) return undefined;
  if (isCost(meaning)) return costColor(Number(meaning), colors);
  if (meaning === "wall" || meaning === "start" || meaning === "goal") return colors[meaning];
  return meaning === "open" ? colors.ground : colors.ledge;
}

function Row({ token, choose }: { token: TokenUse; choose(meaning: Meaning): void }) {
  const { name, label, meaning } = token;
  return (
    <li>
      <i
        class={meaning === null ? "swatch unknown" : "swatch"}
        style={{ background: swatchOf(token, palette.value) }}
      />
      <span class="token">
        <code>{name}</code> {label} <span class="hint">× {number(token.count)}</span>
      </span>
      <span class="meaning">
        <select
          aria-label={`Meaning of ${name}`}
          aria-invalid={meaning === null}
          value={isCost(meaning) ? "cost" : (meaning ?? "")}
          onChange={({ currentTarget: { value } }) => choose(value === "cost" ? USUAL_COST : value)}
        >
          {meaning === null && <option value="">Choose…</option>}
          {Object.entries(MEANINGS).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
        {isCost(meaning) && (
          <input
            aria-label={`Cost of ${name}`}
            inputMode="decimal"
            value={meaning ?? ""}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          />
        )}
      </span>
    </li>
  );
}

export function LegendTable({ choices, set }: { choices: Choices; set(legend: Legend): void }) {
  const { tokens, more_tokens: more } = choices;
  // Every meaning on show goes into the legend, so that changing one changes no other by a format's default.
  const shown = tokens.flatMap(({ name, meaning }): Legend => (meaning === null ? [] : [[name, meaning]]));
  const choose = (token: string, meaning: Meaning): void => {
    const isEnd = meaning === "start" || meaning === "goal";
    const others = shown.filter(([name]) => name !== token);
    set([...others.map(([name, old]): Legend[0] => [name, isEnd && old === meaning ? "open" : old]), [token, meaning]]);
  };
  const unknown = tokens.filter(({ meaning }) => meaning === null);
  const recalled = recallLegend(choices);
  const differs = recalled?.some(([token, meaning]) => shown.some(([name, own]) => name === token && own !== meaning));
  const fill = (meaning: Meaning) => (): void => set([...shown, ["other", meaning]]);
  return (
    <fieldset class="section">
      <legend>Legend</legend>
      <ul class="tokens">
        {tokens.map((token) => (
          <Row key={token.name} token={token} choose={(meaning) => choose(token.name, meaning)} />
        ))}
      </ul>
      {more > 0 && <p class="hint">Not listed: {count(more, "rarer value")}.</p>}
      {recalled && differs && (
        <button type="button" onClick={() => set(recalled)}>
          Use the last such file's legend
        </button>
      )}
      {unknown.length > 1 && (
        <div class="buttons">
          <button type="button" onClick={fill("open")}>
            The rest are open
          </button>
          <button type="button" onClick={fill("wall")}>
            The rest are walls
          </button>
        </div>
      )}
    </fieldset>
  );
}
