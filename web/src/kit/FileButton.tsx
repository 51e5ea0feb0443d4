import { useRef } from "preact/hooks";
import { showError } from "../ui/notices";

/** A button that asks for a file. Its input is made on demand, so the page has just the one under Open. */
export function FileButton({ label, open }: { label: string; open(file: File): Promise<void> }) {
  const picker = useRef<HTMLInputElement | null>(null);
  const ask = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.onchange = () => input.files?.[0] && open(input.files[0]).catch(showError);
    // Safari drops the change event of an input that nothing refers to.
    picker.current = input;
    input.click();
  };
  return (
    <button type="button" onClick={ask}>
      {label}
    </button>
  );
}
