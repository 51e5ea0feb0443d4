import { lesson } from "../document/document";
import { lazy } from "../kit/lazy";
import { writing } from "../storage/lessonLinks";
import { Reader } from "./Reader";

const Editor = lazy(async () => (await import("./Editor")).Editor);

/** The lesson that is being read, with its prediction or question if it has one, or else the one being written. */
export function LessonCard() {
  if (lesson.value?.replay) return null;
  return lesson.value ? <Reader at={lesson.value} /> : writing.value && <Editor />;
}
