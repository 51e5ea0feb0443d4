import { heightAt, indexOf, isOpen, onMap } from "../state/cells";
import { map } from "../state/document";
import { survey, TOO_STEEP } from "../state/survey";
import { inspected } from "../state/tools";
import { cellText, number } from "../ui/format";

export function CellCard() {
  const cell = inspected.value;
  if (!cell || !onMap(map.value, cell)) return null;
  const cost = map.value.costs?.[indexOf(map.value, cell)] ?? 1;
  const slope = survey.value?.bytes[2 * indexOf(map.value, cell)] ?? 0;
  return (
    <p class="cell-card">
      <b>{cellText(cell)}</b> {isOpen(map.value, cell) ? `costs ${number(cost, 3)} to enter` : "is a wall"}
      {map.value.levels &&
        `; height ${number(heightAt(map.value, ...cell))}, slope ${slope % TOO_STEEP}°${slope >= TOO_STEEP ? ", too steep" : ""}`}
    </p>
  );
}
