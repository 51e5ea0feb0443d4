import { expect, test } from "vitest";
import { toHtml } from "./render";

test("it takes bold, lists, code, links and maths", async () => {
  const html = await toHtml("**Note** `dx * dy`\n\n- $f = g + h$\n- [Notes](https://example.org/a?b=1&c=2)");
  expect(html).toContain("<strong>Note</strong> <code>dx * dy</code>");
  expect(html).toMatch(/<ul>\s*<li><math>.*<mi>g<\/mi>/);
  expect(html).toContain('<a href="https://example.org/a?b=1&amp;c=2" target="_blank" rel="noopener noreferrer">');
});

test("the names of searches and sums of money stay as they are", async () => {
  const text = "A* and IDA*, but not A*'s weight, cost $5 and $6.";
  expect(await toHtml(text, true)).toBe(text);
});

test.each([
  "<script>alert(1)</script>",
  "<img src=x onerror=alert(1)>",
  "[a](javascript:alert(1))",
  "[a](&#106;avascript:alert(1))",
  "[a](http://example.org)",
  "[a](//example.org)",
  "[a](#v1.abc)",
  "<mailto:a@example.org>",
  "![a](data:image/png;base64,AAAA)",
  '```"><img src=x>\n<img src=x>\n```',
  "$\\href{javascript:alert(1)}{a}$",
  "$\\includegraphics{https://example.org/a.png}$",
  "$\\ref{a}$",
  "$\\text{<img src=x>}$",
  "$\\unknown<img src=x>$",
])("%s makes no link, image or script", async (text) => {
  expect(await toHtml(text)).not.toMatch(/<(a|img|script)\b|<[^>]*\s(href|src)=/);
});

test("an image is never fetched, even over https", async () => {
  expect(await toHtml("![a](https://example.org/a.png)")).not.toContain("<img");
});
