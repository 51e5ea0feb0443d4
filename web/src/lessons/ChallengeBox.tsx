import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { map, onScreen, settings } from "../document/document";
import { edit } from "../document/edit";
import { examiner } from "../engine/examiner";
import { enqueue } from "../engine/taskQueue";
import type { Judgement, Scenario } from "../engine/types";
import { laidOut } from "../graph/layout";
import { sentence, showError } from "../ui/notices";
import { type Challenge, goalOf, judge, restored } from "./challenges";

interface Props {
  challenge: Challenge;
  set: Scenario;
  /** The controls with which it is met. */
  children: ComponentChildren;
}

/** It reads its challenge once: give it a key for each step. */
export function ChallengeBox({ challenge, set, children }: Props) {
  const attempt = useComputed((): Scenario => ({ map: map.value, settings: settings.value }));
  const judged = useSignal<{ attempt: Scenario; outcome: Judgement } | null>(null);
  useSignalEffect(() => {
    const [asked, wanted] = [attempt.value, new AbortController()];
    judge(challenge, set, asked, wanted.signal)
      .catch((error): Judgement => ({ met: false, strayed: false, text: sentence(error) }))
      .then((outcome) => {
        if (!wanted.signal.aborted) judged.value = { attempt: asked, outcome };
      });
    return () => wanted.abort();
  });
  // The editor refuses such a challenge, but a lesson that already has one still opens.
  const impossible = useSignal<string>();
  useEffect(() => {
    // Whatever stops this also stops the judging, which reports it.
    examiner.call("whyImpossible", { text: "", task: challenge }, set).then(
      (reason) => (impossible.value = reason),
      () => {},
    );
  }, []);
  const restore = (): unknown =>
    enqueue(async () =>
      edit({ ...laidOut(await restored(challenge, set, onScreen())), undo: "step", restoresLesson: true }),
    ).catch(showError);
  const { met, text, strayed } = judged.value?.outcome ?? {};
  return (
    <section class="challenge" aria-label="Challenge">
      <div>
        <p>
          <strong>Challenge. </strong>
          <span>{goalOf(challenge, set)}</span>
        </p>
        {impossible.value && !met && <p class="problem">{`This challenge cannot be met: ${impossible.value}.`}</p>}
        <p role="status" aria-busy={judged.value?.attempt !== attempt.value} class={met ? "met" : ""}>
          <strong>{text ? (met ? "Met. " : "Not yet. ") : "Checking…"}</strong>
          <span>{text}</span>{" "}
          {strayed && (
            <button type="button" onClick={restore}>
              Restore the problem
            </button>
          )}
        </p>
      </div>
      {children}
    </section>
  );
}
