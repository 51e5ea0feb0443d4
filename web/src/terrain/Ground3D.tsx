import { computed, effect, type ReadonlySignal, useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Animation } from "../canvas/MapCanvas";
import { sameCell } from "../document/cells";
import { hasTimeline, map, settings } from "../document/document";
import { slopeMap } from "../document/slopeMap";
import type { Gesture } from "../document/undo";
import { brushWidth, press } from "../editing/tools";
import { BackgroundRenderer } from "../render/backgroundRenderer";
import { place } from "../render/placement";
import type { Mark, Scene, Shape } from "../render/scene";
import { WHOLE_MAP } from "../ui/camera";
import { sentence } from "../ui/notices";
import { hovered, setHovered } from "../ui/pointedCells";
import type { Viewer } from "./viewer";

interface Props {
  scene: ReadonlySignal<Scene>;
  animation: ReadonlySignal<Animation | null>;
}

const DRAPE_PIXELS = 1024;
/** A press that moves farther than this, in CSS pixels, is a turn of the view and not a click. */
const CLICK_SLACK = 5;

/** A graphics chip that keeps dropping the view would otherwise be asked for ever. */
const MOST_RESTARTS = 3;

const isBall = (shape: Shape): shape is Mark => shape.kind === "disc";

/** In a chase the marks that keep still are only where everyone set off, so they lie flat on the ground. */
const stands = (shape: Shape): boolean => isBall(shape) && !hasTimeline.value;

/** Lines lie at a slant and far off, so they need more width than on a flat map. */
const bolder = (shape: Shape): Shape =>
  shape.kind === "stroke" && !shape.pairs
    ? { ...shape, width: { cells: 2 * shape.width.cells, least: 1.6 * shape.width.least } }
    : shape;

function listen(canvas: HTMLCanvasElement, viewer: Viewer): void {
  let gesture: Gesture | null = null;
  let pressed: PointerEvent | null = null;
  canvas.addEventListener("pointerdown", (event) => {
    gesture?.cancel();
    pressed = event.isPrimary && event.button === 0 ? event : null;
    const cell = pressed && brushWidth() > 0 ? viewer.cellAt(event) : null;
    gesture = cell && press(cell, -1);
  });
  canvas.addEventListener("pointermove", (event) => {
    const cell = event.buttons && !gesture ? null : viewer.cellAt(event);
    if (!sameCell(cell, hovered.peek())) setHovered(cell);
    if (cell) gesture?.move(cell);
  });
  const release = (event: PointerEvent): void => {
    const still = pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < CLICK_SLACK;
    const cell = still && !gesture && event.type === "pointerup" ? viewer.cellAt(event) : null;
    (cell ? press(cell, -1) : gesture)?.end();
    [gesture, pressed] = [null, null];
  };
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"] as const)
    canvas.addEventListener(type, release);
  canvas.addEventListener("pointerleave", () => {
    setHovered(null);
  });
}

function connect(canvas: HTMLCanvasElement, viewer: Viewer, { scene, animation }: Props): () => void {
  const renderer = new BackgroundRenderer(() => renderer.rendering && viewer.drape(renderer.rendering.bitmap));
  const observer = new ResizeObserver(() => viewer.resize(canvas.clientWidth || 1, canvas.clientHeight || 1));
  const unshaded = computed(
    () => slopeMap.value && { ...slopeMap.value, colouring: settings.value.terrain.colouring, shaded: false },
  );
  let request = 0;
  observer.observe(canvas);
  listen(canvas, viewer);
  viewer.shape(map.peek(), null);
  const stops = [
    effect(() => viewer.shape(slopeMap.value?.map ?? map.value, slopeMap.value?.renewed ?? null)),
    effect(() => {
      const { width, height } = scene.value.map;
      const scale = DRAPE_PIXELS / Math.max(width, height);
      const size = { width: Math.ceil(width * scale), height: Math.ceil(height * scale) };
      const flat = scene.value.shapes.filter((shape) => !stands(shape)).map(bolder);

      renderer.request(
        { ...scene.value, relief: unshaded.value, shapes: flat },
        place(WHOLE_MAP, scene.value.map, size, 2),
      );
    }),
    effect(() => {
      const [still, moves] = [scene.value.shapes.filter(stands), animation.value];
      const draw = (now: number): void => {
        const { shapes = [], moving = false } = moves?.(now) ?? {};
        viewer.populate([...still, ...shapes].filter(isBall));
        if (moving) request = requestAnimationFrame(draw);
      };
      request = requestAnimationFrame(draw);
      return () => cancelAnimationFrame(request);
    }),
    effect(() => viewer.configure({ ...settings.value.terrain, sculpting: brushWidth() > 0 })),
  ];
  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
    renderer.close();
    viewer.close();
  };
}

const GESTURES = matchMedia("(pointer: coarse)").matches
  ? { looking: "drag to orbit; two fingers pan and zoom", sculpting: "two fingers orbit and zoom" }
  : { looking: "drag to orbit, right-drag to pan; scroll to zoom", sculpting: "right-drag to orbit; scroll to zoom" };

export function Ground3D(props: Props) {
  const [canvas, viewer] = [useRef<HTMLCanvasElement>(null), useRef<Viewer | null>(null)];
  const [problem, losses] = [useSignal<string | null>(null), useSignal(0)];
  // A lost context may never be given back, so each loss gets a new canvas.
  useEffect(() => {
    const [element, leaving] = [canvas.current, new AbortController()];
    if (!element) return;
    element.addEventListener("webglcontextlost", () => losses.value++, { signal: leaving.signal });
    const connected = import("./viewer")
      .then(({ Viewer }) => {
        if (leaving.signal.aborted) return undefined;
        viewer.current = new Viewer(element);
        return connect(element, viewer.current, props);
      })
      .catch((error) => {
        problem.value = sentence(error);
      });
    return () => {
      leaving.abort();
      connected.then((disconnect) => disconnect?.());
    };
  }, [losses.value]);
  const cause = losses.value > MOST_RESTARTS ? "The browser keeps losing its WebGL context." : problem.value;
  if (cause) {
    return (
      <section class="card" aria-label="3D view">
        <h2>No 3D view</h2>
        <p>{cause} The flat map does everything all the same.</p>
        {losses.value > 0 && (
          <button type="button" onClick={() => ([problem.value, losses.value] = [null, 0])}>
            Try again
          </button>
        )}
      </section>
    );
  }
  return (
    <section class="card ground" aria-label="3D view">
      <header>
        <h2>
          3D <small>{GESTURES[brushWidth() > 0 ? "sculpting" : "looking"]}</small>
        </h2>
        <button type="button" class="link" onClick={() => viewer.current?.frame()}>
          Recentre
        </button>
      </header>
      <div class="stage" style={{ "--shape": 1.2 }}>
        <canvas key={losses.value} ref={canvas} class="map" tabIndex={0} aria-label="The terrain in three dimensions" />
      </div>
    </section>
  );
}
