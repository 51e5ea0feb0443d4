import { lesson } from "../document/document";
import { writing } from "../storage/lessonLinks";
import { Editor } from "./Editor";
import { Reader } from "./Reader";

/** The lesson that is being read, with its prediction if it has one, or else the one being written. */
export function LessonCard() {
  return lesson.value ? <Reader at={lesson.value} /> : writing.value && <Editor />;
}
