// Takes a lesson and its hand-ins, and shows their marks.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { lesson as bookmark } from "../document/document";
import type { Lesson, Marks } from "../engine/types";
import { Dialog } from "../kit/Dialog";
import { FileButton } from "../kit/FileButton";
import { count, number } from "../kit/format";
import { UNTITLED_LESSON } from "../lessons/player";
import { download, fileName } from "../storage/files";
import { lessonPlace } from "../storage/lessonLinks";
import { sentence } from "../ui/notices";
import { addFiles, addText, clearGradebook, gradebook, handInAt, takeOpenLesson } from "./gradebook";
import { MarkTable, Mistakes, NotCounted } from "./MarkTables";
import { closeMarking } from "./opening";
import { replay } from "./replays";
import "./marks.css";

const titled = (title: string): string => `“${title || UNTITLED_LESSON}”`;

function standing(): string {
  const { lesson, sources, first, marked } = gradebook.value;
  if (lesson && sources.length === 0) return `The lesson is ${titled(lesson.title)}. Now add its hand-ins.`;
  if (lesson) {
    const { students = [], rejected = [] } = marked?.marks ?? {};
    const left = rejected.length > 0 ? `, and ${number(rejected.length)} not counted` : "";
    return marked ? `${titled(lesson.title)}: ${count(students.length, "hand-in")} marked${left}.` : "";
  }
  if (first)
    return `${first.name}, number ${first.number}, made a hand-in for ${titled(first.title)}. Add that lesson's link or file to see the marks.`;
  if (sources.length > 0)
    return "No hand-in could be read so far, and there is no lesson. Add the lesson's link or file, and each is listed with its reason.";
  return "Add the lesson and its hand-ins, together or in either order. Nothing is sent anywhere.";
}

async function replayRow(lesson: Lesson, { tasks, students }: Marks, row: number, place: number): Promise<void> {
  const handIn = await handInAt(row);
  if (!handIn) return;
  const marks = students[row]?.marks ?? [];
  await replay({ lesson, handIn, tasks: marks.map((mark, at) => ({ mark, step: tasks[at]?.step ?? 0 })) }, place);
  closeMarking();
}

function Inputs() {
  useEffect(() => {
    const paste = (event: ClipboardEvent): void => {
      // A spreadsheet offers its cells both as text and as a picture of them; a copied file's text is its name.
      const [text, files] = [event.clipboardData?.getData("text/plain") ?? "", [...(event.clipboardData?.files ?? [])]];
      event.preventDefault();
      if (files.length > 0 && !/#(handin|lesson)\d/.test(text)) addFiles(files);
      else if (text.trim()) addText(text);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);
  return (
    <form
      class="inputs"
      onSubmit={(event) => {
        event.preventDefault();
        const text = String(new FormData(event.currentTarget).get("text"));
        if (text.trim()) addText(text);
        event.currentTarget.reset();
      }}
    >
      <textarea name="text" rows={1} aria-label="Links" placeholder="Paste links here, or drop files" />
      <button type="submit">Add</button>
      <FileButton label="Choose files" multiple open={async (...files) => addFiles(files)} />
      {lessonPlace.value && !bookmark.value?.replay && (
        <button type="button" onClick={takeOpenLesson}>
          Use the open lesson
        </button>
      )}
    </form>
  );
}

export function MarkDialog() {
  const { lesson, sources, marked, progress, problem } = gradebook.value;
  const [fault, restore] = [useSignal(""), useSignal<(() => unknown) | null>(null)];
  const isEmpty = !lesson && sources.length === 0;
  // Progress is shown many times a second, and a class's table is large.
  const tables = useMemo(() => {
    if (!lesson || !marked) return null;
    const open = (row: number, task: number): unknown =>
      replayRow(lesson, marked.marks, row, task).catch((error) => (fault.value = sentence(error)));
    return (
      <>
        <MarkTable marks={marked.marks} replay={open} />
        {marked.marks.students.length > 0 && (
          <p class="hint">Each task is worth 1. Choose a name or a mark to replay that work.</p>
        )}
        <NotCounted marks={marked.marks} />
        <Mistakes marks={marked.marks} />
      </>
    );
  }, [lesson, marked]);
  return (
    <Dialog title="Mark hand-ins" onClose={closeMarking}>
      <Inputs />
      <div class="standing" aria-busy={progress !== undefined}>
        {progress && (
          <progress aria-label="Marking" {...(progress.total && { max: progress.total, value: progress.done })} />
        )}
        <p role="status">{progress ? "" : standing()}</p>
        {progress?.total && <span>{`${number(progress.done)} of ${number(progress.total)}`}</span>}
        {!progress && !isEmpty && (
          <button type="button" class="link" onClick={() => (restore.value = clearGradebook())}>
            Clear
          </button>
        )}
        {!progress && isEmpty && restore.value && (
          <button type="button" class="link" onClick={restore.value}>
            Restore what was cleared
          </button>
        )}
        {!progress && marked && marked.marks.students.length > 0 && (
          <button
            type="button"
            class="primary"
            onClick={() => download(fileName("marks.csv", marked.marks.title), marked.csv, "text/csv")}
          >
            Save as CSV
          </button>
        )}
      </div>
      {(problem ?? fault.value) && (
        <p class="problem" role="alert">
          {problem ?? fault.value}
        </p>
      )}
      {tables}
    </Dialog>
  );
}
