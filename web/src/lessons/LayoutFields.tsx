// The editor's fields for what a step shows with its text.

import { Fragment } from "preact";
import { cardsFor, controlsFor } from "#wasm";
import { METHODS } from "../engine/methods";
import type { Card, Control, LessonStep, Settings } from "../engine/types";
import { CARD_NAMES } from "../kit/CardLinks";
import { Checks, SelectField } from "../kit/fields";
import type { PaneSide } from "../runs/runs";
import { CONTROLS, controlsOf } from "./StepControls";
import { sidesIn, trimmed } from "./stepLayout";

const PANES = [
  [undefined, "Both"],
  ["left", "Left only"],
  ["right", "Right only"],
] as const;

interface Props {
  step: LessonStep;
  settings: Settings;
  /** Whether its task hides the run, and so has no controls. */
  hidesRun: boolean;
  change(change: Partial<LessonStep>): Promise<void>;
}

export function LayoutFields({ step, settings, hidesRun, change }: Props) {
  const [{ layout, controls, task }, compares] = [step, settings.view === "compare"];
  const sides = sidesIn(layout).filter(
    (side) => cardsFor(side, settings).length + controlsFor(side, settings).length > 0,
  );
  if (sides.length === 0) return null;
  const showOnly = (only: PaneSide | undefined): unknown =>
    change({
      layout: trimmed({ ...layout, only }, settings),
      controls: only ? controls?.[only] && { [only]: controls[only] } : controls,
    });
  const setCard = (side: PaneSide, card: Card | null | undefined): unknown =>
    change({ layout: trimmed({ ...layout, cards: { ...layout?.cards, [side]: card } }, settings) });
  const setControls = (side: PaneSide, ticked: Control[]): unknown => {
    const next = { ...controls, [side]: ticked };
    // In a challenge, an empty list stands for none, and no list for the usual ones.
    return change({ controls: task || next.left?.length || next.right?.length ? next : undefined });
  };
  return (
    <details class="more" name="step-fold">
      <summary>Panes, cards and controls</summary>
      <div class="fold">
        {compares && (
          <SelectField
            label="Panes"
            hint="Those that the student sees."
            choices={PANES}
            value={layout?.only}
            set={showOnly}
          />
        )}
        {sides.map((side) => (
          <Fragment key={side}>
            <SelectField<Card | null | undefined>
              label={compares ? `Card, ${side}` : "Card"}
              hint={compares ? METHODS[settings[side].method].name : "Shown with the map."}
              choices={[
                [undefined, "Usual"],
                [null, "None"],
                ...cardsFor(side, settings).map((card) => [card, CARD_NAMES[card]] as const),
              ]}
              value={layout?.cards?.[side]}
              set={(card) => setCard(side, card)}
            />
            {!hidesRun && controlsFor(side, settings).length > 0 && (
              <fieldset aria-label={compares ? `Controls to offer, ${side}` : "Controls to offer"}>
                <Checks<Control>
                  hint="Controls to offer with the text:"
                  choices={controlsFor(side, settings).map((control) => [control, CONTROLS[control].label])}
                  value={controlsOf(step, side, settings)}
                  set={(ticked) => setControls(side, ticked)}
                />
              </fieldset>
            )}
          </Fragment>
        ))}
      </div>
    </details>
  );
}
