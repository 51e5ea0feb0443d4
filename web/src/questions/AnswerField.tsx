import { useId } from "preact/hooks";
import { LIMITS } from "#capabilities";
import type { Question } from "../engine/types";
import { Prose } from "../markdown/Prose";

interface Props {
  question: Question;
  markdown: boolean | undefined;
  value: string;
  set(value: string): void;
  closed: boolean;
  /** A line on how to answer, besides the question's own. */
  aid?: string;
}

export function AnswerField({ question: { options, form, is_list }, markdown, value, set, closed, aid = "" }: Props) {
  const id = useId();
  if (options.length > 0)
    return (
      <fieldset class="options" aria-label="Options" disabled={closed}>
        {options.map((option, index) => (
          <label key={index}>
            <input type="radio" name={id} checked={value === `${index + 1}`} onChange={() => set(`${index + 1}`)} />
            <Prose text={option} markdown={markdown} inline />
          </label>
        ))}
      </fieldset>
    );
  const field = {
    "aria-label": "Your answer",
    "aria-describedby": id,
    autocomplete: "off",
    spellcheck: false,
    maxLength: LIMITS.answerLength,
    readOnly: closed,
    value,
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => set(currentTarget.value),
  };
  return (
    <div class="typed">
      {is_list ? <textarea rows={3} {...field} /> : <input {...field} />}
      <p id={id} class="hint">{`${form} ${aid}`}</p>
    </div>
  );
}
