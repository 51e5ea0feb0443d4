// What stands beside a map: its step in words, its code, and a search's open list or tree.

import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { settings } from "../document/document";
import { isSearch, METHODS, uses, usesHeuristic } from "../engine/methods";
import type { Method, Report, SearchDetail } from "../engine/types";
import { reworded } from "../graph/names";
import { number, openLabel } from "../kit/format";
import { useKeys } from "../kit/keys";
import { Tabs } from "../kit/Tabs";
import { palette } from "../render/palette";
import { layout } from "../runs/paneLayout";
import { playing } from "../runs/playback";
import { type PaneSide, runs } from "../runs/runs";
import { type CodeLine, type LineName, listingOf } from "./listings";
import { OpenList } from "./OpenList";
import { SearchTree } from "./SearchTree";
import { momentOf, placeIn, stepLine } from "./stepping";
import "./code.css";

interface Props {
  side: PaneSide;
  narrate(method: Method, report: Report, detail: SearchDetail): string;
}

function Listing({ lines, lit }: { lines: CodeLine[]; lit: LineName | undefined }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, line] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    if (!box || !line) return;
    // It is also called at once.
    const observer = new ResizeObserver(() => {
      box.scrollTop = line.offsetTop + (line.offsetHeight - box.clientHeight) / 2;
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [lit]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol ref={list} class="listing" aria-label="Pseudocode" tabIndex={0}>
      {lines.map(([name, depth, text]) => (
        <li key={name} aria-current={name === lit ? "step" : undefined} style={{ "--depth": depth }}>
          {reworded(text)}
        </li>
      ))}
    </ol>
  );
}

function CodeCard({ side, narrate }: Props) {
  const [frame, pane] = [runs[side].frame.value, settings.value[side]];
  const { subSteps = [], lit = 0, marked = false } = frame ? placeIn(side, frame) : {};
  const search = frame?.report.detail.kind === "search" ? frame.report.detail : null;
  const whole = frame && search && !marked ? narrate(pane.method, frame.report, search) : null;
  return (
    <section class="card code" aria-label={`Code, ${side}`}>
      <header>
        <h2>
          Code <small>{marked ? `${lit + 1} of ${subSteps.length} in this step` : METHODS[pane.method].name}</small>
        </h2>
        <div class="pager">
          <button type="button" title="K" data-repeats onClick={() => stepLine(-1, [side])}>
            Line back
          </button>
          <button type="button" title="J" data-repeats onClick={() => stepLine(1, [side])}>
            Next line
          </button>
        </div>
      </header>
      <p class="narration" aria-live={playing.value ? "off" : "polite"}>
        {whole ?? subSteps[lit]?.text}
      </p>
      <Listing lines={listingOf(pane, search?.reopened != null)} lit={subSteps[lit]?.line} />
    </section>
  );
}

const SIGHTS = { list: "Open list", tree: "Search tree" };

export function FrontierCard({ side }: { side: PaneSide }) {
  const [run, { method }, sight] = [runs[side], settings.value[side], useSignal<keyof typeof SIGHTS>("list")];
  useEffect(() => {
    run.refocus({ tree: sight.value === "tree" });
    return () => run.refocus({ tree: false });
  }, [run, sight.value]);
  const { frame, cell = null } = run.shown.value ?? {};
  const detail = frame?.report.detail.kind === "search" ? frame.report.detail : null;
  const oneSide = uses(method, "bidirectional") && sight.value === "list" ? "; listed is the side that moves next" : "";
  return (
    <section
      class="card frontier"
      aria-label={`Open list and tree, ${side}`}
      style={{ "--own": palette.value[method], "--open": palette.value.open, "--concerned": palette.value.paper }}
    >
      <header>
        <Tabs names={SIGHTS} chosen={sight.value} choose={(name) => (sight.value = name)} />
        <small>{detail && `${number(detail.open)} ${openLabel(detail)}${oneSide}`}</small>
      </header>
      {detail && sight.value === "list" && (
        <OpenList run={run} detail={detail} concerned={cell} informed={usesHeuristic(method)} />
      )}
      {detail?.tree && sight.value === "tree" && (
        <SearchTree
          label={`Search tree, ${side}`}
          nodes={detail.tree}
          current={detail.current}
          concerned={cell}
          value={uses(method, "greedy") ? "h" : usesHeuristic(method) ? "f" : "g"}
        />
      )}
      {detail && !detail.tree && sight.value === "tree" && !run.busy.value && (
        <p class="remark">
          {reworded("This search has reached too many cells to draw. Go back, or try a smaller map.")}
        </p>
      )}
    </section>
  );
}

export function CodeCards({ side, narrate }: Props) {
  useLayoutEffect(() => {
    runs[side].setRewind((frame) => momentOf(side, frame));
    return () => {
      runs[side].setRewind(null);
    };
  }, [side]);
  useKeys({ j: () => stepLine(1), k: () => stepLine(-1) });
  return (
    <>
      <CodeCard side={side} narrate={narrate} />
      {layout.value.only && isSearch(settings.value[side].method) && <FrontierCard side={side} />}
    </>
  );
}
