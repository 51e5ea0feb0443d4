// The student chooses each next cell, or someone else steps through the choices that they made.

import { type Signal, useComputed, useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { LIMITS } from "#capabilities";
import { listenForCells } from "../editing/tools";
import { newTaskQueue } from "../engine/taskQueue";
import { reworded } from "../graph/names";
import { CopyableLink } from "../kit/CopyableLink";
import { number } from "../kit/format";
import { dismissNotice, notice, notify, sentence, showError } from "../ui/notices";
import { type Answer, type Exercise, latest, mark, markAll, type Standing, type Standings } from "./marking";
import { OpenCells } from "./OpenCells";
import { PredictionPane, useStandingRun, withoutValues } from "./PredictionPane";
import "./predict.css";

interface Props {
  exercise: Exercise;
  /** The answers already given. */
  answers: Answer[];
  /** Whether the student chose to answer no more. */
  stopped: boolean;
  /** Whether they are someone else's, to be stepped through. */
  replay: boolean;
  /** Whether they came in a hand-in, which is not practice and has a mark of its own. */
  handedIn?: boolean;
  onProgress?(progress: { answers: Answer[]; stopped: boolean }): void;
  /** The address that replays some answers. */
  linkTo?(answers: Answer[]): Promise<string>;
  onReveal?(): void;
}

const VERDICTS = { right: "Right.", wrong: "Wrong.", shown: "Shown." };
const CLEARED = "Your answers were cleared.";
const PRACTICE = "This is practice, not a secure exam: anyone can run the search first, or make up a link.";

const score = ({ right, asked, misses }: Standing): string =>
  `${number(right)} of ${number(asked + Number(misses.length > 0))} right at the first try.`;

function Verdict({ standing: { last } }: { standing: Standing }) {
  return (
    <p class={`answer ${last?.verdict ?? ""}`} role="status">
      <strong>{last && `${VERDICTS[last.verdict]} `}</strong>
      <span>{last?.reason}</span>
    </p>
  );
}

function ReplayLink({ answers, linkTo }: Pick<Props, "answers" | "linkTo">) {
  const link = useSignal("");
  useEffect(() => {
    linkTo?.(answers).then((made) => (link.value = made), showError);
  }, [answers]);
  return (
    <>
      <p>This link replays your answers, the wrong ones too.</p>
      <CopyableLink label="Replay link" link={link.value} />
    </>
  );
}

function Replay({ exercise, standings, handedIn }: Props & { standings: Standings }) {
  const shown = useSignal(0);
  const standing = useComputed(() => standings[shown.value] ?? standings[0]);
  const [run, total] = [useStandingRun(exercise.pane, standing), standings.length - 1];
  return (
    <div class="prediction">
      <PredictionPane run={run} side={exercise.pane} standing={standing} />
      <section class="card" aria-label="Replay">
        <h2>
          Replay <small>{`answer ${number(shown.value)} of ${number(total)}`}</small>
        </h2>
        {!handedIn && <p>{score(latest(standings))}</p>}
        <div class="buttons">
          <button type="button" data-repeats disabled={shown.value === 0} onClick={() => shown.value--}>
            Previous answer
          </button>
          <button
            type="button"
            class="primary"
            data-repeats
            disabled={shown.value === total}
            onClick={() => shown.value++}
          >
            Next answer
          </button>
        </div>
        <Verdict standing={standing.value} />
        <ol class="answers" aria-label="Answers">
          {standings.slice(1).map(({ last }, index) => (
            <li key={index}>
              <button
                type="button"
                class={last?.verdict}
                aria-current={shown.value === index + 1}
                onClick={() => (shown.value = index + 1)}
              >
                {`${index + 1} ${last?.verdict}`}
              </button>
            </li>
          ))}
        </ol>
        {!handedIn && <p class="hint">{PRACTICE}</p>}
      </section>
    </div>
  );
}

function QuestionForm({
  exercise,
  standings,
  onProgress,
  linkTo,
  onReveal,
  ...props
}: Props & { standings: Standings }) {
  const [standing, answers] = [useSignal(latest(standings)), useSignal(props.answers)];
  const [stopped, inLine] = [useSignal(props.stopped), useMemo(newTaskQueue, [])];
  const run = useStandingRun(exercise.pane, standing, exercise.hide ? withoutValues : undefined);
  const isOver = (): boolean => stopped.value || standing.value.ended || answers.value.length >= LIMITS.answers;
  const keep = (next: Standing, given: Answer[], stop = false): void => {
    // An offer to bring back earlier answers would now overwrite these.
    if (notice.peek()?.text === CLEARED) dismissNotice();
    [standing.value, answers.value, stopped.value] = [next, given, stop];
    onProgress?.({ answers: given, stopped: stop });
  };
  const stop = (): unknown => inLine(async () => keep(standing.peek(), answers.peek(), true));
  const give = (answer: Answer, listedAt?: number): unknown =>
    inLine(async () => {
      // The list follows the question by a moment, and a choice from the old one does not answer the new.
      const isLate = listedAt !== undefined && listedAt !== standing.peek().step;
      if (!isOver() && !isLate) keep(await mark(exercise, standing.peek(), answer), [...answers.peek(), answer]);
    }).catch(showError);
  const restart = (): unknown =>
    inLine(async () => {
      const before = [standing.peek(), answers.peek(), stopped.peek()] as const;
      keep(standings[0], []);
      notify(CLEARED, { label: "Undo", act: () => inLine(async () => keep(...before)) });
    });
  useEffect(() => listenForCells(give), []);
  const [pane, over, { asked }] = [exercise.scenario.settings[exercise.pane], isOver(), standing.value];
  const place = `question ${number(asked + 1)}${exercise.count ? ` of at most ${number(exercise.count)}` : ""}`;
  return (
    <div class="prediction">
      <PredictionPane run={run} side={exercise.pane} standing={standing} hide={exercise.hide} />
      <section class="card" aria-label="Prediction">
        <h2>
          <span>{over ? "Finished" : reworded("Which cell is expanded next?")}</span> <small>{!over && place}</small>
        </h2>
        <p aria-live="polite">{over ? score(standing.value) : standing.value.rule}</p>
        <Verdict standing={standing.value} />
        {over && <ReplayLink answers={answers.value} linkTo={linkTo} />}
        <div class="buttons">
          <button type="button" onClick={over ? restart : () => give(null)}>
            {over ? "Start again" : "Show me"}
          </button>
          <button type="button" onClick={over ? onReveal : stop}>
            {over ? "See the whole run" : "Stop here"}
          </button>
        </div>
        {!over && <OpenCells run={run} method={pane.method} hide={exercise.hide} choose={give} />}
        <p class="hint">{PRACTICE}</p>
      </section>
    </div>
  );
}

/** It reads its props once: give it a key for each exercise. */
export function Prediction(props: Props) {
  const marked: Signal<{ standings?: Standings; problem?: string }> = useSignal({});
  useEffect(() => {
    markAll(props.exercise, props.answers).then(
      (standings) => (marked.value = { standings }),
      (error) => (marked.value = { problem: sentence(error) }),
    );
  }, []);
  const { standings, problem } = marked.value;
  if (problem)
    return (
      <p class="card problem" role="alert">
        {problem}
      </p>
    );
  if (!standings) return <p aria-busy="true">Working…</p>;
  return props.replay ? <Replay {...props} standings={standings} /> : <QuestionForm {...props} standings={standings} />;
}
