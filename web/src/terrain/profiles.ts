import type { ProfileName } from "../engine/types";

export const PROFILES: Record<ProfileName, { name: string; hint: string }> = {
  walker: { name: "Walker", hint: "Minds slopes, and climbing most." },
  vehicle: { name: "Vehicle", hint: "Has a low slope limit." },
  archer: { name: "Archer", hint: "Keeps to high ground." },
  scout: { name: "Scout", hint: "Keeps to valleys." },
};
