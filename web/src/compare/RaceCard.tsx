import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Crash, newEngine } from "../engine/client";
import type { Finish, Method } from "../engine/types";
import { changeSettings } from "../state/actions";
import { map, settings } from "../state/document";
import { complain, sentence } from "../state/notices";
import { choicesOf } from "../ui/fields";
import { number } from "../ui/format";
import { METHODS } from "./methods";

/** A worker of its own, so that a slow runner holds up no pane and can be stopped. */
const track = newEngine();
const finishes = signal<Finish[]>([]);
const racing = signal(false);

function stop(): void {
  if (racing.peek()) track.stop();
  racing.value = false;
}

async function race(): Promise<void> {
  const scenario = { map: map.peek(), settings: settings.peek() };
  [finishes.value, racing.value] = [[], true];
  try {
    await track.call("load", scenario);
    for (const [method] of choicesOf(METHODS)) {
      const finish = await track.call("race", scenario.settings, method);
      finishes.value = [...finishes.peek(), finish];
    }
  } catch (error) {
    if (error instanceof Crash && error.message === "stopped") return;
    complain(error);
  }
  racing.value = false;
}

const watch = (method: Method): unknown =>
  changeSettings((draft) => {
    draft.right.method = method;
  }).catch(complain);

export function RaceCard() {
  const { start, goal, movement, route, terrain } = settings.value;
  // Results for another problem would mislead.
  useEffect(() => {
    stop();
    finishes.value = [];
    return stop;
  }, [map.value, JSON.stringify([start, goal, movement, route, terrain])]);
  return (
    <section class="card wide" aria-label="Race">
      <header>
        <h2>
          Race <small>every algorithm on this map</small>
        </h2>
        <button type="button" onClick={racing.value ? stop : race}>
          {racing.value ? "Stop the race" : "Run the race"}
        </button>
      </header>
      {finishes.value.length > 0 && (
        <div class="scroller">
          <table>
            <thead>
              <tr>
                <th class="words">Algorithm</th>
                <th>Cost</th>
                <th>Expansions</th>
                <th>Time, ms</th>
                <th class="words">Remark</th>
              </tr>
            </thead>
            <tbody>
              {finishes.value.map(({ method, cost, expanded, milliseconds, problem }) => (
                <tr key={method}>
                  <td class="words">
                    <button type="button" class="link" title="Show it in the right pane" onClick={() => watch(method)}>
                      {METHODS[method].name}
                    </button>
                  </td>
                  {[cost, expanded, milliseconds].map((value, column) => (
                    <td key={column}>{value === null ? "–" : number(value, column === 2 ? 3 : 2)}</td>
                  ))}
                  <td class="prose">{problem && sentence(problem)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
