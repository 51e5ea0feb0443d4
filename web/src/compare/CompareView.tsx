import { Fragment } from "preact";
import { Verdict } from "../estimate";
import { onDemand } from "../kit/onDemand";
import { LabCards } from "../lab/LabCards";
import { settings } from "../state/document";
import { shownSides, showsCode } from "../state/layout";
import { METHODS } from "../state/methods";
import { PANE_NAMES, type PaneSide } from "../state/runs";
import { ComparePane } from "./ComparePane";
import { narrate } from "./narration";
import { RaceCard } from "./RaceCard";
import { StepCard } from "./StepCard";

const CodeCards = onDemand(async () => (await import("../code/CodeCards")).CodeCards);

const evolves = (side: PaneSide): boolean => METHODS[settings.value[side].method].genetic;

function Cards({ sides }: { sides: PaneSide[] }) {
  const evolving = sides.filter(evolves);
  return (
    <>
      {sides
        .filter((side) => !evolves(side))
        .map((side) => (
          <Fragment key={side}>
            <Verdict side={side} />
            {!showsCode.value && <StepCard side={side} />}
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
