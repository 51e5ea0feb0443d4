import type { Crossing } from "../engine/types";
import { Chart } from "../kit/chart/Chart";
import { number } from "../kit/format";
import { PROFILES } from "../kit/settings/profiles";
import { useThrottledFrame } from "../kit/throttledFrame";
import { palette } from "../render/palette";
import { runs } from "../runs/runs";
import { sentence } from "../ui/notices";

const SAMPLES = 200;

/** The height after travelling so far, or `null` past the route's end. */
function heightAfter(points: [number, number][], distance: number): number | null {
  const next = points.findIndex(([travelled]) => travelled >= distance - 1e-9);
  const [to, from = to] = [points[next], points[next - 1]];
  return to && from ? from[1] + ((to[1] - from[1]) * (distance - from[0])) / (to[0] - from[0] || 1) : null;
}

function Figures({ profile, cost, journey, problem }: Crossing) {
  const figures =
    journey && [cost ?? 0, journey.length, journey.climb, journey.mean_altitude].map((value) => number(value, 1));
  return (
    <tr>
      <th class="words" scope="row">
        {PROFILES[profile].name}
      </th>
      {journey && figures ? (
        [...figures, `${number(journey.steepest, 0)}°`].map((figure, column) => <td key={column}>{figure}</td>)
      ) : (
        <td class="prose" colSpan={5}>
          {sentence(problem)}
        </td>
      )}
    </tr>
  );
}

export function Crossings() {
  const detail = useThrottledFrame(runs.terrain)?.report.detail;
  const crossings = detail?.kind === "terrain" ? detail.crossings : [];
  const longest = Math.max(1, ...crossings.map(({ journey }) => journey?.length ?? 0));
  const x = Array.from({ length: SAMPLES + 1 }, (_, sample) => (longest * sample) / SAMPLES);
  const series = crossings.map(({ profile, journey }) => ({
    label: PROFILES[profile].name,
    color: palette.value[profile],
    look: "bold" as const,
    values: x.map((distance) => heightAfter(journey?.elevations ?? [], distance)),
  }));
  return (
    <>
      <section class="card" aria-label="Elevation">
        <h2>
          Elevation <small>by distance, in cell widths</small>
        </h2>
        <Chart label="Elevation by distance" x={x} series={series} />
      </section>
      <section class="card" aria-label="Routes">
        <h2>
          Routes <small>by profile</small>
        </h2>
        <div class="scroller">
          <table>
            <thead>
              <tr>
                <th class="words">Profile</th>
                {["Cost", "Length", "Climb", "Mean height", "Steepest"].map((title) => (
                  <th key={title}>{title}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {crossings.map((crossing) => (
                <Figures key={crossing.profile} {...crossing} />
              ))}
            </tbody>
          </table>
        </div>
      </section>
    </>
  );
}
