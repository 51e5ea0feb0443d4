import { settings } from "../state/document";
import { ComparePane } from "./ComparePane";
import { FitnessCard } from "./FitnessCard";
import { METHODS } from "./methods";

export function CompareView() {
  const evolving = (["left", "right"] as const).filter((side) => METHODS[settings.value[side].method].genetic);
  return (
    <>
      <div class="panes">
        <ComparePane side="left" />
        <ComparePane side="right" />
      </div>
      <div class="cards">
        {evolving.map((side) => (
          <FitnessCard key={side} side={side} />
        ))}
      </div>
    </>
  );
}
