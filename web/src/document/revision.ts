// Tells whether a result is current. A job is sent a revision's scenario and nothing else, so whatever can change
// its result is compared, and a new layer or setting needs no mention here.
import type * as wasm from "#wasm";
import { complete, type MapData, type Scenario, type Settings } from "../engine/types";

export interface Revision {
  /** Every edit makes a new object, and Undo and Back bring the old one back. */
  map: MapData;
  settings: string;
}

/** What a job is sent, and the revision that its result belongs to. */
export interface Job {
  scenario: Scenario;
  revision: Revision;
}

const job = (map: MapData, settings: wasm.Settings): Job => ({
  scenario: { map, settings: complete(settings) },
  revision: { map, settings: JSON.stringify(settings) },
});

/** The whole document, but for its labels and what is being looked at, with a job's own settings. */
export function documentJob({ map, settings }: Scenario, own: wasm.Settings = {}): Job {
  const { title, note, view, position, chosen, experiment, ...content } = settings;
  return job(map, { ...content, ...own });
}

const NO_MAP = complete<wasm.MapData>({ width: 1, height: 1, walls: new Uint8Array(1), costs: null });

const isOnTours = (name: wasm.ExperimentName): boolean => name === "tours" || name === "tour-ablation";

/** A sweep reads the document, and so does an experiment on tours if there are stops. The others bring their own maps. */
export const readsDocument = ({ experiment: { name }, tour }: Settings): boolean =>
  name === "sweep" || (isOnTours(name) && tour.stops.length > 0);

export function experimentJob(scenario: Scenario): Job {
  const { experiment } = scenario.settings;
  return readsDocument(scenario.settings) ? documentJob(scenario, { experiment }) : job(NO_MAP, { experiment });
}

export const sameRevision = (a: Revision, b: Revision): boolean => a.map === b.map && a.settings === b.settings;
