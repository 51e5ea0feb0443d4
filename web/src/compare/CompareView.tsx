import { Fragment } from "preact";
import { LabCards } from "../lab/LabCards";
import { settings } from "../state/document";
import { ComparePane, PANE_NAMES } from "./ComparePane";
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
          <Fragment key={side}>
            {evolving.length > 1 && (
              <h2 class="band">
                {PANE_NAMES[side]}: {METHODS[settings.value[side].method].name}
              </h2>
            )}
            <LabCards side={side} />
          </Fragment>
        ))}
      </div>
    </>
  );
}
