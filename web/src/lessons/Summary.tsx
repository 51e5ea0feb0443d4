// The end of a lesson: the student's marks, and their hand-in.

import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { LIMITS } from "#capabilities";
import { studentKey, writeHandInFile, writeHandInLink } from "#wasm";
import type { HandIn, Lesson, Marks } from "../engine/types";
import { CopyableLink, LONGEST_SAFE_LINK } from "../kit/CopyableLink";
import { Dialog } from "../kit/Dialog";
import { number } from "../kit/format";
import { download, fileName } from "../storage/files";
import type { Place } from "../storage/lessonLinks";
import { numbersUsedIn } from "../storage/lessonProgress";
import { canStoreCopies } from "../storage/progressCopies";
import { describeStudent, student } from "../storage/student";
import { home } from "../ui/embedding";
import { sentence } from "../ui/notices";
import { handInOf, marksOf } from "./handIn";
import { turnTo } from "./player";
import { TASK_NAMES } from "./taskNames";

function MarkList({ marks: { tasks, students, rejected }, goTo }: { marks: Marks; goTo(index: number): void }) {
  const [own] = students;
  if (!own)
    return (
      <p class="problem" role="alert">
        {sentence(rejected[0]?.reason ?? "it cannot be marked")}
      </p>
    );
  return (
    <table class="own-marks" aria-label="Your marks">
      <thead>
        <tr>
          <th class="words">Task</th>
          <th class="words">Result</th>
          <th>Mark</th>
        </tr>
      </thead>
      <tbody>
        {tasks.map(({ step, kind }, place) => (
          <tr key={step}>
            <td class="words">
              <button type="button" class="link" onClick={() => goTo(step - 1)}>{`Step ${step}`}</button>
            </td>
            <td class="result">
              <b>{`${TASK_NAMES[kind]}. `}</b>
              <span>{own.marks[place]?.reason}</span>
            </td>
            <td>{number(own.marks[place]?.score ?? 0)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th class="words" scope="row" colSpan={2}>{`Total, out of ${tasks.length}`}</th>
          <td>{number(own.total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function Handed({ handIn, link }: { handIn: HandIn; link: string }) {
  const copier = useRef<HTMLButtonElement>(null);
  // This also scrolls it into sight, under a long list of marks.
  useEffect(() => copier.current?.focus(), []);
  const save = (): void =>
    download(fileName("hand-in.json", `${handIn.number} ${handIn.name}`), writeHandInFile(handIn), "application/json");
  return (
    <>
      <p role="status">
        <strong>Now give your teacher this link, or the file.</strong>{" "}
        <span>It holds your answers as they are now.</span>
      </p>
      <CopyableLink label="Hand-in link" link={link} button={copier} />
      {link.length > LONGEST_SAFE_LINK && (
        <p class="problem">{`This link has ${number(link.length)} characters, and many programs cut those over 8,000. Send the file instead.`}</p>
      )}
      <button type="button" onClick={save}>
        Save as a file
      </button>
    </>
  );
}

export function Summary({ place, lesson, onClose }: { place: Place; lesson: Lesson; onClose(): void }) {
  const [marks, problem] = [useSignal<Marks | null>(null), useSignal("")];
  const handed = useSignal<{ handIn: HandIn; link: string } | null>(null);
  // A number draws problems, so it is taken only when it has been typed in full.
  const typedNumber = useSignal(student.peek().number);
  const key = studentKey(student.value.number);
  const report = (error: unknown): void => {
    problem.value = sentence(error);
  };
  useEffect(() => {
    let wanted = true;
    handInOf(place, lesson)
      .then((handIn) => marksOf(lesson, handIn))
      .then((made) => {
        if (wanted) marks.value = made;
      }, report);
    return () => {
      wanted = false;
    };
  }, [key]);
  const takeNumber = (): void => describeStudent({ number: typedNumber.peek().trim() });
  const retract = (): void => {
    [handed.value, problem.value] = [null, ""];
  };
  const hand = async (): Promise<void> => {
    retract();
    takeNumber();
    const handIn = await handInOf(place, lesson);
    handed.value = { handIn, link: `${home()}#${writeHandInLink(handIn)}` };
  };
  const others = numbersUsedIn(place).filter((other) => other !== key);
  return (
    <Dialog title="Summary" onClose={onClose}>
      {marks.value && <MarkList marks={marks.value} goTo={(index) => turnTo(place, index).then(onClose)} />}
      {!marks.value && !problem.value && <p aria-busy="true">Marking…</p>}
      <form
        class="hand-in"
        onSubmit={(event) => {
          event.preventDefault();
          hand().catch(report);
        }}
      >
        <label>
          <span>Name</span>
          <input
            maxLength={LIMITS.title}
            value={student.value.name}
            onInput={({ currentTarget }) => {
              retract();
              describeStudent({ name: currentTarget.value });
            }}
          />
        </label>
        <label>
          <span>Student number</span>
          <input
            maxLength={LIMITS.title}
            autocomplete="off"
            value={typedNumber.value}
            onInput={({ currentTarget }) => {
              retract();
              typedNumber.value = currentTarget.value;
            }}
            onChange={takeNumber}
          />
        </label>
        <button type="submit" class={handed.value ? undefined : "primary"}>
          Hand in
        </button>
      </form>
      {others.length > 0 && (
        <p class="problem" role="status">
          {`Your work on the problems drawn for number ${others.join(" and ")} is kept, but is left out here, since another number draws other problems.`}
        </p>
      )}
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}
        </p>
      )}
      {handed.value && <Handed {...handed.value} />}
      <p class="hint">
        {`Nothing is sent anywhere, and your answers ${canStoreCopies.value ? "stay in this browser" : "last only as long as this tab"}. `}
        This is homework, not a secure exam: anyone can run the search first, or make up a hand-in.
      </p>
    </Dialog>
  );
}
