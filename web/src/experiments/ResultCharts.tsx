import { useEffect, useRef } from "preact/hooks";
import { routeStroke } from "../canvas/picture";
import { METHODS } from "../engine/methods";
import type { Cell, Row, Table } from "../engine/types";
import { Chart, type Series } from "../kit/chart/Chart";
import { distinctColor } from "../kit/chart/chartLayout";
import { Legend } from "../kit/Legend";
import { lazy } from "../kit/lazy";
import { drawingOf } from "../render/backgroundRenderer";
import { dark, palette } from "../render/palette";
import { place } from "../render/placement";
import { Renderer } from "../render/renderer";
import { goalMark, startMark } from "../render/scene";
import { WHOLE_MAP } from "../ui/camera";
import { Bars } from "./Bars";
import { outdated, type Results } from "./runner";

interface Measured {
  title: string;
  key: "success" | "cost" | "gap" | "milliseconds";
  scale: number;
  limits?: [number, number];
}

const MEASURES: Measured[] = [
  { title: "Success, %", key: "success", scale: 100, limits: [0, 100] },
  { title: "Cost, over the successes", key: "cost", scale: 1 },
  { title: "Over the optimum, %", key: "gap", scale: 100 },
  { title: "Time, ms", key: "milliseconds", scale: 1 },
];

const MOST_LINES = 7;

function Measure({
  table: { rows, axis },
  measure: { title, key, scale, limits },
}: {
  table: Table;
  measure: Measured;
}) {
  const labels = [...new Set(rows.map((row) => row.label_title))];
  const names = [...new Set(rows.map((row) => row.series_title))];
  const oneEach = new Set(rows.map(({ method }) => method)).size === names.length;
  const series = names.flatMap((name, index): Series[] => {
    const own = labels.map((label) => rows.find((row) => row.label_title === label && row.series_title === name));
    const color = oneEach
      ? palette.value[own.find(Boolean)?.method ?? "ink"]
      : distinctColor(index, names.length, dark.value);
    const values = (value: (row: Row) => number | null | undefined) =>
      own.map((row) => {
        const found = row && value(row);
        // A logarithmic axis has no place for a time too short to measure.
        return found == null || (key === "milliseconds" && found <= 0) ? null : found * scale;
      });
    const published = values((row) => (key === "gap" ? null : row.published[key]));
    const ours: Series = { label: name, color, look: "bold", dots: true, values: values((row) => row[key]?.mean) };
    const theirs: Series = {
      label: `${name}, as published`,
      color,
      look: "dashed",
      dots: labels.length < 2,
      values: published,
    };
    return published.some((value) => value !== null) ? [ours, theirs] : [ours];
  });
  return (
    <section class="card" aria-label={title}>
      <h2>
        {title} <small>{axis && `by ${axis.toLowerCase()}`}</small>
      </h2>
      {names.length > MOST_LINES ? (
        <Bars rows={rows} labels={labels} names={names} value={(row) => row[key] && row[key].mean * scale} />
      ) : (
        <Chart
          label={title}
          x={labels.map((_, index) => index)}
          range={[-0.4, labels.length - 0.6]}
          ticks={labels}
          series={series}
          limits={limits}
          logarithmic={key === "milliseconds"}
        />
      )}
    </section>
  );
}

function Overlay({ scenario: { map, settings }, frames }: NonNullable<Results["overlay"]>) {
  const [canvas, colors] = [useRef<HTMLCanvasElement>(null), palette.value];
  const methods = [settings.left.method, settings.right.method];
  useEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const routes = frames.flatMap(({ picture }, index) =>
      picture.lines
        .filter(({ role }) => role === "route")
        .map(({ cells }) => ({
          ...routeStroke(cells, colors[methods[index] ?? "ink"], colors),
          shift: index ? ([0.14, 0.14] as Cell) : ([-0.14, -0.14] as Cell),
        })),
    );
    const scene = {
      map,
      colors,
      rasters: [],
      shapes: [...routes, startMark(settings.start, colors), goalMark(settings.goal, colors)],
    };
    const at = place(WHOLE_MAP, map, context.canvas, 2);
    new Renderer().render(context, drawingOf(scene, at), at);
  }, [frames, colors]);
  return (
    <section class="card" aria-label="Both routes">
      <h2>
        Both routes <small>the first run</small>
      </h2>
      <canvas
        ref={canvas}
        width={640}
        height={640}
        style={{ width: "min(100%, 320px)", alignSelf: "center" }}
        aria-label="Both routes on the map"
      />
      <Legend keys={methods.map((method) => ({ label: METHODS[method].name, color: colors[method], look: "line" }))} />
    </section>
  );
}

const Curves = lazy(async () => (await import("./Curves")).Curves);

export function ResultCharts(results: Results) {
  const { table, overlay } = results;
  return (
    <div class={outdated.value ? "charts outdated" : "charts"}>
      {overlay && <Overlay {...overlay} />}
      {table.rows.some(({ curve }) => curve.length > 1) && <Curves key={table.title} {...results} />}
      {MEASURES.filter(({ key }) => table.rows.some((row) => row[key])).map((measure) => (
        <Measure
          key={table.title + measure.key}
          table={table}
          measure={{ ...measure, title: measure.title.replace("Cost", table.measure) }}
        />
      ))}
    </div>
  );
}
