// The Map panel of a graph.

import { signal, useComputed, useSignal } from "@preact/signals";
import { locked, map, openDocument, settings } from "../document/document";
import { cellOfNode } from "../document/geometry";
import { applyGraphText, graphText, layOutGraph } from "../editing/graphActions";
import { graph, hasCities } from "../graph/names";
import { Section, SelectField, setting } from "../kit/fields";
import { StopSettings } from "../tour";
import { sentence } from "../ui/notices";
import { RouteSettings } from "./RouteSettings";
import "./graph.css";

/** What was typed and not yet applied. It outlasts the panel, for as long as its graph is open. */
const draft = signal<{ document: string; text: string } | null>(null);

function GraphText() {
  const written = useComputed(() => graphText({ map: map.value, settings: settings.value }));
  const [error, { id }] = [useSignal<string | null>(null), openDocument.value];
  const typed = draft.value?.document === id ? draft.value.text : null;
  const attempt = (act: () => void) => (): void => {
    try {
      act();
      error.value = null;
    } catch (reason) {
      error.value = sentence(reason);
    }
  };
  const discard = (): void => {
    draft.value = null;
  };
  const apply = (): void => {
    applyGraphText(typed ?? written.value);
    discard();
  };
  return (
    <div class="graph-text">
      <textarea
        rows={11}
        aria-label="The graph as text"
        aria-describedby="graph-text-hint"
        aria-invalid={error.value !== null}
        spellcheck={false}
        wrap="off"
        readOnly={locked.value}
        value={typed ?? written.value}
        onInput={({ currentTarget }) => (draft.value = { document: id, text: currentTarget.value })}
      />
      <p id="graph-text-hint" class={error.value ? "hint problem" : "hint"} role={error.value ? "alert" : undefined}>
        {error.value ?? "A -> B 2 is one-way, and A -- B 2 goes both ways. h(A) = 4 adds to the table of h."}
      </p>
      <div class="buttons">
        <button type="button" class="primary" disabled={typed === null} onClick={attempt(apply)}>
          Apply
        </button>
        {typed !== null && (
          <button type="button" onClick={attempt(discard)}>
            Discard
          </button>
        )}
        <button type="button" onClick={attempt(layOutGraph)}>
          Lay out again
        </button>
      </div>
    </div>
  );
}

function EndField({ end, label, hint }: { end: "start" | "goal"; label: string; hint: string }) {
  const choices = (graph.value?.nodes ?? []).map(({ name }, node) => [cellOfNode(map.value, node), name] as const);
  return <SelectField label={label} hint={hint} choices={choices} {...setting((all) => all, end)} />;
}

export function GraphSettings() {
  const tableGoal = graph.value?.h_goal;
  return (
    <>
      <StopSettings />
      <Section title="Graph">
        {hasCities.value ? (
          <p class="about">
            Every two cities are joined, at the distance that their file gave. They cannot be moved or edited as text.
          </p>
        ) : (
          <GraphText />
        )}
        <EndField end="start" label="Start" hint="More tools has Start and Goal too." />
        <EndField
          end="goal"
          label="Goal"
          hint={tableGoal ? `The table of h is for ${tableGoal}.` : "There is no table of h."}
        />
      </Section>
      <RouteSettings />
    </>
  );
}
