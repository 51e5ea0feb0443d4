import { useEffect, useRef } from "preact/hooks";
import { rangeOf } from "../document/slopeMap";
import { seeksGoal } from "../document/tours";
import type { Scenario } from "../engine/types";
import { BackgroundRenderer } from "../render/backgroundRenderer";
import { palette } from "../render/palette";
import { place, windowOf } from "../render/placement";
import { sample } from "../render/sampling";
import { ramp } from "../render/scene";
import { WHOLE_MAP } from "../ui/camera";
import { routeMarks, stopMarks } from "./annotations";

const SIZE = { width: 960, height: 560 };

/** A picture of a scenario other than the open one. */
export function StillMap({ scenario: { map, settings } }: { scenario: Scenario }) {
  const [canvas, colors] = [useRef<HTMLCanvasElement>(null), palette.value];
  useEffect(() => {
    const renderer = new BackgroundRenderer(
      () => renderer.rendering && canvas.current?.getContext("2d")?.drawImage(renderer.rendering.bitmap, 0, 0),
    );
    const at = place(WHOLE_MAP, map, SIZE, 2);
    const rasters = (map.levels ? [map.levels] : []).map((levels) => {
      const [[low, high], window] = [rangeOf(map, levels), windowOf(at, map)];
      const values = sample(map, window, (index) => (255 * ((levels[index] ?? 0) - low)) / (high - low));
      return { window, values, colors: ramp(colors.ink) };
    });
    const ends = routeMarks(settings, colors, seeksGoal(settings.right.method, settings));
    renderer.request({ map, colors, rasters, shapes: [...stopMarks(map, settings, colors), ...ends] }, at);
    return () => renderer.close();
  }, [map, settings, colors]);
  return <canvas ref={canvas} {...SIZE} role="img" aria-label="Preview of the map" />;
}
