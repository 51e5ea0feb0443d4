import { useSignal } from "@preact/signals";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { isFault } from "../../engine/fault";
import { sentence } from "../../ui/notices";
import type { Binding } from "../fields";
import "./formula.css";

const PAUSE_MILLISECONDS = 300;

/** An empty field is `null`. */
interface Props extends Binding<string | null> {
  label: string;
  placeholder: string;
  hint: string;
}

interface Mistake {
  message: string;
  /** The text before the mistake, the mistake, and what follows. */
  parts?: [string, string, string];
}

function mistakeIn(text: string, error: unknown): Mistake {
  if (!isFault(error) || error.kind !== "formula") return { message: sentence(error) };
  const [{ at, length, problem }, characters] = [error.values, [...text]];
  const part = (from: number, to: number): string => characters.slice(Math.max(from, 0), to).join("");
  const end = at + length;
  return { message: sentence(problem), parts: [part(at - 18, at), part(at, end) || "\u00a0", part(end, end + 8)] };
}

/** Each pause in typing tries the text. One that is refused changes nothing, so the last good run stays. */
export function FormulaField({ label, placeholder, hint, value, set }: Props) {
  const [formula, latest] = [value ?? "", useRef("")];
  latest.current = formula;
  const [id, draft, mistake] = [useId(), useSignal(formula), useSignal<Mistake | null>(null)];
  const typing = useRef<{ timer?: number; sent: Set<string> }>({ sent: new Set() }).current;
  useLayoutEffect(() => {
    // Its own changes come back late, and must not overwrite what has been typed since.
    if (typing.sent.delete(formula)) return;
    clearTimeout(typing.timer);
    [draft.value, mistake.value] = [formula, null];
  }, [formula]);
  useEffect(() => () => clearTimeout(typing.timer), []);

  async function apply(): Promise<void> {
    clearTimeout(typing.timer);
    const text = draft.peek();
    const wanted = text.trim() && text;
    if (wanted !== latest.current) typing.sent.add(wanted);
    try {
      await set(wanted || null);
      mistake.value = null;
    } catch (error) {
      typing.sent.delete(wanted);
      if (draft.peek() === text) mistake.value = mistakeIn(text, error);
    }
  }

  const parts = mistake.value?.parts;
  return (
    <div class="formula">
      <label for={id} translate={false}>
        {label}
      </label>
      <input
        id={id}
        value={draft.value}
        placeholder={placeholder}
        aria-describedby={`${id}-hint`}
        aria-invalid={mistake.value !== null}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => {
          draft.value = currentTarget.value;
          clearTimeout(typing.timer);
          typing.timer = window.setTimeout(apply, PAUSE_MILLISECONDS);
        }}
        onChange={apply}
      />
      <p id={`${id}-hint`} class={mistake.value ? "hint problem" : "hint"} role={mistake.value ? "alert" : undefined}>
        {parts && (
          <code translate={false}>
            {parts[0]}
            <mark>{parts[1]}</mark>
            {parts[2]}
          </code>
        )}
        {mistake.value ? `${mistake.value.message} The last good run stays.` : hint}
      </p>
    </div>
  );
}
