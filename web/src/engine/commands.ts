// What a worker can be asked to do. None here works for long, so the next one is never kept waiting.
import * as wasm from "#wasm";
import { courseworkCommands } from "./courseworkCommands";
import { isCrash } from "./protocol";
import {
  complete,
  type Focus,
  type Frame,
  type LayerKind,
  type MapData,
  type Method,
  type Rect,
  type Scenario,
  type Settings,
  type Side,
} from "./types";

export interface FrameRequest {
  side: Side;
  step: number;
  focus: Focus;
}

/** Neither a frame nor an error means that the work goes on. */
export interface FrameReply {
  frame?: Frame;
  error?: string;
  /** A sentence on the options that the frame takes no account of. */
  ignored?: string;
  /** How far the search for a tour's legs has come, while the work goes on. */
  progress?: wasm.Progress;
}

let stage: wasm.Stage | undefined;

function current(): wasm.Stage {
  if (!stage) throw new Error("no scenario is open");
  return stage;
}

function frame({ side, step, focus }: FrameRequest, milliseconds: number): FrameReply {
  try {
    const frame = current().frame(side, step, focus, milliseconds);
    return frame
      ? { frame: complete(frame), ignored: current().ignored(side) }
      : { progress: current().progress(side) };
  } catch (error) {
    if (isCrash(error) || !(error instanceof Error)) throw error;
    return { error: error.message };
  }
}

export const commands = {
  ...courseworkCommands,
  load(scenario: Scenario): void {
    const next = new wasm.Stage(scenario);
    stage?.free();
    stage = next;
  },
  check: (settings: Settings) => current().check(settings),
  checkCrowd: (settings: Settings) => current().checkCrowd(settings),
  stepScenario: (step: wasm.LessonStep, example?: Scenario) => complete(wasm.stepScenario(step, example)),
  solvedScenario: (scenario: Scenario, solution: wasm.Solution) => complete(wasm.solvedScenario(scenario, solution)),
  checkSize: wasm.checkSize,
  configure: (settings: Settings) => current().configure(settings),
  edit: (x: number, y: number, block: MapData) => current().edit(x, y, block),
  frames: (requests: FrameRequest[], milliseconds: number): FrameReply[] =>
    requests.map((request) => frame(request, milliseconds / requests.length)),
  link: (settings: Settings) => current().link(settings),
  json: (settings: Settings) => current().json(settings),
  readJson: (text: string) => complete(wasm.readJson(text)),
  readLink: (link: string) => complete(wasm.readLink(link)),
  generateMap: (settings: Settings, width: number, height: number, hex?: string) =>
    complete(wasm.generateMap(settings, width, height, hex)),
  /** With a tick, it is of the map as a chase has it then. */
  slopes: (area: Rect, tick?: number) => current().slopes(area, tick),
  passable: wasm.passable,
  retitle: wasm.retitle,

  generateTerrain: (scenario: Scenario) => complete(wasm.generateTerrain(scenario)),
  layer: (side: Side, kind: LayerKind) => current().layer(side, kind),
  trace: (side: Side) => current().trace(side),
  race: (settings: Settings, method: Method) => current().race(settings, method),
  scatterStops: (start: wasm.Cell, count: number) => current().scatterStops(start, count, wasm.freshSeed()),
  freshSeed: wasm.freshSeed,
  /** The last frames of the searches or presets in a scenario other than the open one. */
  finalFrames(scenario: Scenario, sides: Side[]): Frame[] {
    const other = new wasm.Stage(scenario);
    const frames = sides.flatMap((side) => complete(other.frame(side, 2 ** 32 - 1, {}, Infinity)) ?? []);
    other.free();
    return frames;
  },
};

export type Commands = typeof commands;
