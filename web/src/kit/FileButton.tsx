import { useRef } from "preact/hooks";
import { showError } from "../ui/notices";

interface Props {
  label: string;
  multiple?: boolean;
  open(file: File, ...others: File[]): Promise<void>;
}

/** A button that asks for a file. Its input is made on demand, so the page has just the one under Open. */
export function FileButton({ label, multiple = false, open }: Props) {
  const picker = useRef<HTMLInputElement | null>(null);
  const ask = (): void => {
    const input = Object.assign(document.createElement("input"), { type: "file", multiple });
    input.onchange = () => {
      const [file, ...others] = input.files ?? [];
      if (file) open(file, ...others).catch(showError);
    };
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
