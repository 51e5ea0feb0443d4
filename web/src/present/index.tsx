// The way into Present, which is all of it that the first view holds.
import { batch } from "@preact/signals";
import { onDemand } from "../kit/onDemand";
import { lesson } from "../state/document";
import { alone, coded, presented, presenting } from "../state/layout";
import { complain } from "../state/notices";

const load = async () => (await import("./Bar")).Bar;

export const PresentBar = onDemand(load);

async function present(): Promise<void> {
  // The bar holds the way out, so nothing is hidden until it is here.
  await load();
  batch(() => {
    presented.value = coded.peek() ?? alone.peek() ?? (lesson.peek() ? null : "left");
    presenting.value = true;
  });
}

export function PresentButton() {
  return (
    <button
      type="button"
      class="present-button"
      title="Large type, for a projector"
      onClick={() => present().catch(complain)}
    >
      Present
    </button>
  );
}
