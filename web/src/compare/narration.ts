// Plain sentences on what a step of a search did, and why.

import { sameCell } from "../document/cells";
import { LIMIT_REASONS } from "../engine/limits";
import { METHODS, uses } from "../engine/methods";
import type { Method, Node, Report, SearchDetail, Ties } from "../engine/types";
import { cellWord, inMapOrder, reworded } from "../graph/names";
import { cellText, count, nodeText, number } from "../kit/format";

function whoseTurn([near, far]: [number, number]): string {
  if (far === 0) return `only the start's side had open ${cellWord()}s`;
  if (near === far) return `each side had ${count(near, `open ${cellWord()}`)}, the start's goes first on a tie`;
  return `the ${far < near ? "goal" : "start"}'s side had fewer open ${cellWord()}s (${number(Math.min(near, far))} against ${number(Math.max(near, far))})`;
}

function reason(method: Method, { g, h }: Node, { bound, sides }: SearchDetail): string {
  const figures: Record<string, number> = { g, h, f: g + h, bound: bound ?? 0 };
  const own = reworded(METHODS[method].reason).replace(/\{(\w+)\}/g, (_, name: string) => number(figures[name] ?? 0));
  return sides ? `${whoseTurn(sides)}, and ${own}` : own;
}

const destination = ({ waypoint }: SearchDetail): string => (waypoint ? `waypoint ${waypoint.number}` : "the goal");

function beginning(method: Method, detail: SearchDetail): string {
  const goals = uses(method, "flooding") ? detail.open : detail.open - 1;
  const ends = [
    !uses(method, "flooding") && "the start",
    goals > 1 ? `${goals} goals` : goals > 0 && destination(detail),
  ];
  const open = ends.filter(Boolean).join(" and ");
  return `Nothing is expanded yet: the search begins with ${open ? `only ${open}` : "nothing"} open.`;
}

function restart({ restarted, passed, bound }: SearchDetail): string {
  if (restarted === "waypoint") return `A new leg begins at waypoint ${passed}, and g starts again from 0. `;
  if (restarted === "round") return `A new round begins, with the bound raised to ${number(bound ?? 0)}. `;
  return restarted ? "The search begins again, for the nearest cell that it can reach. " : "";
}

function ending(method: Method, { status }: Report, detail: SearchDetail): string {
  if (status === "gave-up")
    return detail.limit === "beam" || detail.limit === "paths"
      ? `now ${LIMIT_REASONS[detail.limit].toLowerCase()}, so it gives up`
      : "that used up the step budget";
  if (status === "no-route" && uses(method, "beam"))
    return `now the beam is empty, and a check of the map shows that there is no route to ${destination(detail)}`;
  if (detail.generated_goal)
    return `it generated ${cellText(detail.generated_goal)}, and the early goal test ends the route there`;
  if (status === "no-route")
    return `now ${detail.sides ? "one side has nothing" : "nothing is"} open, so there is no route to ${destination(detail)}`;
  if (uses(method, "flooding")) return `now every reachable ${cellWord()} knows its best move`;
  return detail.sides ? "the two sides have met, and no cheaper meeting is left" : "the route ends there";
}

function effect(method: Method, current: Node, detail: SearchDetail): string {
  const { opened, improved, restarts, waypoint, open_cells } = detail;
  if (detail.generated_goal) return `it generated ${destination(detail)}, so this leg is done`;
  const heads = !detail.sides && !uses(method, "flooding");
  if (heads && sameCell(current.cell, waypoint?.cell)) {
    const more = restarts ? "so this leg is done" : "but another way in might save a turn there";
    return `it has arrived at ${destination(detail)}, ${more}`;
  }
  const kind = uses(method, "jumping")
    ? "jump point"
    : detail.tree_search
      ? "path"
      : open_cells === null
        ? "neighbour"
        : "state";
  const found = opened > 0 ? count(opened, kind) : "nothing new";
  const did = `it opened ${found}${improved > 0 ? ` and found a cheaper way to ${count(improved, "other")}` : ""}`;
  if (restarts === "waypoint") return `${did}. The way to ${destination(detail)} is now settled, so this leg is done`;
  if (restarts === "round") return `${did}. Nothing else lies within the bound, so this round is over`;
  if (restarts && uses(method, "beam")) return `${did}. The beam is empty, and ${destination(detail)} is cut off`;
  return restarts ? `${did}. That shows that ${destination(detail)} is cut off` : did;
}

const TIE_RULES: Record<Ties, string> = {
  newest: "the newest",
  oldest: "the oldest",
  "low-h": "the lowest h, and then the newest",
  "high-h": "the highest h, and then the newest",
  alphabetical: "the first in alphabetical order",
};

const MOST_NAMED = 4;

const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);

/** What a trace by hand would otherwise trip over. */
function asides({ tied, ties, picked, pruned, relaxations, open_cells, tree_search, dropped }: SearchDetail): string[] {
  const kind = tree_search ? "path" : open_cells === null ? cellWord() : "state";
  const [again, late] = [
    relaxations.filter(({ fate }) => fate === "reopened"),
    relaxations.filter(({ fate, was }) => fate === "too-late" && was === "closed"),
  ];
  const rule = picked ? "this one was chosen by hand" : ties && `a tie goes to ${inMapOrder(TIE_RULES[ties])}`;
  return [
    tied > 0 && rule && `It tied with ${count(tied, `other open ${kind}`)}, and ${rule}.`,
    again.length > 0 && `It found a cheaper way to ${listed(again.map(nodeText))}, closed before and now open again.`,
    late.length > 0 && `It found a cheaper way to ${listed(late.map(nodeText))}, but a closed ${kind} stays closed.`,
    dropped.length > 0 &&
      `That ends the level, and the beam has no room for ${dropped.length > MOST_NAMED ? count(dropped.length, cellWord()) : listed(dropped.map(nodeText))}.`,
    pruned.length > 0 && `Pruning hid ${listed(pruned.map(cellText))}, since another way there costs no more.`,
  ].filter((aside) => typeof aside === "string");
}

export function narrate(method: Method, report: Report, detail: SearchDetail): string {
  const { current } = detail;
  if (!current) return report.status === "running" ? beginning(method, detail) : "There was nothing to expand.";
  const result = report.status === "running" ? effect(method, current, detail) : ending(method, report, detail);
  const told = `${restart(detail)}Expanded ${nodeText(current)} because ${reason(method, current, detail)}; ${result}.`;
  return [told, ...asides(detail)].join(" ");
}
