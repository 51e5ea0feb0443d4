import { useEffect, useMemo, useRef } from "preact/hooks";
import { Rulers } from "../export/Rulers";
import { MapLegend } from "../kit/Legend";
import { BackgroundRenderer } from "../render/backgroundRenderer";
import { palette } from "../render/palette";
import type { Placement } from "../render/placement";
import { relief } from "../render/relief";
import type { Picture } from "./scenes";

/** In CSS pixels, the room for the numbers of the columns and rows. */
export const RULER = 16;

interface Props {
  title: string;
  subtitle: string;
  picture: Picture;
  at: Placement;
}

/** A map that can only be looked at. */
export function TraceMap({ title, subtitle, picture: { scene, keys }, at }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const renderer = useMemo(() => {
    const made = new BackgroundRenderer(() => {
      if (!made.rendering || !canvas.current) return;
      const { bitmap } = made.rendering;
      Object.assign(canvas.current, { width: bitmap.width, height: bitmap.height });
      canvas.current.getContext("2d")?.drawImage(bitmap, 0, 0);
    });
    return made;
  }, []);
  useEffect(() => () => renderer.close(), []);
  useEffect(() => renderer.request({ ...scene, relief: relief.peek() }, at), [scene, at]);
  const [width, height] = [at.width / at.ratio, at.height / at.ratio];
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong> <span>{subtitle}</span>
      </figcaption>
      <div class="traced" style={{ width: `${width + RULER}px`, height: `${height + RULER}px` }}>
        <svg viewBox={`${-RULER} ${-RULER} ${width + RULER} ${height + RULER}`} aria-hidden="true">
          <Rulers map={scene.map} at={at} top={0} color={palette.value.muted} />
        </svg>
        <canvas
          ref={canvas}
          style={{ width: `${width}px`, height: `${height}px` }}
          role="img"
          aria-label={`Map: ${title}`}
        />
      </div>
      <MapLegend keys={keys} />
    </figure>
  );
}
