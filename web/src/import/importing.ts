// Opens what was picked, dropped or pasted, and asks where a file can be read in more than one way.

import type { Findings, Reading, Remark } from "#files";
import { holdsHandIns, isExport, isLesson } from "#wasm";
import { moveAgents } from "../document/agents";
import { changed, onScreen, settings } from "../document/document";
import { replaceMap } from "../editing/actions";
import { Crash, filer } from "../engine/client";
import { enqueue } from "../engine/taskQueue";
import type { Scenario } from "../engine/types";
import { asTextbook } from "../graph/opening";
import { openLessonText } from "../lessons/classroom";
import { isMarking, openMarking } from "../marking/opening";
import { play } from "../runs/playback";
import { importAll } from "../saved-maps/actions";
import { bytesOf, showOpenedTerrain, textOf } from "../storage/files";
import { openScenario } from "../storage/navigation";
import { notify, sentence } from "../ui/notices";
import { questionIn } from "./importErrors";
import { recallForUnknown, storeLegend } from "./legends";
import { openProblems } from "./problems";
import { type Answers, type Question, question, setQuestion, type Upload } from "./question";
import { sortUploads } from "./uploads";

type Said = Pick<Remark, "text">;
type Opened = { scenario: Scenario; whole: boolean; findings: Findings };

/** Why a file did not open, as the page says it. */
export const whyUnread = (error: unknown): string => sentence(questionIn(error) ?? error);

/** A bare map leaves the user's algorithms as they were. */
function withAlgorithms({ map, settings: own }: Scenario): Promise<Scenario> {
  const { left, right, tactics, view } = changed((draft) => {
    Object.assign(draft.tactics, { agents: [], threats: [] });
    draft.tactics.crowd.units = [];
  });
  const shown = map.levels ? "terrain" : view === "experiments" ? "compare" : view;
  return moveAgents({ map, settings: { ...own, left, right, tactics, view: shown } });
}

/** A few remarks as one notice. The dialog has room for them all. */
function inShort(remarks: Said[]): string {
  const more = remarks.length > 4 ? ` And ${remarks.length - 3} more remarks.` : "";
  return (more ? remarks.slice(0, 3) : remarks).map(({ text }) => sentence(text)).join(" ") + more;
}

/** Each kind of map comes with its usual moves. */
function changeOfMoves({ settings: { movement } }: Scenario): Said[] {
  const [before, after] = [settings.peek().movement.moves, movement.moves];
  return before === after ? [] : [{ text: `moves changed from ${before} to ${after}, as is usual for such a map` }];
}

/** Gives what there is to tell besides the reader's remarks. */
async function show({ name, problems, isOntoMap }: Question, { scenario: read, whole }: Opened): Promise<Said[]> {
  if (read.map.graph && !whole && !problems) {
    openScenario(asTextbook(read), { name });
    return [];
  }
  if (!whole && read.map.walls.length === 1) throw new Error(`${name}: that is a single value, and not a map`);
  const scenario = whole ? read : await withAlgorithms(read);
  if (problems) return openProblems(problems.name, problems.bytes, scenario);
  const told = whole ? [] : changeOfMoves(scenario);
  if (isOntoMap) await replaceMap(scenario, { name, change: { kind: "heights" } });
  else openScenario(scenario, { name });
  if (isOntoMap || (!whole && scenario.map.levels)) showOpenedTerrain(scenario.map);
  else if (!whole) play();
  return told;
}

export const read = ({ name, bytes, isOntoMap }: Question, answers: Answers): Promise<Opened> =>
  isOntoMap
    ? filer.call("readHeights", name, bytes, onScreen(), true, answers)
    : filer.call("readFile", name, bytes, answers);

/** What a reader learns of a file that does not open. Heights for the map on screen have no other reading. */
export async function inspectFile({ bytes, isOntoMap }: Question, answers: Answers): Promise<Findings> {
  const findings = await filer.call("inspectFile", bytes, isOntoMap ? { ...answers, read_as: "heights" } : answers);
  return isOntoMap ? { ...findings, choices: { ...findings.choices, readings: [] } } : findings;
}

/** The dialog has shown the reader's remarks, so they are not told again. */
export const answer = (asked: Question, answers: Answers): Promise<void> =>
  enqueue(async () => {
    if (question.peek() !== asked) return;
    const opened = await read(asked, answers);
    const told = await show(asked, opened);
    setQuestion(null);
    if (!storeLegend(opened.findings.choices, answers.legend ?? []))
      told.push({ text: "this browser would not store the legend for the next file" });
    if (told.length > 0) notify(inShort(told));
  });

