// Reads and writes other programs' files. It starts on first use, so the first view loads without it.
import init, * as files from "#files";
import { serve } from "./protocol";
import { complete, type Scenario } from "./types";

const commands = {
  readFile: (name: string, bytes: Uint8Array, options: files.ReadOptions) =>
    complete(files.readFile(name, bytes, options)),
  readHeights: (name: string, bytes: Uint8Array, scenario: Scenario, ontoMap: boolean, options: files.ReadOptions) =>
    complete(files.readHeights(name, bytes, scenario, ontoMap, options)),
  inspectFile: files.inspectFile,
  dependencies: files.dependencies,
  toText: files.toText,
  rosImage: files.rosImage,
  holdsProblems: files.holdsProblems,
  readProblems: files.readProblems,
  writeMap: files.writeMap,
  writeDependency(extension: string): { name: string; bytes: Uint8Array } | undefined {
    const dependency = files.writeDependency(extension);
    return dependency && { name: dependency.name, bytes: dependency.bytes };
  },
  leftOut: files.leftOut,
  layerToCsv: files.layerToCsv,
  layerToPng: files.layerToPng,
  toCode: files.toCode,
};

export type FileCommands = typeof commands;

serve(commands, init());
