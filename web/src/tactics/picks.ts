import { batch } from "@preact/signals";
import { ensureAgents, ensureMoveOrder, partAgents } from "../document/agents";
import { map, settings, showsTactic } from "../document/document";
import { untime } from "../document/timeline";
import { changeSettings } from "../editing/actions";
import { BEHAVIOURS, uses } from "../engine/methods";
import type { Behaviour } from "../engine/types";
import { choicesOf } from "../kit/fields";
import type { Picks } from "../kit/Picker";
import { finish, play, reset } from "../runs/playback";
import { runs } from "../runs/runs";
import { notify } from "../ui/notices";

async function choose(behaviour: Behaviour): Promise<void> {
  let untimed = false;
  await changeSettings((draft) => {
    const isNew = draft.tactics.behaviour !== behaviour;
    // A tick of one behaviour means nothing to another.
    untimed = isNew && untime(draft.tactics.chase);
    draft.tactics.behaviour = behaviour;
    draft.terrain.tactic ||= draft.view === "terrain";
    ensureAgents(draft, map.peek());
    if (isNew && uses(behaviour, "timeline")) partAgents(draft, map.peek());
    if (behaviour === "crowd") ensureMoveOrder(draft);
  });
  if (untimed) notify("The timed changes are now part of the map from the start. Undo gives them their ticks back.");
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
