// A problem's map or graph in black and white.
import { hasTableOfH } from "../compare/heuristicText";
import { indexOf, sameCell } from "../document/cells";
import { cellOfNode, cornersOf, extentOf } from "../document/geometry";
import { usesHeuristic } from "../engine/methods";
import type { Cell, MapData, Scenario } from "../engine/types";
import { MapSvg } from "../export/MapSvg";
import { Rulers } from "../export/Rulers";
import { layoutOf } from "../render/graph/layout";
import { type Palette, palette } from "../render/palette";
import { type Placement, place } from "../render/placement";
import { spotOf } from "../render/projection";
import { goalMark, type Label, type Scene, type Shape, startMark } from "../render/scene";
import { WHOLE_MAP } from "../ui/camera";
import type { Sheet } from "./sheets";

const [BLACK, WHITE] = ["#000000", "#ffffff"];
/** What is drawn of a map is kept by the colour of its card, so paper has a white of its own. */
const PAPER: Partial<Palette> = { card: "#fffffe", backdrop: WHITE, ground: WHITE, wall: "#555555" };
const COLORS = { ...Object.fromEntries(Object.keys(palette.peek()).map((name) => [name, BLACK])), ...PAPER } as Palette;

/** In CSS pixels, which are 96 to an inch of paper. */
const [RULER, LARGEST_CELL, PAGE_WIDTH] = [16, 42, 660];
const [BESIDE, ABOVE] = [
  { width: 320, height: 270 },
  { width: PAGE_WIDTH, height: 330 },
];
const SMALLEST_CELL = 16;

/** A small grid stands beside the words, and anything else above them. */
function placementOf(map: MapData): Placement {
  const { width, height } = extentOf(map);
  const scaleIn = (room: typeof BESIDE): number => Math.min(room.width / width, room.height / height, LARGEST_CELL);
  const least = map.graph ? Math.min(PAGE_WIDTH / width, 420 / height, 22) : SMALLEST_CELL;
  const scale = scaleIn(BESIDE) >= 26 ? scaleIn(BESIDE) : Math.max(scaleIn(ABOVE), least);
  const by = map.graph ? Math.min(scale, 28) : scale;
  return place(WHOLE_MAP, map, { width: Math.ceil(width * by), height: Math.ceil(height * by) }, 1);
}

const SQUARE: Cell[] = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** Each cell's outline, its cost unless that is 1, and the letters of the start and the goals. */
function gridShapes({ map, settings: { start, goal, route } }: Scenario): Shape[] {
  const corners = map.hex ? cornersOf(map.hex) : SQUARE;
  const cells = Array.from({ length: map.width * map.height }, (_, index) => cellOfNode(map, index));
  const points = cells.flatMap((cell) => {
    const [x, y] = spotOf(map, cell);
    const round = corners.map(([across, down]) => [x + across, y + down]);
    return round.flatMap((corner, index) => [...corner, ...(round.at(index - 1) ?? [])]);
  });
  const labels = cells.flatMap((at): Label[] => {
    const cost = map.walls[indexOf(map, at)] ? 1 : (map.costs?.[indexOf(map, at)] ?? 1);
    const isGoal = [goal, ...route.goals].some((cell) => sameCell(cell, at));
    const letters = `${sameCell(at, start) ? "S" : ""}${isGoal ? "G" : ""}`;
    const text = [letters, cost === 1 ? "" : String(cost)].filter(Boolean).join(" ");
    const size = { cells: Math.min(letters ? 0.6 : 0.45, 1.4 / text.length), least: 5 };
    return text ? [{ kind: "label", at, text, size, bold: letters !== "", color: BLACK, halo: WHITE }] : [];
  });
  return [
    { kind: "stroke", placed: true, pairs: true, points, color: "#888888", width: { cells: 0, least: 0.75 } },
    ...labels,
  ];
}

function sceneOf(scenario: Scenario): Scene {
  const { map, settings } = scenario;
  const ends = [
    startMark(settings.start, COLORS),
    ...[settings.goal, ...settings.route.goals].map((at) => goalMark(at, COLORS)),
  ];
  return {
    // Costs are written, since their colours would all be grey.
    map: { ...map, costs: null },
    colors: COLORS,
    rasters: [],
    shapes: map.graph ? ends : gridShapes(scenario),
    reached: { nodes: [], informed: false, hasTable: false, color: BLACK },
  };
}

function Values({ title, entries }: { title: string; entries: [name: string, value: number][] }) {
  return (
    <div class="values">
      <b>{title}</b>
      {entries.map(([name, value], index) => (
        <span key={index}>
          <i>{name}</i> {value}
        </span>
      ))}
    </div>
  );
}

export function ProblemMap({ sheet: { scenario, side } }: { sheet: Sheet }) {
  const [{ map, settings }, at] = [scenario, placementOf(scenario.map)];
  const [{ graph }, width, height] = [map, at.width + RULER + 1, at.height + RULER + 1];
  const drawn = graph && layoutOf(graph, at);
  return (
    <figure class={at.width > BESIDE.width + 1 || graph ? "wide" : undefined}>
      <svg width={width} height={height} viewBox={`${-RULER} ${-RULER} ${width} ${height}`}>
        <title>{graph ? "The graph" : "The map"}</title>
        <MapSvg scene={sceneOf(scenario)} at={at} x={0} y={0} />
        {!graph && !map.hex && <rect width={at.width} height={at.height} fill="none" stroke={BLACK} />}
        <Rulers map={map} at={at} top={0} color={BLACK} />
      </svg>
      {graph && drawn && (!drawn.hasCosts || drawn.names === "none") && (
        <Values
          title="Edges"
          entries={graph.edges.map(({ from, to, cost, one_way }) => [`${from} ${one_way ? "→" : "–"} ${to}`, cost])}
        />
      )}
      {graph && usesHeuristic(settings[side].method) && hasTableOfH(scenario) && (
        <Values title="h" entries={graph.nodes.map(({ name, h }) => [name, h ?? 0])} />
      )}
      {!graph && <figcaption>A cell is (x, y): its column, then its row. Dark cells are walls.</figcaption>}
    </figure>
  );
}
