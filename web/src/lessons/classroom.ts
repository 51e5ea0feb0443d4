// All of lessons that loads on demand, and what the rest of the page asks of it.
import { lesson as bookmark } from "../document/document";
import { download, fileName } from "../storage/files";
import { type Lessons, lessonPlace } from "../storage/lessonLinks";
import { openScenario } from "../storage/navigation";
import { lessonContents, revise, startDraft } from "./draft";
import { writeLessonFile } from "./format";
import { writeLessonLink } from "./link";
import { frameName, lessonAt, openLesson } from "./player";
import { readLesson, scenarioOf } from "./steps";

export { resumeDraft } from "./draft";
export { Editor } from "./Editor";
export { LessonMenu } from "./LessonMenu";
export { Reader } from "./Reader";

export const service: Lessons = {
  open: async (text, inPlace) => openLesson({ link: await writeLessonLink(await readLesson(text)) }, text, inPlace),
  openBundled: (name) => openLesson({ name }, location.hash),
  async edit({ id, revision, title, link }) {
    const lesson = await readLesson(link);
    for (const step of lesson.steps.slice(0, 1)) openScenario(await scenarioOf(step), { name: frameName(title, 0) });
    bookmark.value = null;
    startDraft(lesson, 0, { id, revision });
  },
  async describe(link, title) {
    const lesson = await readLesson(link);
    if (title === undefined) return lessonContents(lesson, link);
    return lessonContents({ ...lesson, title }, await writeLessonLink({ ...lesson, title }));
  },
  retitleDraft: (title) => revise({ title }),
  async save() {
    const lesson = await lessonAt(lessonPlace.peek() ?? {});
    download(fileName("lesson.json", lesson.title), writeLessonFile(lesson), "application/json");
  },
};
