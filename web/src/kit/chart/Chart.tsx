import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./chartLocale";
import uPlot from "uplot";
import { faded } from "../../render/color";
import { palette } from "../../render/palette";
import { compact } from "../format";
import { Legend } from "../Legend";
import { fitLabels } from "./chartLayout";

export interface Series {
  label: string;
  color: string;
  /** A `null` breaks the line, which passes over an `undefined`. */
  values: (number | null | undefined)[];
  /** With this, the series is a band from `values` up to `upper`. */
  upper?: (number | null | undefined)[];
  /** Whether the legend leaves it out. */
  unlisted?: boolean;
  look?: "bold" | "thin" | "dashed";
  dots?: boolean;
}

interface Props {
  label: string;
  x: number[];
  series: Series[];
  /** The ends of the horizontal axis; by default, those of the data. */
  range?: [number, number];
  /** Names for the positions on the horizontal axis, which then shows only those. */
  ticks?: string[];
  /** The ends of the vertical axis, for a quantity that has them. */
  limits?: [number, number];
  logarithmic?: boolean;
  /** Where to draw an upright line. What lies beyond it is dimmed. */
  marker?: number;
  onPick?(x: number): void;
  /** Shown beside the legend. */
  children?: ComponentChildren;
}

function drawMarker(plot: uPlot, marker: number): void {
  const { ctx: context, bbox: box } = plot;
  const x = Math.round(plot.valToPos(marker, "x", true));
  context.fillStyle = faded(palette.peek().card, 0.65);
  context.fillRect(x, box.top - 2, box.left + box.width - x + 2, box.height + 2);
  context.fillStyle = palette.peek().ink;
  context.fillRect(x, box.top, Math.round(devicePixelRatio), box.height);
}

const FONT = "11px Inter, sans-serif";
const LINE_HEIGHT = 13;

/** An axis with a name at each position, which grows taller where the names need several lines. */
function namedAxis(latest: { current: Props }): uPlot.Axis {
  const ruler = document.createElement("canvas").getContext("2d");
  if (ruler) ruler.font = FONT;
  const widthOf = (text: string): number => ruler?.measureText(text).width ?? 0;
  const linesIn = (labels: string[]): number =>
    labels.reduce((most, label) => Math.max(most, label.split("\n").length), 1);
  return {
    lineGap: LINE_HEIGHT / 11,
    splits: () => latest.current.x,
    values: (_plot, _splits, _axis, space, increment) =>
      fitLabels(latest.current.ticks ?? [], space / increment, widthOf),
    size: (_, labels) => 11 + LINE_HEIGHT * linesIn(labels ?? []),
  };
}

function options(latest: { current: Props }): uPlot.Options {
  const { series, ticks, limits, logarithmic } = latest.current;
  const { muted, rule } = palette.peek();
  const axis = { stroke: muted, font: FONT, ticks: { show: false }, gap: 4 };
  const [lines, bands]: [uPlot.Series[], uPlot.Band[]] = [[{}], []];
  for (const { color, upper, look, dots = false } of series) {
    const width = upper ? 0 : look === "bold" ? 2.25 : 1.25;
    lines.push({
      stroke: color,
      width,
      dash: look === "dashed" ? [6, 5] : [],
      points: { show: dots, fill: color, size: 6 },
    });
    if (!upper) continue;
    lines.push({ stroke: color, width, points: { show: false } });
    bands.push({ series: [lines.length - 1, lines.length - 2], fill: color });
  }
  const wholeSteps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((power) => [power, 2 * power, 5 * power]);
  return {
    width: 1,
    height: 1,
    padding: [8, 24, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
    scales: {
      x: { time: false, range: (_, low, high) => latest.current.range ?? [low, high] },
      y: { distr: logarithmic ? 3 : 1, ...(limits && { range: limits }) },
    },
    axes: [
      { ...axis, size: 24, grid: { show: false }, incrs: wholeSteps, ...(ticks && namedAxis(latest)) },
      {
        ...axis,
        size: 46,
        space: 26,
        grid: {
          stroke: rule,
          width: 1,
          filter: (_, splits) => splits.map((split) => (logarithmic && Math.log10(split) % 1 !== 0 ? null : split)),
        },
        values: (_, splits) => splits.map((split) => (split === null ? "" : compact(split))),
      },
    ],
    series: lines,
    bands,
    hooks: { draw: [(plot) => latest.current.marker !== undefined && drawMarker(plot, latest.current.marker)] },
  };
}

export function Chart(props: Props) {
  const [box, plot, latest] = [useRef<HTMLDivElement>(null), useRef<uPlot | null>(null), useRef(props)];
  latest.current = props;
  const design = JSON.stringify([
    palette.value.card,
    props.logarithmic,
    props.limits,
    !props.ticks,
    props.series.map(({ label, color }) => label + color),
  ]);
  useLayoutEffect(() => {
    if (!box.current) return;
    const made = new uPlot(options(latest), [[]], box.current);
    plot.current = made;
    const pick = (event: PointerEvent): void => {
      if (event.buttons === 1)
        latest.current.onPick?.(made.posToVal(event.clientX - made.over.getBoundingClientRect().left, "x"));
    };
    made.over.addEventListener("pointerdown", pick);
    made.over.addEventListener("pointermove", pick);
    const observer = new ResizeObserver(
      ([entry]) => entry && made.setSize({ width: entry.contentRect.width, height: entry.contentRect.height }),
    );
    observer.observe(box.current);
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [design]);
  useLayoutEffect(() => {
    plot.current?.setData([
      props.x,
      ...props.series.flatMap(({ values, upper }) => (upper ? [values, upper] : [values])),
    ]);
  });
  const keys = props.series
    .filter(({ unlisted }) => !unlisted)
    .map(
      ({ label, color, upper, look }) =>
        ({ label, color, look: upper ? "fill" : look === "dashed" ? "dashed" : "line" }) as const,
    );
  return (
    <>
      <div ref={box} class={props.onPick ? "chart pickable" : "chart"} role="img" aria-label={props.label} />
      <footer>
        <Legend keys={keys} />
        {props.children}
      </footer>
    </>
  );
}
