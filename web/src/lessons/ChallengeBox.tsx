import { useSignal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { map, onScreen, settings } from "../document/document";
import { edit } from "../document/edit";
import { enqueue } from "../engine/taskQueue";
import type { Scenario, Settings } from "../engine/types";
import { HeuristicField } from "../heuristic/HeuristicField";
import { NumberField, setting } from "../kit/fields";
import type { PaneSide } from "../runs/runs";
import { embedded } from "../ui/embedding";
import { sentence } from "../ui/notices";
import { type Challenge, goalOf, judge, type Outcome, restored } from "./challenges";
import { whyImpossible } from "./feasibility";

/** An embedded page has no settings of its own. */
function GeneticFields({ side }: { side: PaneSide }) {
  const own = (all: Settings) => all[side].genetic;
  return (
    <>
      <NumberField label="Population" hint="Routes in each generation." whole {...setting(own, "population")} />
      <NumberField label="Mutation" hint="The chance that a gene changes." unit="%" {...setting(own, "mutation")} />
      <NumberField label="Elite" hint="The best, passed on unchanged." unit="%" {...setting(own, "elite")} />
    </>
  );
}

/** It reads its props once: give it a key for each step. */
export function ChallengeBox({ challenge, set }: { challenge: Challenge; set: Scenario }) {
  const [outcome, busy] = [useSignal<Outcome | null>(null), useSignal(true)];
  useSignalEffect(() => {
    const wanted = new AbortController();
    busy.value = true;
    judge(challenge, set, { map: map.value, settings: settings.value }, wanted.signal)
      .catch((error): Outcome => ({ met: false, text: sentence(error) }))
      .then((judged) => {
        if (!wanted.signal.aborted) [outcome.value, busy.value] = [judged, false];
      });
    return () => wanted.abort();
  });
  // The editor refuses such a challenge, but a lesson that already has one still opens.
  const impossible = useSignal<string | null>(null);
  useEffect(() => {
    // Whatever stops this also stops the judging, which reports it.
    whyImpossible(challenge, set).then(
      (reason) => (impossible.value = reason),
      () => {},
    );
  }, []);
  const restore = (): unknown =>
    enqueue(async () => edit({ ...restored(challenge, set, onScreen()), undo: "step", restoresLesson: true }));
  const { met, text, strayed } = outcome.value ?? {};
  return (
    <section class="challenge" aria-label="Challenge">
      <div>
        <p>
          <strong>Challenge. </strong>
          <span>{goalOf(challenge, set)}</span>
        </p>
        {impossible.value && !met && <p class="problem">{`This challenge cannot be met: ${impossible.value}.`}</p>}
        <p role="status" aria-busy={busy.value} class={met ? "met" : ""}>
          <strong>{text ? (met ? "Met. " : "Not yet. ") : "Checking…"}</strong>
          <span>{text}</span>{" "}
          {strayed && (
            <button type="button" onClick={restore}>
              Restore the problem
            </button>
          )}
        </p>
      </div>
      {challenge.kind === "formula" && (
        <div class="fields">
          <HeuristicField side={challenge.pane} />
        </div>
      )}
      {challenge.kind === "generations" && embedded && (
        <div class="fields">
          <GeneticFields side={challenge.pane} />
        </div>
      )}
    </section>
  );
}
