// The lessons that come with the page: the files in `data`, in the order of the number that begins each name.
import { readLesson } from "#wasm";

const FILES = import.meta.glob<string>("./data/*.json", { query: "?raw", import: "default", eager: true });

export const BUNDLED = Object.entries(FILES).map(([path, text]) => ({
  name: path.replace(/^\D*\d+-|\.json$/g, ""),
  // Read when asked for, since the wasm loads after this module.
  get lesson() {
    return readLesson(text);
  },
}));
