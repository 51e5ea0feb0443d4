import { useSignal } from "@preact/signals";
import type { Ref } from "preact";
import { copy } from "./clipboard";

/** Mail, chat and forms cut longer links. */
export const LONGEST_SAFE_LINK = 8000;

export function Selectable({ label, value }: { label: string; value: string }) {
  return <input readOnly aria-label={label} value={value} onFocus={({ currentTarget }) => currentTarget.select()} />;
}

interface Props {
  label: string;
  link: string;
  button?: Ref<HTMLButtonElement>;
}

export function CopyableLink({ label, link, button }: Props) {
  const outcome = useSignal("Copy");
  const take = async (): Promise<void> => {
    outcome.value = (await copy(link)) ? "Copied" : "Copy it by hand";
  };
  return (
    <div class="copyable">
      <Selectable label={label} value={link} />
      <button type="button" class="primary" ref={button} onClick={take}>
        {outcome.value}
      </button>
    </div>
  );
}
