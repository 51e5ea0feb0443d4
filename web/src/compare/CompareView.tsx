import { shownSides } from "../runs/paneLayout";
import { ComparePane } from "./ComparePane";

export function CompareView() {
  const sides = shownSides.value;
  return (
    <div class={sides.length > 1 ? "panes two" : "panes one"}>
      {sides.map((side) => (
        <ComparePane key={side} side={side} />
      ))}
    </div>
  );
}
