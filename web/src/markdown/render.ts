// Turns a lesson's Markdown into HTML that is safe to show: no raw HTML, no images, and only https links.
import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
import type Temml from "temml";

const RULES = ["autolink", "backticks", "code", "emphasis", "entity", "escape", "fence", "link", "list", "newline"];

const parser = new MarkdownIt("zero", { breaks: true }).enable(RULES);
parser.validateLink = (address) => /^https:\/\//i.test(address);
parser.renderer.rules.link_open = (tokens, index, options, _, renderer) => {
  tokens[index]?.attrSet("target", "_blank");
  tokens[index]?.attrSet("rel", "noopener noreferrer");
  return renderer.renderToken(tokens, index, options);
};

let temml: typeof Temml | undefined;

function maths(source: string, displayMode: boolean): string {
  try {
    const drawn = temml?.renderToString(source, { displayMode, throwOnError: true, maxSize: [10, 100] });
    // TeX has references of its own, which would be links to somewhere in the address.
    if (drawn && !/<(a|img)\b|\shref=/.test(drawn)) return drawn;
  } catch {
    // What cannot be read is shown as it was typed.
  }
  return `<code>${parser.utils.escapeHtml(source)}</code>`;
}

parser.use(tex, { render: maths });

/** With `inline`, it makes no paragraphs or lists. */
export async function toHtml(text: string, inline = false): Promise<string> {
  if (text.includes("$")) temml ??= (await import("temml")).default;
  return (inline ? parser.renderInline(text) : parser.render(text)).trim();
}
