// What a lesson is, and its file. docs/classroom.md describes both.
import * as z from "zod/v4";
import { MOST_ANSWERS, MOST_PICKS } from "../predict/marking";
import { LESSON_FORMAT } from "../storage/lessonLinks";

export const VERSION = 1;
export const LIMITS = { steps: 50, title: 200, text: 5000, characters: 32_000_000, goal: 1_000_000 };

const pane = z.enum(["left", "right"]).default("left");
const most = z.int().min(0).max(LIMITS.goal);
const coordinate = z.int().min(0).max(4095);

const task = z.discriminatedUnion("kind", [
  z.strictObject({
    kind: z.literal("predict"),
    pane,
    count: z.int().min(1).max(MOST_PICKS).optional(),
    fixed: z.boolean().optional(),
    answers: z
      .array(z.tuple([coordinate, coordinate]).nullable())
      .max(MOST_ANSWERS)
      .optional(),
  }),
  z.strictObject({ kind: z.literal("formula"), pane, most }),
  z.strictObject({ kind: z.literal("walls"), pane, most, excess: z.number().positive().max(100).default(0.5) }),
  z.strictObject({ kind: z.literal("generations"), pane, most }),
]);

const step = z
  .strictObject({
    text: z.string().max(LIMITS.text).default(""),
    link: z.string().optional(),
    example: z.string().optional(),
    map: z.record(z.string(), z.unknown()).optional(),
    settings: z.record(z.string(), z.unknown()).optional(),
    show: z.enum(["play", "finish"]).optional(),
    tool: z
      .enum(["wall", "fence", "erase", "cost", "watcher", "inspect", "steer", "raise", "lower", "smooth", "flatten"])
      .optional(),
    lock: z.boolean().optional(),
    task: task.optional(),
  })
  .refine(
    ({ link, example, map }) => [link, example, map].filter((source) => source !== undefined).length === 1,
    'it needs just one of "link", "example" and "map"',
  )
  .refine(({ lock, task }) => !(lock && task?.kind === "walls"), "walls cannot be drawn on a locked map");

const lesson = z.strictObject({
  title: z.string().max(LIMITS.title).default(""),
  hint: z.string().max(LIMITS.title).optional(),
  steps: z.array(step).min(1, "a lesson needs a step").max(LIMITS.steps, `a lesson has at most ${LIMITS.steps} steps`),
});

export type Lesson = z.infer<typeof lesson>;
export type Step = z.infer<typeof step>;
export type Task = z.infer<typeof task>;
export type Challenge = Exclude<Task, { kind: "predict" }>;

export const stepFault = (index: number, cause: unknown): Error =>
  new Error(`step ${index + 1} of the lesson cannot be opened: ${cause instanceof Error ? cause.message : cause}`);

export const tooNew = (): Error => new Error("the lesson is from a newer version of Trilha; update to open it");

export function checkLength(text: string): void {
  if (text.length > LIMITS.characters) throw new Error("the lesson is past the limit of 32 million characters");
}

export function toLesson(value: unknown): Lesson {
  const { data, error } = lesson.safeParse(value);
  if (data) return data;
  const [{ path = [], message = "" } = {}] = error.issues;
  const about = (field: PropertyKey[]): string =>
    `${field.length > 0 ? `in "${field.join(".")}", ` : ""}${message.charAt(0).toLowerCase()}${message.slice(1)}`;
  if (typeof path[1] === "number") throw stepFault(path[1], about(path.slice(2)));
  throw new Error(`the lesson cannot be opened: ${about(path)}`);
}

/** The step in which a file stops being JSON, found by trying it up to the end of each step in turn. */
function brokenStep(text: string): number | undefined {
  const list = /"steps"\s*:\s*\[/.exec(text);
  if (!list) return undefined;
  let [depth, from, index] = [0, 0, 0];
  const rest = text.slice(list.index + list[0].length);
  for (const { 0: token, index: at } of rest.matchAll(/"(?:[^"\\\n]+|\\.)*"?|[{}\]]/g)) {
    if (token === "]" && depth === 0) return undefined;
    if (token === "{" && depth++ === 0) from = at;
    if (token !== "}" || --depth > 0) continue;
    try {
      JSON.parse(rest.slice(from, at + 1));
    } catch {
      break;
    }
    index++;
  }
  return index;
}

export function readLessonFile(text: string): Lesson {
  checkLength(text);
  let file: Record<string, unknown>;
  try {
    file = Object(JSON.parse(text));
  } catch {
    const index = brokenStep(text);
    const cause = "the file is cut off or damaged";
    throw index === undefined ? new Error(`the lesson cannot be opened: ${cause}`) : stepFault(index, `${cause} there`);
  }
  const { format, version, ...rest } = file;
  if (format !== LESSON_FORMAT || typeof version !== "number")
    throw new Error(`a lesson needs "format": "${LESSON_FORMAT}" and "version": ${VERSION}`);
  if (version !== VERSION) throw tooNew();
  return toLesson(rest);
}

export const writeLessonFile = (written: Lesson): string =>
  `${JSON.stringify({ format: LESSON_FORMAT, version: VERSION, ...written }, null, 2)}\n`;
