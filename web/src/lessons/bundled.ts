// The lessons that come with the page: the files in `data`, in the order of the number that begins each name.
import { readLesson } from "#wasm";

const FILES = import.meta.glob<string>("./data/*.json", { query: "?raw", import: "default", eager: true });

const inOrder = Object.entries(FILES).sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));

export const BUNDLED = inOrder.map(([path, text]) => ({
  name: path.replace(/^\D*\d+-|\.json$/g, ""),
  // Read when asked for, since the wasm loads after this module.
  get lesson() {
    return readLesson(text);
  },
}));
