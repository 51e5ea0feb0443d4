// Sorts files that were chosen together into a map and what goes with it.
import { filer } from "../engine/client";
import { textOf } from "../storage/files";
import type { Answers, Upload } from "./question";

interface Sorted {
  map?: Upload;
  /** A Moving AI `.scen`. */
  problems?: Upload;
  /** The map's tilesets, templates, levels or ROS `.yaml`. */
  answers: Answers;
  unused: string[];
}

const baseName = (path: string): string => (path.split(/[/\\]/).at(-1) ?? path).toLowerCase();

export async function sortUploads(uploads: Upload[]): Promise<Sorted> {
  const [maps, lists, unused, answers]: [Upload[], Upload[], string[], Answers] = [[], [], [], {}];
  const [wanted, images, areSeveral] = [new Set<string>(), new Map<Upload, string>(), uploads.length > 1];
  for (const upload of areSeveral ? uploads : []) {
    for (const path of await filer.call("dependencies", upload.bytes)) wanted.add(baseName(path));
    const image = await filer.call("rosImage", upload.bytes);
    if (image) images.set(upload, baseName(image));
  }
  // When a whole folder is chosen, an editor's own pictures and other tilesets come along.
  const hasLevel = uploads.some(({ name }) => /\.(tm[xj]|ldtk)$/i.test(name));
  for (const upload of uploads.filter((upload) => !images.has(upload))) {
    const { name, bytes } = upload;
    if (wanted.has(baseName(name)))
      answers.dependencies = [...(answers.dependencies ?? []), [name, await textOf(bytes)]];
    else if (areSeveral && (/\.ts?[xj]$/i.test(name) || (hasLevel && /\.png$/i.test(name)))) unused.push(name);
    else ((await filer.call("holdsProblems", bytes)) ? lists : maps).push(upload);
  }
  if (maps.length > 1 || lists.length > 1 || images.size > 1 || maps.length + lists.length === 0) {
    throw new Error("open one map at a time, together with its tilesets, .yaml or .scen if it has any");
  }
  for (const [{ name, bytes }, image] of images) {
    if (image !== baseName(maps[0]?.name ?? "")) throw new Error(`${name} describes ${image}; open it with that image`);
    answers.ros_yaml = await textOf(bytes);
  }
  return { map: maps[0], problems: lists[0], answers, unused };
}
