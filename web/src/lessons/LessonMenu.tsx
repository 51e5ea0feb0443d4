import { setLesson } from "../document/document";
import { MenuItem } from "../kit/Menu";
import { BUNDLED } from "./bundled";
import { startDraft } from "./draft";
import { turnTo } from "./player";

export function LessonMenu({ close }: { close(): void }) {
  const write = (): void => {
    setLesson(null);
    startDraft();
    close();
  };
  return (
    <>
      {BUNDLED.map(({ name, lesson: { title, hint = "" } }) => (
        <MenuItem key={name} title={title} hint={hint} onClick={() => turnTo({ name }, 0).then(close)} />
      ))}
      <MenuItem
        title="Write a lesson"
        hint="Your own steps, predictions and challenges, in one link."
        onClick={write}
      />
    </>
  );
}
