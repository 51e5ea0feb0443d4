import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Findings } from "#files";
import { StillMap } from "../canvas/StillMap";
import type { Scenario } from "../engine/types";
import { Dialog } from "../kit/Dialog";
import { number } from "../kit/format";
import { answer, inspectFile, read, whyUnread } from "./importing";
import { LegendTable } from "./LegendTable";
import { type Answers, type Question, question, setQuestion } from "./question";
import { ReadingFields, Remarks } from "./ReadingFields";
import "./import.css";

interface Preview {
  /** The answers that it shows. */
  answers?: Answers;
  scenario?: Scenario;
  findings?: Findings;
  problem?: string;
}

/** While a question is open, the map is drawn in one of its readings, with unknown tokens as open ground. */
async function previewOf(asked: Question, answers: Answers): Promise<Preview> {
  try {
    return { answers, ...(await read(asked, answers)) };
  } catch (error) {
    const draft = await read(asked, { ...answers, preview: true }).catch(() => undefined);
    const findings = draft?.findings ?? (await inspectFile(asked, answers).catch(() => undefined));
    return { answers, scenario: draft?.scenario, findings, problem: whyUnread(error) };
  }
}

function sizeOf({ map }: Scenario): string {
  const walls = map.walls.reduce((sum, wall) => sum + wall, 0);
  return `${number(map.width)} × ${number(map.height)} cells, ${number(walls)} of them ${walls === 1 ? "a wall" : "walls"}.`;
}

export function QuestionForm({ asked }: { asked: Question }) {
  const [answers, preview] = [useSignal(asked.answers), useSignal<Preview>({})];
  useEffect(() => {
    previewOf(asked, answers.value).then((next) => {
      // An answer that is refused outright must leave the controls in place, so that it can be taken back.
      const isBare = !next.findings || (next.problem && next.findings.choices.settings.length === 0);
      const findings = isBare ? (preview.peek().findings ?? next.findings) : next.findings;
      if (next.answers === answers.peek()) preview.value = { ...next, findings };
    });
  }, [answers.value]);
  const change = (part: Answers): void => {
    answers.value = { ...answers.value, ...part };
  };
  const close = (): void => {
    if (question.peek() === asked) setQuestion(null);
  };
  const refuse = (error: unknown): void => {
    preview.value = { ...preview.value, problem: whyUnread(error) };
  };
  const { scenario, findings, problem } = preview.value;

  return (
    <Dialog title={`How should ${asked.name} be read?`} onClose={close}>
      {asked.offer && <p role="alert">{asked.offer}</p>}
      <div class="importing">
        <div>
          {findings && <ReadingFields findings={findings} answers={answers.value} change={change} />}
          {findings && findings.choices.tokens.length > 0 && (
            <LegendTable choices={findings.choices} set={(legend) => change({ legend })} />
          )}
        </div>
        <div>
          <div class="preview">{scenario && <StillMap scenario={scenario} />}</div>
          {findings && <Remarks findings={findings} answers={answers.value} change={change} />}
        </div>
      </div>
      <footer>
        <p role="status">{problem ?? (scenario && sizeOf(scenario))}</p>
        <button
          type="button"
          class="primary"
          disabled={!scenario || problem !== undefined}
          onClick={() => answer(asked, answers.value).catch(refuse)}
        >
          Open this map
        </button>
      </footer>
    </Dialog>
  );
}
