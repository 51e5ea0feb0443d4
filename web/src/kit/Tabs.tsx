import type { Signal } from "@preact/signals";
import { choicesOf } from "./fields";

export function Tabs<Name extends string>({ names, chosen }: { names: Record<Name, string>; chosen: Signal<Name> }) {
  return (
    <div class="tabs">
      {choicesOf(names).map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={chosen.value === name}
          onClick={() => {
            chosen.value = name;
          }}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
