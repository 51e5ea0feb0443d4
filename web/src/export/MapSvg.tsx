// A scene as SVG elements.

import { cellsOf } from "../document/cells";
import { drawingOf } from "../render/backgroundRenderer";
import type { Placement } from "../render/placement";
import { imageOf, stretchOf } from "../render/renderer";
import { samplesAcross } from "../render/sampling";
import {
  HALO,
  type Label,
  type Mark,
  measure,
  noseOf,
  type Polygons,
  type Raster,
  RIM,
  type Scene,
  type Stroke,
} from "../render/scene";

/** Past this many cells, a layer goes in as an image. */
const MOST_VECTOR_CELLS = 128 * 128;

const short = (value: number): number => Math.round(value * 100) / 100;
const centre = ([x, y]: number[], at: Placement): [number, number] => [
  short(at.left + ((x ?? 0) + 0.5) * at.scale),
  short(at.top + ((y ?? 0) + 0.5) * at.scale),
];

/** Drawing programs do not all read an opacity from `#rrggbbaa`. */
export function paint(part: "fill" | "stroke", color: string | undefined): Record<string, string | number> {
  if (!color?.startsWith("#")) return { [part]: "none" };
  const opacity = color.length > 7 ? { [`${part}-opacity`]: short(Number.parseInt(color.slice(7), 16) / 255) } : {};
  return { [part]: color.slice(0, 7), ...opacity };
}

function dataUrl(raster: Raster): string {
  const image = imageOf(raster).canvas;
  const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas.toDataURL();
}

/** One path for each colour, of runs along rows. */
function runsByColor({ values, colors, rims }: Raster, columns: number): [string, string][] {
  const paths = new Map<string, string>();
  for (let first = 0, length = 1; first < values.length; first += length, length = 1) {
    while ((first + length) % columns > 0 && values[first + length] === values[first]) length++;
    const color = colors[values[first] ?? 0];
    if (!color || color.slice(7) === "00") continue;
    const [x, y, side] = [first % columns, Math.floor(first / columns), short(1 - 2 * RIM)];
    // Drawn the other way round, each is a hole.
    const middles = Array.from(
      { length: rims ? length : 0 },
      (_, cell) => `M${x + cell + RIM} ${y + RIM}v${side}h${side}v${-side}z`,
    );
    paths.set(color, `${paths.get(color) ?? ""}M${x} ${y}h${length}v1h${-length}z${middles.join("")}`);
  }
  return [...paths];
}

function Layer({ raster, at }: { raster: Raster; at: Placement }) {
  const [{ area, stride }, [columns, rows]] = [raster.window, samplesAcross(raster.window)];
  return (
    <g
      transform={`translate(${at.left + area.x * at.scale} ${at.top + area.y * at.scale}) scale(${stride * at.scale})`}
    >
      {raster.smooth || (columns * rows > MOST_VECTOR_CELLS && !raster.rims) ? (
        <image
          href={dataUrl(raster)}
          width={columns}
          height={rows}
          style={{ imageRendering: raster.smooth ? "auto" : "pixelated" }}
        />
      ) : (
        runsByColor(raster, columns).map(([color, d]) => <path key={color} d={d} {...paint("fill", color)} />)
      )}
    </g>
  );
}

function Line({
  stroke: { points, pairs, shift = [0, 0], color, halo, dashed, width },
  at,
}: {
  stroke: Stroke;
  at: Placement;
}) {
  const steps = cellsOf(points).map(
    ([x, y], index) =>
      `${(pairs ? index % 2 : index) ? "L" : "M"}${centre([x + shift[0], y + shift[1]], at).join(" ")}`,
  );
  const [d, pixels] = [steps.join(""), short(measure(width, at.scale, 1))];
  return (
    <g fill="none" stroke-linejoin="round" stroke-linecap={dashed ? "butt" : "round"}>
      {halo && <path d={d} {...paint("stroke", halo)} stroke-width={pixels + HALO} />}
      <path
        d={d}
        {...paint("stroke", color)}
        stroke-width={pixels}
        stroke-dasharray={dashed ? `${short(3 * pixels)} ${short(2.2 * pixels)}` : undefined}
      />
    </g>
  );
}

