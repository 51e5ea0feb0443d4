// Opens what was picked, dropped or pasted, and asks where a file can be read in more than one way.
import type { Findings, Reading, Remark } from "#files";
import { Crash, filer } from "../engine/client";
import type { Scenario } from "../engine/types";
import { moveCrew } from "./crew";
import { changed, onScreen } from "./document";
import { doubtIn } from "./doubts";
import { bytesOf, welcomeTerrain } from "./files";
import { keepLegend, recallLegend } from "./legends";
import { isLessonFile, isLessonLink, lessons } from "./lessonLinks";
import { sentence, tell } from "./notices";
import { openScenario } from "./opening";
import { play } from "./playback";
import { openProblems } from "./problems";
import { type Answers, type Question, question, type Upload } from "./question";
import { isShelfFile } from "./shelfFile";
import { inTurn } from "./turns";

/** Why a file did not open, as the page says it. */
export const whyUnread = (error: unknown): string => sentence(doubtIn(error) ?? error);

/** A bare map leaves the user's algorithms as they were. */
function withAlgorithms({ map, settings }: Scenario): Promise<Scenario> {
  const { left, right, tactics, view } = changed((draft) => Object.assign(draft.tactics, { agents: [], threats: [] }));
  const shown = map.levels ? "terrain" : view === "experiments" ? "compare" : view;
  return moveCrew({ map, settings: { ...settings, left, right, tactics, view: shown } });
}

/** A few remarks as one notice. The dialog has room for them all. */
export function inShort(remarks: Pick<Remark, "text">[]): string {
  const more = remarks.length > 4 ? ` And ${remarks.length - 3} more remarks.` : "";
  return (more ? remarks.slice(0, 3) : remarks).map(({ text }) => sentence(text)).join(" ") + more;
}

/** Gives what the readers remarked on. */
async function show(name: string, { scenario: read, whole, findings }: Opened, problems?: Upload): Promise<Remark[]> {
  if (!whole && read.map.walls.length === 1) throw new Error(`${name}: that is a single value, and not a map`);
  const scenario = whole ? read : await withAlgorithms(read);
  if (problems) return [...findings.remarks, ...(await openProblems(problems.name, problems.bytes, scenario))];
  openScenario(scenario, { name });
  if (!whole && scenario.map.levels) welcomeTerrain(scenario.map);
  else if (!whole) play();
  return findings.remarks;
}

type Opened = { scenario: Scenario; whole: boolean; findings: Findings };

const read = ({ name, bytes }: Upload, answers: Answers): Promise<Opened> =>
  filer.call("readFile", name, bytes, answers);

/** The dialog has shown the map's remarks, so only those on its problems are left to tell. */
export const answer = (asked: Question, answers: Answers): Promise<void> =>
  inTurn(async () => {
    if (question.peek() !== asked) return;
    const opened = await read(asked, answers);
    const untold = (await show(asked.name, opened, asked.problems)).slice(opened.findings.remarks.length);
    question.value = null;
    const isKept = keepLegend(opened.findings.choices, answers.legend ?? []);
    const unkept = isKept ? [] : [{ text: "this browser would not store the legend for the next file" }];
    if (untold.length + unkept.length > 0) tell(inShort([...untold, ...unkept]));
  });

/** What numbers or greys most likely are. A reading that fails, or that leaves a blank map, is not it. */
async function likeliestReading(upload: Upload, answers: Answers, { choices }: Findings): Promise<Reading | null> {
  const { readings, tokens } = choices;
  if (tokens.some(({ name, meaning }) => meaning === null && Number.isNaN(Number(name)))) return null;
  if (tokens.length > 0 && tokens.every(({ name }) => Number(name) > 100)) return "heights";
  for (const read_as of readings) {
    const opened = await read(upload, { ...answers, read_as }).catch(() => null);
    if (opened?.scenario.map.walls.includes(1) || opened?.scenario.map.costs) return read_as;
  }
  return readings[0] ?? null;
}

async function ask(asked: Question, findings: Findings): Promise<void> {
  const layers = findings.choices.layers.filter((layer) => /wall|colli|block|obstacle|solid/i.test(layer));
  const read_as = await likeliestReading(asked, asked.answers, findings);
  const guess = findings.choices.layers_read.length > 0 ? {} : { layers };
  question.value = { ...asked, answers: { ...asked.answers, ...guess, read_as } };
}

const RECALLED = { text: "the legend that you chose for the last such file was used" };

