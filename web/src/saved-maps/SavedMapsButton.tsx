import { useSignal } from "@preact/signals";
import { showError } from "../ui/notices";

export function SavedMapsButton() {
  const loaded = useSignal<typeof import("./SavedMapsDialog") | null>(null);
  const open = async (): Promise<void> => {
    loaded.value = await import("./SavedMapsDialog");
  };
  const close = (): void => {
    loaded.value = null;
  };
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => open().catch(showError)}>
        My maps
      </button>
      {loaded.value && <loaded.value.SavedMapsDialog onClose={close} />}
    </>
  );
}
