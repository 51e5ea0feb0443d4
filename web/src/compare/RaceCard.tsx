import { METHODS } from "../engine/methods";
import type { Finish } from "../engine/types";
import { number } from "../kit/format";
import { withProfile } from "../kit/settings/profiles";
import { sentence, showError } from "../ui/notices";
import { ENTRANTS, finishes, outdated, race, raced, racing, showInPane, stop } from "./race";

function status(): string {
  const done = `${finishes.value.length} of ${ENTRANTS.length} algorithms`;
  if (racing.value) return `Running: ${done}.`;
  const stopped = raced.value.length > 0 && finishes.value.length < ENTRANTS.length;
  return [outdated.value && "Out of date: the map or the settings have changed.", stopped && `Stopped after ${done}.`]
    .filter(Boolean)
    .join(" ");
}

function remarks({ problem, options, remark }: Finish): string {
  return [problem && sentence(problem), options.length > 0 && `With ${options.join(", ")}.`, remark]
    .filter(Boolean)
    .join(" ");
}

export function RaceCard() {
  const stale = outdated.value;
  return (
    <section class="card race" aria-label="Race">
      <header>
        <h2>
          Race <small>{withProfile("every algorithm on this map, with the panes' options")}</small>
        </h2>
        <span class="hint" role="status" aria-live={racing.value ? "off" : "polite"}>
          {status()}
        </span>
        <button type="button" onClick={racing.value ? stop : race}>
          {racing.value ? "Stop the race" : "Run the race"}
        </button>
      </header>
      {finishes.value.length > 0 && (
        // While its buttons are disabled, the keyboard must still be able to scroll it.
        <div
          class={stale ? "scroller outdated" : "scroller"}
          tabIndex={stale ? 0 : undefined}
          data-scrolls={stale || undefined}
        >
          <table>
            <thead>
              <tr>
                <th class="words">Algorithm</th>
                <th>Cost</th>
                <th>Expansions</th>
                <th>Evaluations</th>
                <th>Time, ms</th>
                <th class="words">Remark</th>
              </tr>
            </thead>
            <tbody>
              {finishes.value.map((finish) => (
                <tr key={finish.method}>
                  <td class="words">
                    <button
                      type="button"
                      class="link"
                      title="Show it in a pane"
                      disabled={stale}
                      onClick={() => showInPane(finish).catch(showError)}
                    >
                      {METHODS[finish.method].name}
                    </button>
                  </td>
                  {[finish.cost, finish.expanded, finish.evaluations, finish.milliseconds].map((value, column) => (
                    <td key={column}>{value === null ? "–" : number(value, column === 3 ? 3 : 2)}</td>
                  ))}
                  <td class="prose">{remarks(finish)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
