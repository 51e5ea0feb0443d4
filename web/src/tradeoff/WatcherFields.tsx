import { type Recipe, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { tool } from "../editing/tools";
import { selectedWatcher, setSelectedWatcher } from "../editing/watchers";
import type { Settings } from "../engine/types";
import { NumberField, Section, SelectField, setting } from "../kit/fields";
import { cellText } from "../kit/format";
import { showError } from "../ui/notices";

function Remove({ label, recipe }: { label: string; recipe: Recipe }) {
  return (
    <div class="buttons">
      <button type="button" onClick={() => changeSettings(recipe).catch(showError)}>
        {label}
      </button>
    </div>
  );
}

export function WatcherSettings() {
  const { watchers, exposure } = settings.value.watch;
  return watchers.length > 0 || exposure || tool.value === "watcher" ? <WatcherFields /> : null;
}

function WatcherFields() {
  const { watchers, exposure } = settings.value.watch;
  const index = Math.min(selectedWatcher.value, watchers.length - 1);
  const watcher = watchers[index];
  if (!watcher) {
    return (
      <Section title="Watchers">
        <p class="hint">
          {exposure
            ? "Exposure comes from a matrix. Placing a watcher replaces it."
            : "Press a cell to place one, and drag to turn it."}
        </p>
        {exposure && <Remove label="Remove the matrix" recipe={({ watch }) => (watch.exposure = null)} />}
      </Section>
    );
  }
  const own = (all: Settings) => all.watch.watchers[index] ?? watcher;
  return (
    <Section title="Watchers">
      <SelectField
        label="Watcher"
        hint="The Watcher tool turns one; any other moves it."
        choices={watchers.map(({ cell }, place) => [place, `${place + 1}, at ${cellText(cell)}`] as const)}
        set={setSelectedWatcher}
        value={index}
      />
      <NumberField label="Range" hint="How far it sees, up to 128." {...setting(own, "range")} />
      <NumberField label="Angle" hint="The width of its view; 360 is all round." unit="°" {...setting(own, "angle")} />
      {watcher.angle < 360 && (
        <NumberField label="Facing" hint="Clockwise from east." unit="°" {...setting(own, "facing")} />
      )}
      <Remove label="Remove this watcher" recipe={({ watch }) => watch.watchers.splice(index, 1)} />
    </Section>
  );
}
