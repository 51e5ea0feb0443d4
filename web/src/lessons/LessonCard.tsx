import { lesson } from "../document/document";
import { onDemand } from "../kit/onDemand";
import { writing } from "../storage/lessonLinks";
import { classroom } from ".";

const Reader = onDemand(async () => (await classroom()).Reader);
const Editor = onDemand(async () => (await classroom()).Editor);

/** The lesson that is being read, with its prediction if it has one, or else the one being written. */
export function LessonCard() {
  return lesson.value ? <Reader at={lesson.value} /> : writing.value && <Editor />;
}
