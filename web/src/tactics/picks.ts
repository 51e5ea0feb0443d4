import { batch } from "@preact/signals";
import { ensureAgents, ensureMoveOrder } from "../document/agents";
import { map, settings, showsTactic } from "../document/document";
import { changeSettings } from "../editing/actions";
import { BEHAVIOURS, uses } from "../engine/methods";
import type { Behaviour } from "../engine/types";
import { choicesOf } from "../kit/fields";
import type { Picks } from "../kit/Picker";
import { finish, play, reset } from "../runs/playback";
import { runs } from "../runs/runs";

async function choose(behaviour: Behaviour): Promise<void> {
  await changeSettings((draft) => {
    draft.tactics.behaviour = behaviour;
    draft.terrain.tactic ||= draft.view === "terrain";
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

export function behaviourPicks(): Picks {
  const picks = (moving: boolean) =>
    choicesOf(BEHAVIOURS)
      .filter(([behaviour]) => uses(behaviour, "timeline") === moving)
      .map(([behaviour, title]) => ({
        title,
        hint: BEHAVIOURS[behaviour].hint,
        chosen: showsTactic(settings.value) && settings.value.tactics.behaviour === behaviour,
        choose: () => choose(behaviour),
      }));
  return { "Tactics that plan routes": picks(false), "Units on the move": picks(true) };
}
