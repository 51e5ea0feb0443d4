import { Fragment } from "preact";
import { CodeCards } from "../code/CodeCards";
import { settings } from "../document/document";
import { METHODS, supports } from "../engine/methods";
import { Verdict } from "../heuristic";
import { BaselinesCard } from "../lab/BaselinesCard";
import { LabCards } from "../lab/LabCards";
import { shownSides, showsCode } from "../runs/paneLayout";
import { PANE_NAMES, type PaneSide } from "../runs/runs";
import { FrontCard } from "../tradeoff/FrontCard";
import { ComparePane } from "./ComparePane";
import { narrate } from "./narration";
import { RaceCard } from "./RaceCard";
import { StepCard } from "./StepCard";

const familyIn = (side: PaneSide) => METHODS[settings.value[side].method].family;

function Cards({ sides }: { sides: PaneSide[] }) {
  const evolving = sides.filter((side) => supports(settings.value[side].method, "generations"));
  return (
    <>
      {sides
        .filter((side) => familyIn(side) === "search")
        .map((side) => (
          <Fragment key={side}>
            <Verdict side={side} />
            {!showsCode.value && <StepCard side={side} />}
          </Fragment>
        ))}
      {sides
        .filter((side) => familyIn(side) === "tradeoff")
        .map((side) => (
          <FrontCard key={side} side={side} />
        ))}
      {sides.filter((side) => familyIn(side) === "genetic").length > 1 && <BaselinesCard />}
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
    </>
  );
}

export function CompareView() {
  const sides = shownSides.value;
  return (
    <>
      <div class={showsCode.value ? `panes with-code ${sides.length > 1 ? "two" : "one"}` : "panes"}>
        {sides.map((side) => (
          <Fragment key={side}>
            <ComparePane side={side} />
            {showsCode.value && (
              <div class="beside">
                <CodeCards side={side} narrate={narrate} />
                <Cards sides={[side]} />
              </div>
            )}
          </Fragment>
        ))}
      </div>
      {!showsCode.value && (
        <div class="cards under-panes">
          <Cards sides={sides} />
          <RaceCard />
        </div>
      )}
    </>
  );
}