async function attempt(
  upload: Upload,
  answers: Answers,
): Promise<{ opened?: Opened; doubt?: string; findings: Findings }> {
  try {
    const opened = await read(upload, answers);
    return { opened, findings: opened.findings };
  } catch (error) {
    if (error instanceof Crash) throw new Error(`${upload.name}: the reader stopped (${error.message})`);
    if (!doubtIn(error)) throw error;
    return { doubt: whyUnread(error), findings: await filer.call("survey", upload.bytes, answers) };
  }
}

async function openOrAsk(upload: Upload, given: Answers, problems?: Upload, told: string[] = []): Promise<void> {
  const first = await attempt(upload, given);
  const legend = recallLegend(first.findings.choices);
  // A legend that does not suit this file, as with a second start, is simply not used.
  const again = legend && (await attempt(upload, { ...given, legend }).catch(() => undefined));
  const [{ opened, doubt, findings }, answers] = again?.opened ? [again, { ...given, legend }] : [first, given];
  const asked: Question = { ...upload, answers, problems };
  if (!opened) return ask({ ...asked, cause: doubt }, findings);
  const remarks = await show(upload.name, opened, problems);
  const all = [...(again?.opened ? [RECALLED] : []), ...remarks, ...told.map((text) => ({ text }))];
  const act = (): void => {
    question.value = asked;
  };
  if (all.length > 0)
    tell(inShort(all), findings.choices.settings.length > 0 ? { label: "Read it another way", act } : undefined);
}

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function holdsLesson(bytes: Uint8Array): boolean {
  const head = textOf(bytes.subarray(0, 2000));
  return isLessonFile(head) || (isLessonLink(head) && !head.trimStart().startsWith("{"));
}

const openLesson = async ({ bytes }: Upload): Promise<void> => (await lessons.load()).open(textOf(bytes));

const baseName = (path: string): string => (path.split(/[/\\]/).at(-1) ?? path).toLowerCase();

/** Opens one map, with the tilesets, templates, levels, ROS `.yaml` or Moving AI `.scen` that came with it. */
export const openFiles = (files: File[]): Promise<void> =>
  inTurn(async () => {
    const [uploads, wanted]: [Upload[], Set<string>] = [[], new Set()];
    for (const file of files) uploads.push({ name: file.name, bytes: await bytesOf(file) });
    const [only] = uploads.length === 1 ? uploads : [];
    if (only && isShelfFile(only.bytes)) return tell(await (await import("./myMaps")).importAll(only.name, only.bytes));
    if (only && holdsLesson(only.bytes)) return openLesson(only);
    for (const { bytes } of only ? [] : uploads)
      for (const path of await filer.call("companions", bytes)) wanted.add(baseName(path));

    const [maps, lists, unused, answers]: [Upload[], Upload[], string[], Answers] = [[], [], [], {}];
    // When a whole folder is chosen, an editor's own pictures and other tilesets come along.
    const hasLevel = uploads.some(({ name }) => /\.(tm[xj]|ldtk)$/i.test(name));
    for (const upload of uploads) {
      const { name, bytes } = upload;
      const yaml = only ? undefined : await filer.call("rosYaml", bytes);
      if (yaml) answers.ros_yaml = yaml;
      else if (wanted.has(baseName(name)))
        answers.companions = [...(answers.companions ?? []), [name, await filer.call("toText", bytes)]];
      else if (!only && (/\.ts?[xj]$/i.test(name) || (hasLevel && /\.png$/i.test(name)))) unused.push(name);
      else ((await filer.call("holdsProblems", bytes)) ? lists : maps).push(upload);
    }
    if (maps.length > 1 || lists.length > 1 || maps.length + lists.length === 0) {
      throw new Error("open one map at a time, together with its tilesets, .yaml or .scen if it has any");
    }
    if (maps[0])
      return openOrAsk(maps[0], answers, lists[0], unused.length > 0 ? [`not needed: ${unused.join(", ")}`] : []);
    const remarks = lists[0] ? await openProblems(lists[0].name, lists[0].bytes, onScreen()) : [];
    if (remarks.length > 0) tell(inShort(remarks));
  });

export const openText = (text: string): Promise<void> => openFiles([new File([text], "Pasted text")]);

/** Opens text that landed on the page, perhaps by accident: a lone word or number is not taken for a map. */
export async function openStrayText(text: string): Promise<void> {
  const meant = /[\n\r[{]|(v|lesson)\d+\.[A-Za-z]|:\/\/|S.*G|G.*S/.test(text.trim());
  if (!meant)
    throw new Error("that text is one line, and not a map or a link. To open it all the same, paste it under Open");
  await openText(text);
}
