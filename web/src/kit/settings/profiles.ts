import { map, settings } from "../../document/document";
import type { ProfileName, Scenario } from "../../engine/types";

export const PROFILES: Record<ProfileName, { name: string; hint: string }> = {
  walker: { name: "Walker", hint: "Avoids slopes, and climbing most." },
  vehicle: { name: "Vehicle", hint: "Has a low slope limit." },
  archer: { name: "Archer", hint: "Keeps to high ground." },
  scout: { name: "Scout", hint: "Keeps to valleys." },
};

/** On a map with heights, the profile prices every move in every view. On a flat one it plays no part. */
export const profileName = ({ map, settings }: Scenario): string =>
  map.levels ? `${PROFILES[settings.terrain.profile].name} profile` : "";

/** A subtitle, with the profile that applies. */
export const withProfile = (subtitle: string): string =>
  [profileName({ map: map.value, settings: settings.value }), subtitle].filter(Boolean).join(" · ");
