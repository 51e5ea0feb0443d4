// Shows the settings for working by hand, and the verdict on a heuristic, only where they apply.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { settings } from "../document/document";
import { supports } from "../engine/methods";
import { isGraph } from "../graph/names";
import type { PaneSide } from "../runs/runs";
import { OwnRules } from "./OwnRules";

/** Folded away until it is opened, or one of its settings is in use. */
export function OwnRulesSettings({ side }: { side: PaneSide }) {
  const { method, search, lens } = settings.value[side];
  const inUse =
    search.formula !== null ||
    search.reopen ||
    search.tree_search ||
    search.goal_test !== "late" ||
    search.ties !== "newest" ||
    search.order.length > 0 ||
    lens !== "off";
  const open = useSignal(inUse);
  useEffect(() => {
    open.value ||= inUse;
  }, [inUse]);
  const offers = [
    supports(method, "formula") && !isGraph.value ? "your own h" : supports(method, "heuristic") && "check h",
    supports(method, "ties") && "ties",
    supports(method, "order") && !isGraph.value && "order",
    supports(method, "goal_test") && isGraph.value && "goal test",
  ].filter(Boolean);
  if (offers.length === 0 && !inUse) return null;
  return (
    <details class="more" open={open.value} onToggle={({ currentTarget }) => (open.value = currentTarget.open)}>
      <summary>{`By hand${offers.length > 0 ? `: ${offers.join(", ")}` : ""}`}</summary>
      {open.value && <OwnRules side={side} />}
    </details>
  );
}
