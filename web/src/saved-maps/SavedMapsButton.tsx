import { useSignal } from "@preact/signals";
import { SavedMapsDialog } from "./SavedMapsDialog";

export function SavedMapsButton() {
  const open = useSignal(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => (open.value = true)}>
        My maps
      </button>
      {open.value && <SavedMapsDialog onClose={() => (open.value = false)} />}
    </>
  );
}
