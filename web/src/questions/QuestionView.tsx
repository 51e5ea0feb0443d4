// The one form for every task that takes a typed answer. The core sets the question, and marks it.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { LIMITS } from "#capabilities";
import { examiner } from "../engine/examiner";
import type { Cell, Mark, Question, Scenario, Task } from "../engine/types";
import { cellWord } from "../graph/names";
import { cellText, percent } from "../kit/format";
import { Prose } from "../markdown/Prose";
import { sentence } from "../ui/notices";
import { AnswerField } from "./AnswerField";
import { QuestionPane } from "./QuestionPane";
import "./questions.css";

/** A student's work on a question. */
export interface Answered {
  /** Their attempts, of which the first counts. */
  texts: string[];
  /** Whether they have asked for the answer. */
  stopped: boolean;
  /** What they have typed since. */
  typed?: string;
}

interface Props {
  task: Task;
  set: Scenario;
  markdown: boolean | undefined;
  answered: Answered;
  /** Without it, the work is someone else's and cannot be changed. */
  onProgress?(answered: Answered): void;
  onReveal?(): void;
}

const markOf = ({ task, set }: Props, text: string): Promise<Mark> =>
  examiner.call("markAnswer", { text: "", task }, set, text);

const verdictOf = ({ score }: Mark): string => (score === 1 ? "Right." : score > 0 ? "Partly right." : "Wrong.");

/** How many characters of values fit in a row on a phone. */
const ROW_CHARACTERS = 30;

/** Long rows are continued together, so that they stay lined up. */
function Given({ given }: Pick<Question, "given">) {
  const all = given.flatMap(({ values }) => values);
  if (all.length === 0) return null;
  const columns = Math.max(1, Math.floor(ROW_CHARACTERS / (1 + Math.max(...all.map((value) => value.length)))));
  const parts = Math.ceil(Math.max(...given.map(({ values }) => values.length)) / columns);
  return (
    <table class="given" aria-label="Given">
      {Array.from({ length: parts }, (_, part) => (
        <tbody key={part}>
          {given.map(({ label, values }) => (
            <tr key={label}>
              <th scope="row" class="words">
                {part === 0 ? label : `… ${label}`}
              </th>
              {values.slice(part * columns, (part + 1) * columns).map((value, place) => (
                <td key={place}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      ))}
    </table>
  );
}

/** An answer in words: an option's own, in place of its number. */
function Said({ text, question, markdown }: { text: string; question: Question; markdown: boolean | undefined }) {
  const option = question.options[Number(text) - 1];
  return <Prose text={option ?? text} markdown={option !== undefined && markdown} inline />;
}

function Asked(props: Props & { question: Question; marks: Mark[] }) {
  const { task, set, markdown, question, onProgress, onReveal } = props;
  const [work, marks] = [useSignal(props.answered), useSignal(props.marks)];
  const [busy, unread] = [useSignal(false), useSignal("")];
  const { texts, stopped, typed = texts.at(-1) ?? "" } = work.value;
  const [first, last] = [marks.value[0], marks.value.at(-1)];
  const over = !onProgress || stopped || last?.score === 1 || texts.length >= LIMITS.answers;
  const keep = (change: Partial<Answered>): void => {
    work.value = { ...work.peek(), ...change };
    unread.value = "";
    onProgress?.(work.peek());
  };
  const check = async (): Promise<void> => {
    if (busy.peek() || over || typed === texts.at(-1)) return;
    busy.value = true;
    try {
      if (!typed.trim()) throw new Error("give an answer first");
      marks.value = [...marks.peek(), await markOf(props, typed)];
      keep({ texts: [...texts, typed] });
    } catch (error) {
      unread.value = `${sentence(error)} That was not counted as an attempt.`;
    }
    busy.value = false;
  };
  const add = (cell: Cell): void => {
    const [before, name] = [(work.peek().typed ?? typed).replace(/[\s,]+$/, ""), cellText(cell)];
    // A double-click adds it once.
    if (!`, ${before}`.endsWith(`, ${name}`)) keep({ typed: before ? `${before}, ${name}` : name });
  };
  const takesCells = !over && (task.kind === "open-list" || task.kind === "order");
  const hidesRun = question.step != null;
  const card = (
    <section class={hidesRun ? "card question" : "card banner question"} aria-label="Question" aria-busy={busy.value}>
      {question.prompt && <h2>{question.prompt}</h2>}
      {question.rule && <p>{question.rule}</p>}
      <Given given={question.given} />
      {onProgress ? (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            check();
          }}
        >
          <AnswerField
            question={question}
            markdown={markdown}
            value={typed}
            set={(value) => keep({ typed: value })}
            closed={over}
            aid={takesCells ? `Choosing a ${cellWord()} on the map adds it.` : ""}
          />
          <div class="actions">
            {!over && (
              <button type="submit" class="primary">
                Check
              </button>
            )}
            {!over && first && (
              <button type="button" onClick={() => keep({ stopped: true })}>
                Show the answer
              </button>
            )}
            {over && hidesRun && (
              <button type="button" onClick={onReveal}>
                See the whole run
              </button>
            )}
            <p class="hint">
              {first
                ? `Your first attempt counts, and it earned ${percent(first.score)}.${over ? "" : " You may try again."}`
                : "Only your first attempt counts towards your mark."}
            </p>
          </div>
        </form>
      ) : (
        <ol class="attempts" aria-label="Attempts">
          {marks.value.map((mark, place) => (
            <li key={place}>
              <Said text={texts[place] ?? ""} question={question} markdown={markdown} />
              <span>{` — ${verdictOf(mark)} ${mark.reason}`}</span>
            </li>
          ))}
        </ol>
      )}
      {unread.value && (
        <p class="problem" role="alert">
          {unread.value}
        </p>
      )}
      <div role="status">
        {last && onProgress && !unread.value && (
          <p class={last.score === 1 ? "right" : "wrong"}>
            <strong>{`${verdictOf(last)} `}</strong>
            <span>{last.reason}</span>
          </p>
        )}
        {(stopped || !onProgress) && (
          <p>
            <strong>A right answer: </strong>
            <Said text={question.answer} question={question} markdown={markdown} />
          </p>
        )}
      </div>
    </section>
  );
  if (question.step == null) return card;
  return (
    <div class="prediction asking">
      <QuestionPane
        task={task}
        set={set}
        step={question.step}
        cell={question.cell ?? undefined}
        choose={takesCells ? add : undefined}
      />
      {card}
    </div>
  );
}

/** A hand-in may have been edited, and then hold an answer that the form would not have taken. */
const unreadable = (error: unknown): Mark => ({ score: 0, reason: sentence(error), mistakes: [] });

/** It reads its props once: give it a key for each question. */
export function QuestionView(props: Props) {
  const read = useSignal<{ question: Question; marks: Mark[] } | string | null>(null);
  useEffect(() => {
    Promise.all([
      examiner.call("askQuestion", { text: "", task: props.task }, props.set),
      Promise.all(props.answered.texts.map((text) => markOf(props, text).catch(unreadable))),
    ]).then(
      ([question, marks]) => (read.value = { question, marks }),
      (error) => (read.value = sentence(error)),
    );
  }, []);
  if (read.value === null) return <p aria-busy="true">Working…</p>;
  if (typeof read.value !== "string") return <Asked {...props} {...read.value} />;
  return (
    <p class="card problem" role="alert">
      {read.value}
    </p>
  );
}
