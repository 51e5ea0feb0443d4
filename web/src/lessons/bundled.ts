// The lessons that come with the page: the files in this folder, in the order of the number that begins each name.
import { readLessonFile } from "./format";

const FILES = import.meta.glob<string>("./*.json", { query: "?raw", import: "default", eager: true });

export const BUNDLED = Object.entries(FILES).map(([path, text]) => ({
  name: path.replace(/^\W*\d+-|\.json$/g, ""),
  lesson: readLessonFile(text),
}));
