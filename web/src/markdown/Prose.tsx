import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { failToLoad } from "../engine/protocol";
import { showError } from "../ui/notices";
import "./markdown.css";

interface Props {
  text: string;
  markdown: boolean | undefined;
  /** Whether it is part of a line, as an option's label is. */
  inline?: boolean;
}

/** A lesson's words. They show as typed unless they are Markdown, and until its libraries have loaded. */
export function Prose({ text, markdown, inline }: Props) {
  const made = useSignal<{ text: string; html: string } | null>(null);
  useEffect(() => {
    if (!markdown || !text) return;
    let wanted = true;
    import("./render")
      .then(({ toHtml }) => toHtml(text, inline))
      .catch(failToLoad)
      .then((html) => {
        if (wanted) made.value = { text, html };
      }, showError);
    return () => {
      wanted = false;
    };
  }, [text, markdown, inline]);
  const Tag = inline ? "span" : "div";
  if (!markdown || made.value?.text !== text)
    return (
      <Tag key="typed" class="as-typed">
        {text}
      </Tag>
    );
  // `toHtml` escapes all that the author typed.
  return <Tag key="made" class="markdown" dangerouslySetInnerHTML={{ __html: made.value.html }} />;
}
