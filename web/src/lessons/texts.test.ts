import { expect, test } from "vitest";

const LESSONS = Object.entries(import.meta.glob("./data/*.json", { import: "default", eager: true }));

test.each(LESSONS)("%s names no pane by its side, since a phone stacks them", (_, { steps }) => {
  for (const { text } of steps) expect(text).not.toMatch(/\b(the (left|right)|(left|right) pane|each side)\b/i);
});