/** Opens the dialog. It offers what the file's name says, as our own exports' do, or the last such file's legend. */
async function ask(asked: Question): Promise<void> {
  const { choices } = await inspectFile(asked, asked.answers);
  const isOpen = (reading: Reading): boolean => !asked.answers.read_as && choices.readings.includes(reading);
  const read_as = (["heights", "costs"] as const).find((one) => isOpen(one) && asked.name.toLowerCase().includes(one));
  const legend = recallForUnknown(choices);
  const offer = read_as
    ? { answers: { ...asked.answers, read_as }, offer: `The file's name says that these are ${read_as}.` }
    : legend.length > 0 && { answers: { ...asked.answers, legend }, offer: RECALLED };
  setQuestion({ ...asked, ...offer });
}

const RECALLED = "The legend that you chose for the last such file is filled in. Check that it suits this one.";
const TILED = "In a CSV from Tiled, -1 is no tile. Anywhere else it is a wall. Check which this is.";

/** Gives nothing if the file leaves a question open, which is then asked. */
async function readOrAsk(asked: Question, reading: Promise<Opened>): Promise<Opened | undefined> {
  try {
    return await reading;
  } catch (error) {
    if (error instanceof Crash) throw new Error(`${asked.name}: the reader stopped (${error.message})`);
    if (!questionIn(error)) throw error;
    await ask(asked);
  }
}

function report(asked: Question, { findings }: Opened, told: Said[]): void {
  const all = [...findings.remarks, ...told];
  const act = (): void => setQuestion(asked);
  if (all.length > 0)
    notify(inShort(all), findings.choices.settings.length > 0 ? { label: "Read it another way", act } : undefined);
}

async function openMap(asked: Question, told: Said[] = []): Promise<void> {
  const opened = await readOrAsk(asked, read(asked, asked.answers));
  if (opened?.findings.remarks.some(({ assumption }) => assumption === "tiled-csv"))
    setQuestion({ ...asked, offer: TILED });
  else if (opened) report(asked, opened, [...(await show(asked, opened)), ...told]);
}

/** Opens heights as a map of their own, under the present settings, or applies them to the map on screen. */
export const openHeights = (file: File, isOntoMap: boolean): Promise<void> =>
  enqueue(async () => {
    const upload = { name: file.name, bytes: await bytesOf(file) };
    if (isOntoMap) return openMap({ ...upload, answers: {}, isOntoMap });
    const asked: Question = { ...upload, answers: { read_as: "heights" } };
    const opened = await readOrAsk(asked, filer.call("readHeights", upload.name, upload.bytes, onScreen(), false, {}));
    if (!opened) return;
    const told = changeOfMoves(opened.scenario);
    openScenario(await moveAgents(opened.scenario), { name: file.name });
    showOpenedTerrain(opened.scenario.map);
    report(asked, opened, told);
  });

/** Opens a lesson or an export of My maps, and tells whether the file was one. */
async function openOwn({ name, bytes }: Upload): Promise<boolean> {
  const head = await textOf(bytes.slice(0, 4000));
  if (isExport(head)) notify(await importAll(name, bytes));
  else if (isLesson(head)) await openLessonText(await textOf(bytes));
  return isExport(head) || isLesson(head);
}

/** Enough of a spreadsheet to reach its first link. */
const HEAD_BYTES = 2 ** 16;

async function hasHandIns(files: File[]): Promise<boolean> {
  for (const file of files) {
    // One that cannot be read is reported by whatever opens it.
    const head = await file
      .slice(0, HEAD_BYTES)
      .arrayBuffer()
      .catch(() => new ArrayBuffer(0));
    if (holdsHandIns(await textOf(new Uint8Array(head)))) return true;
  }
  return false;
}

/** Opens one map, with the tilesets, templates, levels, ROS `.yaml` or Moving AI `.scen` that came with it. */
export const openFiles = (files: File[]): Promise<void> =>
  enqueue(async () => {
    if (isMarking.peek() || (await hasHandIns(files))) return openMarking(files);
    const uploads: Upload[] = [];
    for (const file of files) uploads.push({ name: file.name, bytes: await bytesOf(file) });
    if (uploads.length === 1 && uploads[0] && (await openOwn(uploads[0]))) return;
    const { map, problems, answers, unused } = await sortUploads(uploads);
    if (map)
      return openMap(
        { ...map, answers, problems },
        unused.length > 0 ? [{ text: `not needed: ${unused.join(", ")}` }] : [],
      );
    const remarks = problems ? await openProblems(problems.name, problems.bytes, onScreen()) : [];
    if (remarks.length > 0) notify(inShort(remarks));
  });

export const openText = (text: string): Promise<void> => openFiles([new File([text], "Pasted text")]);

/** Opens text that landed on the page, perhaps by accident: a lone word or number is not taken for a map. */
export async function openStrayText(text: string): Promise<void> {
  const meant = /[\n\r[{]|(v|lesson|handin)\d+\.[A-Za-z]|:\/\/|S.*G|G.*S|\S\s+-[->]\s+\S/.test(text.trim());
  if (!meant)
    throw new Error("that text is one line, and not a map or a link. To open it all the same, paste it under Open");
  await openText(text);
}
