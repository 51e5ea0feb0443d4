import { Fragment } from "preact";
import { Verdict } from "../estimate";
import { LabCards } from "../lab/LabCards";
import { settings } from "../state/document";
import { METHODS } from "../state/methods";
import { PANE_NAMES } from "../state/runs";
import { ComparePane } from "./ComparePane";

import { RaceCard } from "./RaceCard";
import { StepCard } from "./StepCard";

const SIDES = ["left", "right"] as const;

export function CompareView() {
  const evolving = SIDES.filter((side) => METHODS[settings.value[side].method].genetic);
  return (
    <>
      <div class="panes">
        <ComparePane side="left" />
        <ComparePane side="right" />
      </div>
      <div class="cards">
        {SIDES.filter((side) => !evolving.includes(side)).map((side) => (
          <Fragment key={side}>
            <Verdict side={side} />
            <StepCard side={side} />
          </Fragment>
        ))}
        {evolving.map((side) => (
          <Fragment key={side}>
            {evolving.length > 1 && (
              <h2 class="band">
                {PANE_NAMES[side]}: {METHODS[settings.value[side].method].name}
              </h2>
            )}
            <LabCards side={side} />
          </Fragment>
        ))}
        <RaceCard />
      </div>
    </>
  );
}
