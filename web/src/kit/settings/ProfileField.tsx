import { map, settings } from "../../document/document";
import { choicesOf, Section, SelectField, setting } from "../fields";
import { PROFILES } from "./profiles";

export function ProfileField() {
  return (
    <SelectField
      label="Profile"
      hint={PROFILES[settings.value.terrain.profile].hint}
      choices={choicesOf(PROFILES)}
      {...setting((all) => all.terrain, "profile")}
    />
  );
}

/** For the views other than Terrain, which need it only on a map with heights. */
export function ProfileSection() {
  if (!map.value.levels) return null;
  return (
    <Section title="Who crosses">
      <ProfileField />
    </Section>
  );
}
