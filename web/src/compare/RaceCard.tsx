import { computed, signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Crash, newEngine } from "../engine/client";
import { complete, type Finish } from "../engine/types";
import { choicesOf } from "../kit/fields";
import { number } from "../kit/format";
import { changeSettings } from "../state/actions";
import { map, settings } from "../state/document";
import { familyOf, type Inputs, paneOf, raceInputs, sameInputs } from "../state/inputs";
import { METHODS, ROUTE_METHODS } from "../state/methods";
import { complain, sentence } from "../state/notices";

/** A worker of its own, so that a slow runner holds up no pane and can be stopped. */
const track = newEngine();
const finishes = signal<Finish[]>([]);
const racing = signal(false);
const raced = signal<Inputs | null>(null);

const inputsNow = (): Inputs => raceInputs({ map: map.value, settings: settings.value });
const outdated = computed(() => raced.value !== null && !sameInputs(raced.value, inputsNow()));

function stop(): void {
  if (racing.peek()) track.stop();
  racing.value = false;
}

async function race(): Promise<void> {
  const scenario = { map: map.peek(), settings: settings.peek() };
  [finishes.value, raced.value, racing.value] = [[], raceInputs(scenario), true];
  try {
    await track.call("load", scenario);
    for (const [method] of choicesOf(ROUTE_METHODS)) {
      const finish = await track.call("race", scenario.settings, method);
      finishes.value = [...finishes.peek(), finish];
    }
  } catch (error) {
    if (error instanceof Crash && error.message === "stopped") return;
    complain(error);
  }
  racing.value = false;
}

/** Shows a runner with the options that it ran with, in the pane that they came from, so the race still stands. */
async function watch(finish: Finish): Promise<void> {
  const [family, pane] = [familyOf(finish), complete(finish.pane)] as const;
  await changeSettings((draft) => {
    Object.assign(draft[paneOf(draft, family) ?? "right"], {
      method: finish.method,
      ...(family === "search" ? { search: pane.search } : { genetic: pane.genetic }),
    });
  });
  // Where no pane was of its family, one now holds the defaults that it ran with.
  raced.value = inputsNow();
}

function remarks({ problem, options, remark }: Finish): string {
  return [problem && sentence(problem), options.length > 0 && `With ${options.join(", ")}.`, remark]
    .filter(Boolean)
    .join(" ");
}

export function RaceCard() {
  useEffect(() => stop, []);
  useSignalEffect(() => {
    if (outdated.value) stop();
  });
  const stale = outdated.value && finishes.value.length > 0;
  return (
    <section class="card wide" aria-label="Race">
      <header>
        <h2>
          Race <small>every algorithm on this map, with the panes' options</small>
        </h2>
        <span class="hint" role="status">
          {stale && "Out of date: the map or the settings have changed."}
        </span>
        <button type="button" onClick={racing.value ? stop : race}>
          {racing.value ? "Stop the race" : "Run the race"}
        </button>
      </header>
      {finishes.value.length > 0 && (
        <div class={stale ? "scroller outdated" : "scroller"}>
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
                      onClick={() => watch(finish).catch(complain)}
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
