// Opens what was picked, dropped or pasted, and asks where a file can be read in more than one way.
import { signal } from "@preact/signals";
import type { Choices, Reading, ReadOptions } from "#files";
import { Crash, filer } from "../engine/client";
import type { Scenario } from "../engine/types";
import { moveCrew } from "./crew";
import { changed, onScreen } from "./document";
import { doubtIn } from "./doubts";
import { bytesOf, welcomeTerrain } from "./files";
import { isLessonFile, isLessonLink, lessons } from "./lessonLinks";
import { sentence, tell } from "./notices";
import { openScenario } from "./opening";
import { play } from "./playback";
import { openProblems } from "./problems";
import { isShelfFile } from "./shelfFile";
import { inTurn } from "./turns";

export interface Upload {
  name: string;
  bytes: Uint8Array;
}

export interface Question extends Upload {
  choices: Choices;
  /** Why the file did not open as it stood, if it did not. */
  cause?: string;
  /** The reading to preview first. */
  likeliest: Reading | null;
  /** The list of problems that came with it. */
  problems?: Upload;
}

export const question = signal<Question | null>(null);

/** Why a file did not open, as the page says it. */
export const whyUnread = (error: unknown): string => sentence(doubtIn(error) ?? error);

/** A bare map leaves the user's algorithms as they were. */
function withAlgorithms({ map, settings }: Scenario): Promise<Scenario> {
  const { left, right, tactics, view } = changed((draft) => Object.assign(draft.tactics, { agents: [], threats: [] }));
  const shown = map.levels ? "terrain" : view === "experiments" ? "compare" : view;
  return moveCrew({ map, settings: { ...settings, left, right, tactics, view: shown } });
}

/** Gives what the reader took for granted. */
async function open({ name, bytes }: Upload, options: ReadOptions, problems?: Upload): Promise<string | null> {
  const { scenario: read, whole, remark } = await filer.call("readFile", name, bytes, options);
  if (!whole && read.map.walls.length === 1) throw new Error(`${name}: that is a single value, and not a map`);
  const scenario = whole ? read : await withAlgorithms(read);
  if (problems) {
    await openProblems(problems.name, problems.bytes, scenario);
    return remark;
  }
  openScenario(scenario, { name });
  if (whole) return remark;
  if (scenario.map.levels) welcomeTerrain(scenario.map);
  else play();
  return remark;
}

export const answer = (asked: Question, options: ReadOptions): Promise<void> =>
  inTurn(async () => {
    if (question.peek() !== asked) return;
    const remark = await open(asked, options, asked.problems);
    question.value = null;
    if (remark) tell(sentence(remark));
  });

/** A reading that fails, or that leaves a blank map, is not what the file meant. */
async function firstThatOpens({ name, bytes }: Upload, readings: Reading[]): Promise<Reading | null> {
  for (const read_as of readings) {
    const opened = await filer.call("readFile", name, bytes, { read_as }).catch(() => null);
    if (opened?.scenario.map.walls.includes(1) || opened?.scenario.map.costs) return read_as;
  }
  return readings[0] ?? null;
}

async function openOrAsk(upload: Upload, options: ReadOptions, problems?: Upload): Promise<void> {
  const ask = async (cause?: string): Promise<void> => {
    const choices = await filer.call("choices", upload.bytes);
    question.value = { ...upload, choices, cause, problems, likeliest: await firstThatOpens(upload, choices.readings) };
  };
  try {
    const remark = await open(upload, options, problems);
    if (remark) tell(sentence(remark), { label: "Read it another way", act: ask });
  } catch (error) {
    if (error instanceof Crash) throw new Error(`${upload.name}: the reader stopped (${error.message})`);
    if (!doubtIn(error)) throw error;
    await ask(whyUnread(error));
  }
}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function holdsLesson(bytes: Uint8Array): boolean {
  const head = textOf(bytes.subarray(0, 2000));
  return isLessonFile(head) || (isLessonLink(head) && !head.trimStart().startsWith("{"));
}

const openLesson = async ({ bytes }: Upload): Promise<void> => (await lessons.load()).open(textOf(bytes));

/** Opens one map, with the ROS `.yaml` or the Moving AI `.scen` that came with it. */
export const openFiles = (files: File[]): Promise<void> =>
  inTurn(async () => {
    const [maps, lists, options]: [Upload[], Upload[], ReadOptions] = [[], [], {}];
    // Tiled's tilesets come along when a whole folder's files are chosen.
    const wanted = files.filter(({ name }) => files.length === 1 || !/\.ts[xj]$/i.test(name));
    for (const file of wanted) {
      const upload = { name: file.name, bytes: await bytesOf(file) };
      if (isShelfFile(upload.bytes) && wanted.length === 1)
        return tell(await (await import("./myMaps")).importAll(upload.name, upload.bytes));
      if (holdsLesson(upload.bytes) && wanted.length === 1) return openLesson(upload);
      const yaml = wanted.length > 1 ? await filer.call("rosYaml", upload.bytes) : undefined;
      if (yaml) options.ros_yaml = yaml;
      else ((await filer.call("holdsProblems", upload.bytes)) ? lists : maps).push(upload);
    }
    if (maps.length > 1 || lists.length > 1 || maps.length + lists.length === 0) {
      throw new Error("open one map at a time, together with its .yaml or .scen if it has one");
    }
    if (maps[0]) await openOrAsk(maps[0], options, lists[0]);
    else if (lists[0]) await openProblems(lists[0].name, lists[0].bytes, onScreen());
  });

export const openText = (text: string): Promise<void> => openFiles([new File([text], "Pasted text")]);

/** Opens text that landed on the page, perhaps by accident: a lone word or number is not taken for a map. */
export async function openStrayText(text: string): Promise<void> {
  const meant = /[\n\r[{]|(v|lesson)\d+\.[A-Za-z]|:\/\/|S.*G|G.*S/.test(text.trim());
  if (!meant)
    throw new Error("that text is one line, and not a map or a link. To open it all the same, paste it under Open");
  await openText(text);
}
