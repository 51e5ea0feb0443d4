// The panes as one SVG picture, with their titles, figures, legends and remarks.

import { render } from "preact";
import { isNumbered } from "../canvas/rulers";
import { clamp } from "../document/cells";
import { map, settings } from "../document/document";
import { extentOf } from "../document/geometry";
import { number } from "../kit/format";
import { type ShownPane, shownPanes } from "../kit/panes";
import { palette } from "../render/palette";
import { type Placement, place, type Size } from "../render/placement";
import { camera } from "../ui/camera";
import { Caption, LINE, layOut } from "./Caption";
import { MapSvg } from "./MapSvg";
import { Rulers } from "./Rulers";

export interface Sheet extends Size {
  svg: string;
}

const [MARGIN, NARROWEST, LONGEST_SIDE, RULER] = [18, 480, 600, 12];

/** The part of the map that a pane shows, at one size whatever the screen's. */
function placementOf({ stage }: ShownPane): Placement {
  const { clientWidth, clientHeight } = stage.querySelector("canvas") ?? stage;
  const seen = place(camera.peek(), map.peek(), { width: clientWidth, height: clientHeight }, 1);
  const drawn = extentOf(map.peek());
  const [width, height] = [
    Math.min(seen.width, drawn.width * seen.scale),
    Math.min(seen.height, drawn.height * seen.scale),
  ];
  const by = LONGEST_SIDE / Math.max(width, height);
  const [left, top] = [Math.min(seen.left, -drawn.x * seen.scale) * by, Math.min(seen.top, -drawn.y * seen.scale) * by];
  return { left, top, width: Math.ceil(width * by), height: Math.ceil(height * by), scale: seen.scale * by, ratio: 1 };
}

/** The panes on screen, and the part of the map that each shows. */
export const placePanes = (): { pane: ShownPane; at: Placement }[] =>
  shownPanes().map((pane) => ({ pane, at: placementOf(pane) }));

/**
 * With `captionLines`, that much room is kept for the words under the maps, whatever they take. With `time`, in
 * ticks, units are drawn where they then are within the tick on screen.
 */
export function drawSheet(placed = placePanes(), captionLines?: number, time = Infinity): Sheet {
  const [panes, colors] = [placed.map(({ pane }) => pane), palette.peek()];
  const { title } = settings.peek();
  const column = Math.max(NARROWEST, ...placed.map(({ at }) => at.width));
  const [top, mapHeight] = [MARGIN + (title ? 34 : 0), Math.max(...placed.map(({ at }) => at.height))];
  const heading = panes.some(({ subtitle }) => subtitle) ? 24 + LINE : 24;
  const mapTop = heading + (isNumbered(map.peek()) ? RULER : 0);
  const captions = panes.map(({ summary }) => layOut(summary.peek(), column));
  const lines = captionLines ?? Math.max(0, ...captions.flat().map(({ line }) => line + 1));
  const [width, height] = [MARGIN + panes.length * (column + MARGIN), top + mapTop + mapHeight + lines * LINE + MARGIN];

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
        const share = clamp(time + 1 - (report?.step ?? 0), 0, 1);
        const resting = pane.animation.peek()?.(Number.MAX_SAFE_INTEGER, share).shapes ?? [];
        return (
          <g key={pane.run.side} transform={`translate(${MARGIN + index * (column + MARGIN)} ${top})`}>
            <text y={14} font-size={15} font-weight={700}>
              {pane.title}
            </text>
            <text y={14 + LINE} font-size={12} fill={colors.muted}>
              {pane.subtitle}
            </text>
            <text x={column} y={14} font-size={12} text-anchor="end" fill={colors.muted}>
              {report && `${pane.unit} ${number(report.step)} of ${number(report.length)}`}
            </text>
            <MapSvg scene={{ ...scene, shapes: [...scene.shapes, ...resting] }} at={at} x={0} y={mapTop} />
            <Rulers map={map.peek()} at={at} top={mapTop} color={colors.muted} />
            <g transform={`translate(0 ${mapTop + mapHeight + LINE})`}>
              <Caption items={captions[index] ?? []} />
            </g>
          </g>
        );
      })}
    </svg>,
    holder,
  );
  // XML has no way to write control characters.
  const svg = new XMLSerializer().serializeToString(holder.firstChild ?? holder).replace(/[\p{Cc}\ufffe\uffff]/gu, " ");
  render(null, holder);
  return { svg, width, height };
}
