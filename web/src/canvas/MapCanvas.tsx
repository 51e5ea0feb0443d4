import { effect, type ReadonlySignal, type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { map } from "../document/document";
import { unfinishedPortal } from "../editing/portals";
import { brushWidth, tool } from "../editing/tools";
import { BackgroundRenderer } from "../render/backgroundRenderer";
import { faded } from "../render/color";
import { notesOf, type Placement, place, type Size, windowOf } from "../render/placement";
import { placeShapes } from "../render/projection";
import { outline, type Scene, type Shape } from "../render/scene";
import { drawShapes } from "../render/shapes";
import type { Run } from "../runs/runs";
import { camera } from "../ui/camera";
import { highlighted, hovered, inspected } from "../ui/pointedCells";
import { cursor, listenToCursor, spoken } from "./cursor";
import { editorShapes } from "./graphMarks";
import { listenToPointer } from "./pointer";
import { isNumbered, ticksOf } from "./rulers";

/**
 * Shapes that move: given the time, where they are, and whether they will move again. Units that play in ticks can be
 * asked for a share of the tick instead.
 */
export type Animation = (now: number, shareOfTick?: number) => { shapes: Shape[]; moving: boolean };

interface Props {
  run: Run;
  label: string;
  scene: ReadonlySignal<Scene>;
  animation: ReadonlySignal<Animation | null>;
}

function pointerShapes({ colors }: Scene): Shape[] {
  const shapes: Shape[] = inspected.value ? [outline(inspected.value, colors.ink)] : [];
  if (highlighted.value) shapes.push({ ...outline(highlighted.value, colors.ink), fill: faded(colors.goal, 0.55) });
  if (cursor.value) shapes.push({ ...outline(cursor.value.cell, colors.astar), radius: { cells: 0.62, least: 8 } });
  if (unfinishedPortal.value) {
    const { from, to } = unfinishedPortal.value;
    const points = [...from, ...(hovered.value ?? to)];
    shapes.push({
      kind: "stroke",
      points,
      pairs: true,
      dashed: true,
      color: colors.portal,
      width: { cells: 0, least: 2 },
    });
    shapes.push({ ...outline(from, colors.portal), fill: faded(colors.portal, 0.35) });
  }
  if (map.value.graph) shapes.push(...editorShapes(map.value, colors));
  if (!hovered.value || tool.value === "pan") return shapes;
  const size = (!map.value.graph && brushWidth()) || 1;
  const shift = size % 2 || map.value.hex ? 0 : 0.5;
  const brush = outline([hovered.value[0] + shift, hovered.value[1] + shift], faded(colors.ink, 0.45));
  return [...shapes, { ...brush, kind: size > 3 ? "disc" : "square", radius: { cells: size / 2, least: 3 }, rim: 0 }];
}

function mount(canvas: HTMLCanvasElement, size: Signal<Size>, { run, scene, animation }: Props): () => void {
  const placement = (): Placement => place(camera.value, map.value, size.value, devicePixelRatio);
  let request = 0;

  // The scene is painted elsewhere, once; what moves over it costs only a copy.
  const draw = (now: number): void => {
    request = 0;
    // An opaque canvas is black until it is drawn on, so it is made opaque only once there is a picture.
    const screen = renderer.rendering && canvas.getContext("2d", { alpha: false });
    if (!screen || !renderer.rendering) return;
    const { bitmap, at } = renderer.rendering;
    if (canvas.width !== at.width || canvas.height !== at.height)
      Object.assign(canvas, { width: at.width, height: at.height });
    screen.drawImage(bitmap, 0, 0);
    const { shapes = [], moving = false } = animation.value?.(now) ?? {};
    drawShapes(screen, placeShapes(map.value, [...shapes, ...pointerShapes(scene.value)]), at);
    if (moving) redraw();
  };
  const redraw = (): void => {
    request ||= requestAnimationFrame(draw);
  };

  const renderer = new BackgroundRenderer(redraw);

  const measure = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    size.value = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
  };
  const observer = new ResizeObserver(measure);
  // A press can come before the observer first reports, and must land on the right cell.
  measure();
  observer.observe(canvas);
  // Moving to another screen changes the pixel ratio and not the box.
  const remeasure = (): void => {
    observer.unobserve(canvas);
    observer.observe(canvas);
  };
  addEventListener("resize", remeasure);
  listenToPointer(canvas, placement);
  listenToCursor(canvas);
  const stops = [
    effect(() => {
      if (size.value.width * size.value.height > 0)
        run.refocus({ window: windowOf(placement(), map.value), notes: notesOf(placement(), map.value) });
    }),
    effect(() => {
      if (size.value.width * size.value.height > 0) renderer.request(scene.value, placement());
    }),
    effect(() => {
      void [animation.value, pointerShapes(scene.peek())];
      redraw();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    observer.disconnect();
    renderer.close();
    removeEventListener("resize", remeasure);
    cancelAnimationFrame(request);
  };
}

/** They lie beside the map's edges, in room that the canvas leaves free. The keyboard's cursor speaks the same numbers. */
function Rulers({ size }: { size: ReadonlySignal<Size> }) {
  const at = place(camera.value, map.value, size.value, devicePixelRatio);
  const { columns, rows } = ticksOf(map.value, at);
  const [left, top] = [at.left, at.top].map((offset) => `${Math.max(offset, 0) / at.ratio}px`);
  return (
    <div class="rulers" aria-hidden="true" style={{ "--cell": `${at.scale / at.ratio}px` }}>
      {columns.map(([number, middle]) => (
        <i key={`x${number}`} class="column" data-number={number} style={{ left: `${middle}px`, top }} />
      ))}
      {rows.map(([number, middle]) => (
        <i key={`y${number}`} class="row" data-number={number} style={{ left, top: `${middle}px` }} />
      ))}
    </div>
  );
}

export function MapCanvas(props: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  useLayoutEffect(() => (canvas.current ? mount(canvas.current, size, props) : undefined), [props.run]);
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: this role makes a screen reader pass the arrow keys on */}
      <canvas
        ref={canvas}
        class="map"
        role="application"
        tabIndex={0}
        aria-label={props.label}
        aria-description="Arrow keys move a cursor, Enter uses the tool, and Shift with the arrows draws."
      />
      {isNumbered(map.value) && <Rulers size={size} />}
    </>
  );
}

/** Says where the keyboard's cursor is on the map in `stage`. It lies over the pane's heading, and hides no cell. */
export function CursorHint({ stage }: { stage: { current: HTMLElement | null } }) {
  const cell = cursor.value && stage.current?.contains(cursor.value.canvas) ? cursor.value.cell : null;
  return (
    <p class={cell ? "cursor-card" : "unseen"}>
      <b aria-live="polite">{cell && spoken(cell)}</b>
      {cell && " · Enter uses the tool; Shift + arrows draws"}
    </p>
  );
}
