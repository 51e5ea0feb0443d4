import { cellsOf } from "../document/cells";
import { settings } from "../document/document";
import { METHODS } from "../engine/methods";
import type { Cell } from "../engine/types";
import { copy } from "../kit/clipboard";
import { number } from "../kit/format";
import { Legend } from "../kit/Legend";
import { choose } from "../lab/RankingCard";
import { faded } from "../render/color";
import { palette } from "../render/palette";
import type { Key } from "../render/scene";
import { type PaneSide, runs } from "../runs/runs";
import { notify, showError } from "../ui/notices";
import { FrontChart } from "./FrontChart";
import { objectiveText } from "./objectives";

const CODE = {
  TypeScript: (route: Cell[]) =>
    `const route: [number, number][] = [${route.map(([x, y]) => `[${x}, ${y}]`).join(", ")}];\n`,
  Rust: (route: Cell[]) =>
    `let route = [${route.map(([x, y]) => `(${x}, ${y})`).join(", ")}].map(trilha_core::Cell::from);\n`,
};

export function FrontCard({ side }: { side: PaneSide }) {
  const [run, { method, tradeoff }, colors] = [runs[side], settings.value[side], palette.value];
  const frame = run.frame.value;
  if (frame?.report.detail.kind !== "tradeoff" || frame.report.status === "no-route") return null;
  const [detail, own] = [frame.report.detail, colors[method]];
  const { points, front, shown, exact, lab } = detail;
  const [objective, point] = [objectiveText(tradeoff.objective), shown === null ? undefined : points[shown]];
  // A route behind the front has no place on the slider, which then rests at the nearest in cost.
  const place = Math.max(
    front.findLastIndex((other) => (points[other]?.[0] ?? 0) <= (point?.[0] ?? 0)),
    0,
  );
  const route = frame.picture.lines.find(({ role }) => role === "route");
  const keys: Key[] = [
    { label: "Front", color: own, look: "dot" },
    ...(lab ? [{ label: "Behind it", color: faded(own, 0.3), look: "dot" } as const] : []),
    { label: "Chosen", color: own, look: "ring" },
    ...(exact ? [{ label: "Exact front", color: colors.astar, look: "dashed" } as const] : []),
  ];
  const copyAs = async (language: keyof typeof CODE): Promise<void> => {
    if (await copy(CODE[language](cellsOf(route?.cells ?? [])))) notify(`Copied the chosen route as ${language}.`);
    else showError("the browser refused the clipboard; Export, then Routes, saves the route as a file");
  };
  return (
    <section class="card" aria-label={`Trade-offs, ${side}`} style={{ "--own": own, "--exact": colors.astar }}>
      <h2>
        Trade-offs <small>{METHODS[method].name}; point at a dot to see its route</small>
      </h2>
      <FrontChart
        detail={detail}
        objective={objective}
        pointed={run.focus.value.pointed ?? null}
        onPoint={(pointed) => run.refocus({ pointed })}
        onChoose={(chosen) => choose(run, chosen)}
      />
      <div class="timeline">
        <span>Quickest</span>
        <input
          type="range"
          aria-label="Trade-off"
          aria-valuetext={point && `Cost ${number(point[0])}, ${objective} ${number(point[1])}`}
          max={Math.max(front.length - 1, 0)}
          value={place}
          disabled={front.length < 2}
          style={{ "--done": `${(100 * place) / Math.max(front.length - 1, 1)}%` }}
          onInput={({ currentTarget }) => choose(run, front[currentTarget.valueAsNumber] ?? null)}
        />
        <span>
          {objective.includes("exposure")
            ? "Stealthiest"
            : objective === "turns"
              ? "Straightest"
              : objective === "climb"
                ? "Flattest"
                : "Least"}
        </span>
      </div>
      <footer>
        <Legend keys={keys} />
        <span class="hint">
          Copy the route as
          {(["TypeScript", "Rust"] as const).map((language) => (
            <button key={language} type="button" class="link" disabled={!point} onClick={() => copyAs(language)}>
              {language}
            </button>
          ))}
        </span>
      </footer>
    </section>
  );
}
