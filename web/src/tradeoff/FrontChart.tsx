import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TradeoffDetail } from "../engine/types";
import { compact } from "../kit/format";
import { ticksFor } from "./axes";
import "./tradeoff.css";

type Point = [number, number];
const MARGIN = { left: 54, right: 14, top: 10, bottom: 34 };
/** How near a dot the pointer must be, in pixels. */
const REACH = 24;
const MOST_DOTS = 600;

interface Props {
  detail: TradeoffDetail;
  objective: string;
  pointed: number | null;
  onPoint(place: number | null): void;
  onChoose(place: number): void;
}

export function FrontChart({ detail: { points, front, exact, shown }, objective, pointed, onPoint, onChoose }: Props) {
  const [box, size] = [useRef<HTMLDivElement>(null), useSignal<Point>([300, 200])];
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = [entry.contentRect.width, entry.contentRect.height];
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const [[width, height], all] = [size.value, [...points, ...(exact ?? [])]];
  const [across, up] = [ticksFor(all.map((point) => point[0])), ticksFor(all.map((point) => point[1]))];
  const share = (value: number, ticks: number[]): number =>
    (value - (ticks[0] ?? 0)) / ((ticks.at(-1) ?? 1) - (ticks[0] ?? 0));
  const x = (cost: number): number => MARGIN.left + share(cost, across) * (width - MARGIN.left - MARGIN.right);
  const y = (value: number): number =>
    height - MARGIN.bottom - share(value, up) * (height - MARGIN.top - MARGIN.bottom);
  const stairs = (steps: Point[]): string =>
    steps.map(([cost, value], place) => (place ? `H${x(cost)}V${y(value)}` : `M${x(cost)} ${y(value)}`)).join("");

  // The front is drawn last, from the cheapest, so that its dots keep their identity and glide.
  const others = [...points.keys()].filter((place) => !front.includes(place)).slice(0, MOST_DOTS);
  const drawn = [...others, ...front.filter((_, order) => order % Math.ceil(front.length / MOST_DOTS) === 0)];
  const nearest = ({ clientX, clientY }: MouseEvent): number | null => {
    const { left = 0, top = 0 } = box.current?.getBoundingClientRect() ?? {};
    const gap = (place: number): number =>
      Math.hypot(left + x(points[place]?.[0] ?? 0) - clientX, top + y(points[place]?.[1] ?? 0) - clientY);
    return drawn.reduce<number | null>(
      (best, place) => (gap(place) <= (best === null ? REACH : gap(best)) ? place : best),
      null,
    );
  };
  const dot = (place: number, look: string, key: string | number) => {
    const point = points[place];
    return (
      point && (
        <circle
          key={key}
          class={look}
          style={{ transform: `translate(${x(point[0])}px, ${y(point[1])}px)` }}
          r={look === "ring" ? 8 : 3.5}
        />
      )
    );
  };
  return (
    <div
      ref={box}
      class="chart front"
      onPointerMove={(event) => onPoint(nearest(event))}
      onPointerLeave={() => onPoint(null)}
      onPointerUp={(event) => {
        const place = nearest(event);
        if (place !== null) onChoose(place);
      }}
    >
      <svg width={width} height={height} role="img" aria-label={`Cost against ${objective}`}>
        {up.map((tick) => (
          <g key={tick}>
            <path class="rule" d={`M${MARGIN.left} ${y(tick)}H${width - MARGIN.right}`} />
            <text x={MARGIN.left - 6} y={y(tick) + 4} text-anchor="end">
              {compact(tick)}
            </text>
          </g>
        ))}
        {across.map((tick) => (
          <text key={tick} x={x(tick)} y={height - MARGIN.bottom + 16}>
            {compact(tick)}
          </text>
        ))}
        <text x={(width + MARGIN.left) / 2} y={height - 3}>
          Cost
        </text>
        <text transform={`translate(11 ${(height - MARGIN.bottom) / 2}) rotate(-90)`}>
          {objective.length > 24 ? "objective" : objective}
        </text>
        {exact && <path class="exact" d={stairs(exact)} />}
        {drawn.map((place, order) =>
          order < others.length ? dot(place, "behind", order) : dot(place, "ahead", `front ${order - others.length}`),
        )}
        {shown !== null && dot(shown, "ring", "shown")}
        {pointed !== null && dot(pointed, "pointed", "pointed")}
      </svg>
    </div>
  );
}
