import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { initSync, readJson, Stage } from "#wasm";
import { whatRemains } from "./switchedOff";

initSync({ module: readFileSync(new URL("../../../lib/wasm/trilha_bg.wasm", import.meta.url)) });

test.each(["paper", "plain", "modern", "hybrid"])(
  "without selection, %s names the elite just when one survives",
  (method) => {
    for (const elite of [0, 0.03]) {
      const left = { method, genetic: { elite, without: "selection", generations: 1 } };
      const [map, settings] = [{ rows: Array(5).fill("......") }, { start: [0, 0], goal: [5, 4], left }];
      const scenario = readJson(JSON.stringify({ format: "trilha", version: 1, map, settings }));
      const { ranking } = new Stage(scenario).frame("left", 1, {}, Infinity).report.detail.lab;
      const survives = ranking.some(({ origin }) => origin.kind === "elite");
      expect(whatRemains(scenario.settings.left).includes("elite still selects")).toBe(survives);
    }
  },
);
