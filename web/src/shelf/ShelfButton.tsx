import { useSignal } from "@preact/signals";
import { complain } from "../state/notices";

export function ShelfButton() {
  const loaded = useSignal<typeof import("./ShelfDialog") | null>(null);
  const open = async (): Promise<void> => {
    loaded.value = await import("./ShelfDialog");
  };
  const close = (): void => {
    loaded.value = null;
  };
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => open().catch(complain)}>
        My maps
      </button>
      {loaded.value && <loaded.value.ShelfDialog onClose={close} />}
    </>
  );
}
