import { LIMITS } from "#capabilities";
import type { Focus } from "../engine/types";
import { SelectField, SliderField, SwitchField } from "../kit/fields";
import { pause, seek } from "../runs/playback";
import { activeRuns, runs } from "../runs/runs";
import { detailOf } from "./marks";

function look(change: Focus): void {
  pause();
  for (const run of activeRuns.peek()) run.refocus(change);
}

/** Chooses whose search and layers the map shows. Where a step is a tick, the search has a slider of its own. */
export function SearchStepper() {
  const detail = detailOf(runs.tactic.frame.value);
  if (!detail || detail.agents === 0) return null;
  const { agent, agents, ends, expansions, score } = detail;
  const noun = score.behaviour === "traffic" ? "Search" : "Agent";
  const shown = runs.tactic.focus.value.expansions ?? null;
  return (
    <>
      {agents > 1 && (
        <SelectField
          label="As seen by"
          hint={ends.length > 0 ? "Jumps to that agent's search." : "Whose layers the map shows."}
          choices={Array.from(
            { length: Math.min(agents, LIMITS.agents) },
            (_, index) => [index, `${noun} ${index + 1}`] as const,
          )}
          value={agent}
          set={(chosen) =>
            ends.length > 0 ? seek(runs.tactic, (ends[chosen - 1] ?? 0) + 1) : look({ individual: chosen })
          }
        />
      )}
      {ends.length === 0 && (
        <SwitchField
          label="Its search"
          hint="The open and closed sets, in this tick."
          value={shown !== null}
          set={(on) => look({ expansions: on ? expansions : null })}
        />
      )}
      {ends.length === 0 && shown !== null && (
        <SliderField
          label="Expansion"
          hint="Steps through that search."
          min={0}
          max={expansions}
          value={Math.min(shown, expansions)}
          set={(step) => look({ expansions: step })}
        />
      )}
    </>
  );
}
