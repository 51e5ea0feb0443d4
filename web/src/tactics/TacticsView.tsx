import { batch } from "@preact/signals";
import { ensureAgents, ensureMoveOrder } from "../document/agents";
import { map, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { BEHAVIOURS, uses } from "../engine/methods";
import type { Behaviour } from "../engine/types";
import { choicesOf } from "../kit/fields";
import { finish, play, reset } from "../runs/playback";
import { activeRuns, runs } from "../runs/runs";
import { showError } from "../ui/notices";
import { TacticPane } from "./TacticPane";

export async function choose(behaviour: Behaviour): Promise<void> {
  await changeSettings((draft) => {
    draft.tactics.behaviour = behaviour;
    ensureAgents(draft, map.peek());
    if (behaviour === "crowd") ensureMoveOrder(draft);
  });
  batch(() => {
    for (const run of [runs.tactic, runs.rival]) run.refocus({ individual: null, expansions: null });
    if (!uses(behaviour, "timeline")) return finish();
    reset();
    play();
  });
}

export function TacticsView() {
  return (
    <>
      <nav class="chips" aria-label="Behaviours">
        {choicesOf(BEHAVIOURS).map(([behaviour, name]) => (
          <button
            key={behaviour}
            type="button"
            aria-pressed={settings.value.tactics.behaviour === behaviour}
            title={BEHAVIOURS[behaviour].hint}
            onClick={() => choose(behaviour).catch(showError)}
          >
            {name}
          </button>
        ))}
      </nav>
      <div class="panes">
        {activeRuns.value.map((run) => (
          <TacticPane key={run.side} run={run} />
        ))}
      </div>
    </>
  );
}
