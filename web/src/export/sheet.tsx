// The panes as one SVG picture, with their titles, legends and figures.
import { render } from "preact";
import { camera, type Placement, place, type Size } from "../canvas/camera";
import { palette } from "../canvas/palette";
import type { Key } from "../canvas/scene";
import { map, settings } from "../state/document";
import { number } from "../ui/format";
import { MapSvg, paint } from "./MapSvg";
import { type ShownPane, shownPanes } from "./panes";

export interface Sheet extends Size {
  svg: string;
}

const [MARGIN, LINE, NARROWEST, LONGEST_SIDE] = [18, 19, 480, 600];
/** Kept for the words under a map, whatever they take, so that an animation's frames are of one size. */
const CAPTION_LINES = 4;
/** Wide enough for the letters of any usual font at 12 pixels. */
const LETTER = 6.6;

/** The part of the map that a pane shows, at one size whatever the screen's. */
function placementOf({ stage }: ShownPane): Placement {
  const seen = place(camera.peek(), map.peek(), { width: stage.clientWidth, height: stage.clientHeight }, 1);
  const [width, height] = [
    Math.min(seen.width, map.peek().width * seen.scale),
    Math.min(seen.height, map.peek().height * seen.scale),
  ];
  const by = LONGEST_SIDE / Math.max(width, height);
  const [left, top] = [Math.min(seen.left, 0) * by, Math.min(seen.top, 0) * by];
  return { left, top, width: Math.ceil(width * by), height: Math.ceil(height * by), scale: seen.scale * by, ratio: 1 };
}

/** Lays out legend keys and figures in lines. */
function Caption({ pane: { summary }, width }: { pane: ShownPane; width: number }) {
  let [x, y] = [0, 0];
  const flow = (text: string, key?: Key) => {
    const room = text.length * LETTER + (key ? 26 : 12);
    if (x + room > width && x > 0) [x, y] = [0, y + LINE];
    x += room;
    const height = key?.look === "line" || key?.look === "dashed" ? 3 : 10;
    return (
      <g transform={`translate(${x - room} ${y})`}>
        {key && (
          <rect
            y={-4 - height / 2}
            width={10}
            height={height}
            rx={2}
            {...paint("fill", key.look === "ring" ? undefined : key.color)}
            {...paint("stroke", key.look === "ring" ? key.color : undefined)}
            stroke-width={2}
          />
        )}
        <text x={key ? 15 : 0} font-size={12} font-weight={key ? 400 : 600}>
          {text}
        </text>
      </g>
    );
  };
  const figures = summary.peek().figures.map((figure) => flow(figure.join(" ")));
  [x, y] = [0, y + LINE];
  return (
    <>
      {figures}
      {summary.peek().keys.map((key) => flow(key.label, key))}
    </>
  );
}

export function drawSheet(): Sheet {
  const [panes, colors] = [shownPanes(), palette.peek()];
  // XML has no way to write control characters.
  const title = settings.peek().title.replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  const placed = panes.map((pane) => ({ pane, at: placementOf(pane) }));
  const column = Math.max(NARROWEST, ...placed.map(({ at }) => at.width));
  const [top, mapHeight] = [MARGIN + (title ? 34 : 0), Math.max(...placed.map(({ at }) => at.height))];
  const [width, height] = [
    MARGIN + panes.length * (column + MARGIN),
    top + 24 + mapHeight + CAPTION_LINES * LINE + MARGIN,
  ];

  const holder = document.createElement("div");
  render(
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="Inter, Helvetica, Arial, sans-serif"
      fill={colors.ink}
    >
      <title>{title || "Trilha"}</title>
      <rect width={width} height={height} fill={colors.card} />
      {title && (
        <text x={MARGIN} y={MARGIN + 16} font-size={Math.min(20, (1.6 * width) / title.length)} font-weight={700}>
          {title}
        </text>
      )}
      {placed.map(({ pane, at }, index) => {
        const [scene, report] = [pane.scene.peek(), pane.run.frame.peek()?.report];
        // A chase's runners are drawn as they move, and belong where they come to rest.
        const resting = pane.animation.peek()?.(Number.MAX_SAFE_INTEGER).shapes ?? [];
        return (
          <g key={pane.run.side} transform={`translate(${MARGIN + index * (column + MARGIN)} ${top})`}>
            <text y={14} font-size={15} font-weight={700}>
              {pane.title}
            </text>
            <text x={column} y={14} font-size={12} text-anchor="end" fill={colors.muted}>
              {report && `${pane.unit} ${number(report.step)} of ${number(report.length)}`}
            </text>
            <MapSvg scene={{ ...scene, shapes: [...scene.shapes, ...resting] }} at={at} x={0} y={24} />
            <g transform={`translate(0 ${24 + mapHeight + LINE})`}>
              <Caption pane={pane} width={column} />
            </g>
          </g>
        );
      })}
    </svg>,
    holder,
  );
  const svg = new XMLSerializer().serializeToString(holder.firstChild ?? holder);
  render(null, holder);
  return { svg, width, height };
}
