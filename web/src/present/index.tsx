// The way into Present, which is all of it that the first view holds.
import { batch } from "@preact/signals";
import { lesson } from "../document/document";
import { onDemand } from "../kit/onDemand";
import { codeSide, maximizedSide, presented, presenting } from "../runs/paneLayout";
import { showError } from "../ui/notices";

const load = async () => (await import("./Bar")).Bar;

export const PresentBar = onDemand(load);

async function present(): Promise<void> {
  // The bar holds the way out, so nothing is hidden until it is here.
  await load();
  batch(() => {
    presented.value = codeSide.peek() ?? maximizedSide.peek() ?? (lesson.peek() ? null : "left");
    presenting.value = true;
  });
}

export function PresentButton() {
  return (
    <button
      type="button"
      class="present-button"
      title="Large type, for a projector"
      onClick={() => present().catch(showError)}
    >
      Present
    </button>
  );
}
