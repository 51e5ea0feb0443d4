import { useRef } from "preact/hooks";
import type { Recipe } from "../../document/document";
import { changeSettings } from "../../editing/actions";
import type { Settings } from "../../engine/types";
import { showError } from "../../ui/notices";
import { type Binding, setting } from "../fields";

/** A generator's seed and its button. The button uses a seed that was just chosen, and otherwise the next one. */
export function useGenerator(group: (all: Settings) => { seed: number }, run: (recipe: Recipe) => Promise<void>) {
  const chosen = useRef<number | null>(null);
  const seed: Binding<number> = setting(group, "seed", (recipe) =>
    changeSettings((draft) => {
      recipe(draft);
      chosen.current = group(draft).seed;
    }),
  );
  const generate = (): unknown =>
    run((draft) => {
      if (chosen.current !== group(draft).seed) group(draft).seed++;
      chosen.current = null;
    }).catch(showError);
  return { seed, generate };
}
