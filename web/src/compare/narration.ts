// One plain sentence on what a step of a search did, and why.
import type { Method, Node, Report, SearchDetail } from "../engine/types";
import { cellText, number } from "../ui/format";

function reason(method: Method, { g, h, backward }: Node, bound: number | null): string {
  const sum = `${number(g)} + ${number(h)} = ${number(g + h)}`;
  const side = backward ? "the goal's" : "the start's";
  switch (method) {
    case "dijkstra":
      return `it was the cheapest open cell, at ${number(g)}`;
    case "flow":
      return `it was the open cell cheapest to the goal, at ${number(g)}`;
    case "bfs":
      return "it had waited longest";
    case "greedy":
      return `it looked nearest to the goal, at ${number(h)}`;
    case "ida":
      return `it was the newest cell within this round's bound of ${number(bound ?? 0)} (${sum})`;
    case "bi-dijkstra":
      return `${side} side had the fewer open cells, and this was its cheapest, at ${number(g)}`;
    case "bi-astar":
      return `${side} side had the fewer open cells, and this was its most promising (${sum})`;
    default:
      return `no open cell had a lower cost plus estimate (${sum})`;
  }
}

const count = (many: number, noun: string): string => `${many} ${noun}${many === 1 ? "" : "s"}`;

export function narrate(
  method: Method,
  { status }: Report,
  { current, opened, improved, bound }: SearchDetail,
): string {
  if (!current) return "Nothing is expanded yet: the search begins with only its starting point open.";
  const took = `Expanded ${cellText(current.cell)} because ${reason(method, current, bound)}`;
  if (status === "no-route") return `${took}; now nothing is open, so there is no route.`;
  if (status === "gave-up") return `${took}; that used up the step budget.`;
  if (status === "found") {
    if (method === "flow") return `${took}; now every reachable cell knows its best move.`;
    return `${took}; ${method.startsWith("bi-") ? "the two sides have met, and no cheaper meeting is left" : "the route ends there"}.`;
  }
  const found =
    opened > 0 ? `opened ${count(opened, method === "jps" ? "jump point" : "neighbour")}` : "opened nothing new";
  return `${took}; it ${found}${improved > 0 ? ` and found a cheaper way to ${count(improved, "other")}` : ""}.`;
}
