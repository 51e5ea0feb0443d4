import { choicesOf } from "./fields";

interface Props<Name extends string> {
  names: Record<Name, string>;
  chosen: Name;
  choose(name: Name): void;
}

export function Tabs<Name extends string>({ names, chosen, choose }: Props<Name>) {
  return (
    <div class="tabs">
      {choicesOf(names).map(([name, label]) => (
        <button key={name} type="button" aria-pressed={chosen === name} onClick={() => choose(name)}>
          {label}
        </button>
      ))}
    </div>
  );
}
