import { batch } from "@preact/signals";
import type { Behaviour } from "../engine/types";
import { choicesOf } from "../kit/fields";
import { changeSettings } from "../state/actions";
import { muster, rally } from "../state/crew";
import { map, settings } from "../state/document";
import { BEHAVIOURS } from "../state/methods";
import { complain } from "../state/notices";
import { finish, play, reset } from "../state/playback";
import { activeRuns, refocus, runs } from "../state/runs";
import { TacticPane } from "./TacticPane";

export async function choose(behaviour: Behaviour): Promise<void> {
  await changeSettings((draft) => {
    draft.tactics.behaviour = behaviour;
    muster(draft, map.peek());
    if (behaviour === "crowd") rally(draft);
  });
  batch(() => {
    for (const run of [runs.tactic, runs.rival]) refocus(run, { individual: null, expansions: null });
    if (behaviour !== "chase" && behaviour !== "crowd") return finish();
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
            onClick={() => choose(behaviour).catch(complain)}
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
