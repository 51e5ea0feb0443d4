// For unit tests: a client whose commands run on the real wasm, with no worker between.
import { readFileSync } from "node:fs";
import { initSync } from "#wasm";
import { commands } from "./commands";
import type { CommandSet } from "./protocol";

initSync({ module: readFileSync("lib/wasm/trilha_bg.wasm") });

const offered: CommandSet = commands;

export const engine = {
  restarts: 0,
  call: async (name: string, ...parameters: never[]) => offered[name]?.(...parameters),
};
export const newEngine = () => engine;
