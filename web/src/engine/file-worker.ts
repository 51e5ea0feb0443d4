// Reads and writes other programs' files. It starts on first use, so the first view loads without it.
import init, * as files from "#files";
import { serve } from "./protocol";
import { complete, type Scenario } from "./types";

const commands = {
  readFile: (name: string, bytes: Uint8Array, options: files.ReadOptions) =>
    complete(files.readFile(name, bytes, options)),
  readHeights: (name: string, bytes: Uint8Array, scenario: Scenario, ontoMap: boolean, options: files.ReadOptions) =>
    complete(files.readHeights(name, bytes, scenario, ontoMap, options)),
  survey: files.survey,
  companions: files.companions,
  toText: files.toText,
  rosYaml: files.rosYaml,
  holdsProblems: files.holdsProblems,
  readProblems: files.readProblems,
  writeMap: files.writeMap,
  writeCompanion(extension: string): { name: string; bytes: Uint8Array } | undefined {
    const companion = files.writeCompanion(extension);
    return companion && { name: companion.name, bytes: companion.bytes };
  },
  leftOut: files.leftOut,
  layerToCsv: files.layerToCsv,
  layerToPng: files.layerToPng,
  toCode: files.toCode,
};

export type FileCommands = typeof commands;

serve(commands, init());
