// Why an answer is right or wrong, in the search's own numbers. A wrong one's reason does not name the right cell.

import { isOpen, onMap, sameCell } from "../document/cells";
import { isTreeSearch, METHODS, supports, uses } from "../engine/methods";
import type { Cell, MapData, Method, Node, Pane, PriorityKind, SearchDetail, Ties } from "../engine/types";
import { cellWord, inMapOrder, isGraph } from "../graph/names";
import { cellText, count, HEADINGS, number } from "../kit/format";

/** What each kind of priority is called in a figure, and in the rule. */
const NAMES = {
  f: ["f", "f = g + h"],
  g: ["g", "g"],
  h: ["h", "h"],
  balanced: ["priority", "priority, which is g + (h − h back to its own end) / 2"],
} as const;

type Priority = keyof typeof NAMES;

const priorityOf = (method: Method): PriorityKind => METHODS[method].priority ?? "f";

const TIES: Record<Ties, string> = {
  newest: "the one that entered the open list last",
  oldest: "the one that entered the open list first",
  "low-h": "the one with the lowest h",
  "high-h": "the one with the highest h",
  alphabetical: "the first in alphabetical order",
};

const tieRule = ({ method, search }: Pane): string =>
  inMapOrder(TIES[supports(method, "ties") ? search.ties : "newest"]);

/** What the student is to look for. */
export function ruleOf(pane: Pane, moves: number, fixed: boolean): string {
  const priority = priorityOf(pane.method);
  const order = (pane.search.order.length > 0 ? pane.search.order : Object.keys(HEADINGS).slice(0, moves)).join(", ");
  const entering = isGraph.value ? "come in alphabetical order" : `enter in the order ${order}, and north is up`;
  const again = isTreeSearch(pane) ? " With no closed set, a cell can open again." : "";
  const neighbours = supports(pane.method, "order") ? ` Neighbours ${entering}.` : "";
  if (priority === "stack") return `It takes the newest open cell, on top of its stack.${neighbours}${again}`;
  if (priority === "queue") return `It takes the open cell that has waited longest.${neighbours}${again}`;
  const side = pane.method.startsWith("bi-")
    ? ", on the side with fewer open cells"
    : uses(pane.method, "beam")
      ? ", one level at a time"
      : "";
  const ties = fixed
    ? `Of cells that tie, it takes ${tieRule(pane)}.${neighbours}`
    : "Of cells that tie, any is right.";
  return `It takes the open cell with the lowest ${NAMES[priority][1]}${side}. ${ties}${again}`;
}

function figures(priority: Priority, node: Node, write: (value: number) => string = number): string {
  const sum = priority === "f" ? `${write(node.g)} + ${write(node.h)} = ` : "";
  return `${NAMES[priority][0]} = ${sum}${write(node.priority)}`;
}

export function whyRight(pane: Pane, node: Node, { candidates }: SearchDetail, fixed: boolean): string {
  const [priority, name] = [priorityOf(pane.method), cellText(node.cell)];
  if (priority === "stack") return `${name} was on top of the stack, at g = ${number(node.g)}.`;
  if (priority === "queue") return `${name} had waited longest, at g = ${number(node.g)}.`;
  const others = new Set(candidates.map(({ cell }) => String(cell))).size - 1;
  const tie = `It tied with ${count(others, "other")}, and ${fixed ? `the rule takes ${tieRule(pane)}` : "any would do"}.`;
  return `${name} had ${figures(priority, node)}${others > 0 ? `. ${tie}` : `, the lowest${node.level === null ? "" : " left in its level"}.`}`;
}

function whyNotOpen(map: MapData, cell: Cell, { inspected, ...sizes }: SearchDetail): string {
  const open = sizes.open_cells ?? sizes.open;
  if (!onMap(map, cell)) return "is off the map";
  if (!isOpen(map, cell)) return "is a wall";
  if (sizes.tree_search)
    return `has no open path: ${inspected ? `the last was expanded with g = ${number(inspected.g)}` : "the search has not reached it"}`;
  const choice =
    open === 1 ? `Only 1 ${cellWord()} is open` : `The next is one of the ${number(open)} open ${cellWord()}s`;
  return inspected
    ? `is closed: it was expanded already, with g = ${number(inspected.g)}. ${choice}`
    : `is not open: the search has not reached it${sizes.candidates[0]?.level ? " or has dropped it" : ""}, so it has no g. ${choice}`;
}

export function whyWrong(pane: Pane, map: MapData, cell: Cell, detail: SearchDetail): string {
  const [priority, name, [best]] = [priorityOf(pane.method), cellText(cell), detail.candidates];
  const tied = detail.candidates.find((other) => sameCell(other.cell, cell));
  const node = tied ?? detail.inspected;
  if (!node || node.closed || !best) return `${name} ${whyNotOpen(map, cell, detail)}.`;
  if (priority === "stack")
    return `${name} is open, at g = ${number(node.g)}, but a newer ${cellWord()}, at g = ${number(best.g)}, is on top of the stack.`;
  if (priority === "queue")
    return `${name} is open, at g = ${number(node.g)}, but another ${cellWord()}, at g = ${number(best.g)}, has waited longer.`;
  if (node.level !== best.level) return `${name} is open in the next level, and this level is not done.`;
  if (node.backward !== best.backward)
    return `${name} is open on the ${node.backward ? "goal" : "start"}'s side, but it is the other side's turn, whose best has ${figures(priority, best)}.`;
  const [own, least] = [node.priority, best.priority];
  if (tied || Math.abs(own - least) <= 1e-9 * Math.abs(least)) {
    const byH = supports(pane.method, "ties") && pane.search.ties.endsWith("-h");
    const how = !byH
      ? "and this is not it"
      : node.h === best.h
        ? `and of those with h = ${number(best.h)} the newest`
        : `which has h = ${number(best.h)} against this one's ${number(node.h)}`;
    return `${name} ties at ${figures(priority, node)}, but the rule takes ${tieRule(pane)}, ${how}.`;
  }
  // Two figures that differ must not be written alike.
  const write = number(own) === number(least) ? (value: number) => String(Number(value.toPrecision(11))) : number;
  return `${name} has ${figures(priority, node, write)}, but another open ${cellWord()} has ${NAMES[priority][0]} = ${write(least)}.`;
}