function Filled({ polygons: { points, corners, color }, at }: { polygons: Polygons; at: Placement }) {
  const steps = cellsOf(points).map((point, index) => `${index % corners ? "L" : "M"}${centre(point, at).join(" ")}`);
  return <path d={steps.join("")} {...paint("fill", color)} />;
}

function Marker({ mark, at }: { mark: Mark; at: Placement }) {
  const [[x, y], outer] = [centre(mark.at, at), measure(mark.radius, at.scale, 1)];
  const rim = mark.stroke ? Math.max(outer * (mark.rim ?? 0), 1.5) : 0;
  const radius = Math.max(outer - rim / 2, 0);
  return (
    <>
      <rect
        x={short(x - radius)}
        y={short(y - radius)}
        width={short(2 * radius)}
        height={short(2 * radius)}
        rx={short(mark.kind === "disc" ? radius : radius / 3)}
        {...paint("fill", mark.fill)}
        {...paint("stroke", mark.stroke)}
        stroke-width={short(rim)}
      />
      {mark.facing !== undefined && (
        <polygon
          points={noseOf(mark.facing, outer)
            .map(([across, down]) => `${short(x + across)},${short(y + down)}`)
            .join(" ")}
          {...paint("fill", mark.fill)}
        />
      )}
      {mark.label && (
        <text x={x} y={y} dy="0.35em" font-size={short(outer * 1.15)} font-weight={700} fill={mark.stroke ?? "#ffffff"}>
          {mark.label}
        </text>
      )}
    </>
  );
}

function Words({ label: { at: cell, text, size, bold, color, halo }, at }: { label: Label; at: Placement }) {
  const [x, y] = centre(cell, at);
  return (
    <text
      x={x}
      y={y}
      dy="0.35em"
      font-size={short(measure(size, at.scale, 1))}
      font-weight={bold ? 700 : 400}
      fill={color}
      stroke={halo}
      stroke-width={3}
      paint-order="stroke"
    >
      {text}
    </text>
  );
}

export function MapSvg({ scene, at, x, y }: { scene: Scene; at: Placement; x: number; y: number }) {
  const { size, firstCell, tiled, colors, rasters, shapes } = drawingOf(scene, at);
  const gaps = (offset: number, room: number, cells: number): number[] =>
    Array.from({ length: cells + 1 }, (_, edge) => short(offset + edge * at.scale)).filter(
      (edge) => edge >= 0 && edge <= room,
    );
  const grid = [
    ...gaps(at.left, at.width, size.width).map((edge) => `M${edge} 0V${at.height}`),
    ...gaps(at.top, at.height, size.height).map((edge) => `M0 ${edge}H${at.width}`),
  ];
  return (
    <svg x={x} y={y} width={at.width} height={at.height} text-anchor="middle" role="img" aria-label="Map">
      <rect width={at.width} height={at.height} fill={size.width > 0 ? colors.ground : colors.card} />
      <g transform={`matrix(${stretchOf(firstCell, at).join(" ")})`}>
        {rasters.map((raster) => (
          <Layer key={raster} raster={raster} at={at} />
        ))}
      </g>
      {tiled && at.scale >= 7 && <path d={grid.join("")} stroke={colors.card} />}
      {shapes.map((shape) =>
        shape.kind === "stroke" ? (
          <Line key={shape} stroke={shape} at={at} />
        ) : shape.kind === "polygons" ? (
          <Filled key={shape} polygons={shape} at={at} />
        ) : shape.kind === "label" ? (
          <Words key={shape} label={shape} at={at} />
        ) : (
          <Marker key={shape} mark={shape} at={at} />
        ),
      )}
    </svg>
  );
}
