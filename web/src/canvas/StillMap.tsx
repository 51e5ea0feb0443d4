import { useEffect, useRef } from "preact/hooks";
import type { Scenario } from "../engine/types";
import { WHOLE_MAP } from "../state/camera";
import { rangeOf } from "../state/survey";
import { routeMarks } from "./annotations";
import { place, windowOf } from "./camera";
import { Easel } from "./easel";
import { palette } from "./palette";
import { sample } from "./sampling";
import { ramp } from "./scene";

const SIZE = { width: 960, height: 560 };

/** A picture of a scenario other than the open one. */
export function StillMap({ scenario: { map, settings } }: { scenario: Scenario }) {
  const [canvas, colors] = [useRef<HTMLCanvasElement>(null), palette.value];
  useEffect(() => {
    const easel = new Easel(
      () => easel.painting && canvas.current?.getContext("2d")?.drawImage(easel.painting.bitmap, 0, 0),
    );
    const at = place(WHOLE_MAP, map, SIZE, 2);
    const rasters = (map.levels ? [map.levels] : []).map((levels) => {
      const [[low, high], window] = [rangeOf(map, levels), windowOf(at, map)];
      const values = sample(map, window, (index) => (255 * ((levels[index] ?? 0) - low)) / (high - low));
      return { window, values, colors: ramp(colors.ink) };
    });
    easel.request({ map, colors, rasters, shapes: routeMarks(settings, colors) }, at);
    return () => easel.close();
  }, [map, settings, colors]);
  return <canvas ref={canvas} {...SIZE} role="img" aria-label="Preview of the map" />;
}
