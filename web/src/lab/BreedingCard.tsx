import { isBaseline, mutationName, supports, unitOf } from "../engine/methods";
import { runsAs, wasElite } from "../engine/operators";
import type { Gene, Lab, Pane } from "../engine/types";
import { isGraph, nameOf } from "../graph/names";
import { cellText, noun } from "../kit/format";
import { palette } from "../render/palette";
import { seek } from "../runs/playback";
import { setHighlighted } from "../ui/pointedCells";
import { crossingText, cutsOf } from "./crossing";
import { GenePager } from "./GenePager";
import { choose, type LabProps } from "./RankingCard";

const ARROWS = ["→", "↓", "←", "↑", "↘", "↙", "↖", "↗"];
/** A move through a portal has no direction. */
const PORTAL = "◎";

function GeneBox({ gene, bits, cut }: { gene: Gene | null; bits: boolean; cut: boolean }) {
  if (!gene) return <li class="gene none" />;
  const { direction, from, to, effect, source } = gene;
  const light = (on: boolean) => (): void => setHighlighted(on && effect !== "unused" ? to : null);
  const title =
    effect === "unused"
      ? "After arriving"
      : `${effect === "invalid" ? "Invalid: " : ""}${cellText(from)} to ${cellText(to)}`;
  return (
    <li
      class={`gene ${source} ${effect}${cut ? " cut" : ""}`}
      title={title}
      onPointerEnter={light(true)}
      onPointerLeave={light(false)}
    >
      {nameOf(to) === undefined ? (ARROWS[direction] ?? PORTAL) : <span class="name">{nameOf(to)}</span>}
      {bits && <small>{direction.toString(2).padStart(2, "0")}</small>}
    </li>
  );
}

function story({ chosen: { origin }, mutations }: Lab, pane: Pane): string {
  const method = runsAs(pane);
  if (isBaseline(method) && origin.kind === "founder") return "A random walk, made from nothing.";
  if (isBaseline(method) && origin.kind === "elite")
    return `It was #${origin.parent + 1} a step ago, and no try took its place.`;
  if (origin.kind === "founder") return "A founder: it belongs to the first population, and has no parents.";
  if (origin.kind === "elite")
    return `${wasElite(pane, origin.parent) ? "An elite" : "A survivor"}: it was #${origin.parent + 1} a generation ago, and passed on unchanged.`;
  const crossing = isBaseline(method)
    ? "A is the route of a step ago."
    : origin.cut
      ? crossingText(origin.cut)
      : "A copy of A, with no crossing.";
  const listed = mutations
    .slice(0, 5)
    .map((place) => place + 1)
    .join(", ");
  const more = mutations.length > 5 ? ` and ${mutations.length - 5} more` : "";
  const [made, none] =
    mutationName(method) === "Mutation"
      ? ["Mutated", "No mutation."]
      : [isBaseline(method) ? "Changed by its tries" : `From ${mutationName(method).toLowerCase()}`, "No move is new."];
  return `${crossing} ${listed ? `${made}: ${noun(mutations.length, "move")} ${listed}${more}.` : none}`;
}

export function BreedingCard({ run, lab, generation, pane }: LabProps & { pane: Pane }) {
  const method = runsAs(pane);
  const [bits, unit] = [supports(method, "bits"), unitOf(method).toLowerCase()];
  const { chosen, strips, first_gene: first, genes } = lab;
  const { origin } = chosen;
  const parents = origin.kind === "child" ? origin.parents : origin.kind === "elite" ? [origin.parent] : [];
  const cuts = cutsOf(origin.kind === "child" ? origin.cut : null);
  const shown = strips[0]?.length ?? 0;
  // Names need the room that empty places would take.
  const drawn = isGraph.value ? Math.max(...strips.map((strip) => strip.findLastIndex(Boolean))) + 1 : undefined;
  const follow = (rank: number): void => {
    seek(run, generation - 1);
    choose(run, rank);
  };
  const { firstParent, secondParent, goal } = palette.value;
  return (
    <section
      class="card"
      aria-label="Making"
      style={{ "--first": firstParent, "--second": secondParent, "--mutation": goal }}
    >
      <header>
        <h2>
          How {chosen.rank || chosen.standing ? `#${chosen.rank + 1}` : "the best"} was made{" "}
          <small>
            {unit} {generation}
          </small>
        </h2>
        <GenePager first={first} shown={shown} genes={genes} goTo={(first_gene) => run.refocus({ first_gene })} />
      </header>
      {strips.map((strip, row) => {
        const parent = row < strips.length - 1 ? parents[row] : undefined;
        const name = parent === undefined ? `#${chosen.rank + 1}` : `Parent ${"AB"[row]}`;
        return (
          <div key={name} class="strip">
            <button
              type="button"
              class="link"
              title={
                parent === undefined ? "Draw it on the map" : `Follow #${parent + 1} back to ${unit} ${generation - 1}`
              }
              onClick={() => (parent === undefined ? choose(run, chosen.rank) : follow(parent))}
            >
              {name}
            </button>
            <ol aria-label={`Genes of ${name}`}>
              {strip.slice(0, drawn).map((gene, offset) => (
                <GeneBox
                  key={first + offset}
                  gene={gene}
                  bits={bits && parent === undefined}
                  cut={cuts.includes(first + offset)}
                />
              ))}
            </ol>
          </div>
        );
      })}
      <p class="remark">
        {story(lab, pane)} {bits && "Struck-out moves are invalid."}
      </p>
    </section>
  );
}
