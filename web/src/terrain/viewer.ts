// The 3D view. It is the only way in to `three`, which is loaded with it.
import {
  AmbientLight,
  Box3,
  DirectionalLight,
  DoubleSide,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MOUSE,
  PerspectiveCamera,
  Raycaster,
  Scene,
  SphereGeometry,
  SRGBColorSpace,
  Texture,
  TOUCH,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { heightAt, onMap, wholeOf } from "../document/cells";
import type { Cell, MapData, Rect } from "../engine/types";
import type { Mark } from "../render/scene";
import { Ground } from "./groundMesh";

const BALL = new SphereGeometry(1, 20, 14);

export class Viewer {
  #renderer: WebGLRenderer;
  #controls: OrbitControls;
  #camera = new PerspectiveCamera(35);
  #scene = new Scene();
  #ground: Ground | undefined;
  #surface = new Mesh(
    undefined,
    new MeshLambertMaterial({ side: DoubleSide, polygonOffset: true, polygonOffsetFactor: 1 }),
  );
  #wireframe = new Mesh(
    undefined,
    new MeshBasicMaterial({ wireframe: true, color: "#1b2233", transparent: true, opacity: 0.25 }),
  );
  #normals = new LineSegments(undefined, new LineBasicMaterial({ color: "#2f55dd" }));
  #balls: Mesh<SphereGeometry, MeshLambertMaterial>[] = [];
  #request = 0;
  #turned = false;
  /** Without a graphics chip, a lighter picture leaves the processor free for the search. */
  #software: boolean;

  /** Throws where there is no WebGL. */
  constructor(private canvas: HTMLCanvasElement) {
    const probe = document.createElement("canvas").getContext("webgl2");
    const chip = probe?.getParameter(
      probe.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? probe.RENDERER,
    );
    probe?.getExtension("WEBGL_lose_context")?.loseContext();
    this.#software = /swiftshader|llvmpipe|basic render/i.test(String(chip));
    const context = canvas.getContext("webgl2", { antialias: !this.#software, preserveDrawingBuffer: true });
    if (!context) throw new Error("this browser has no WebGL 2, or has it turned off");
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.setClearAlpha(0);
    this.#controls = new OrbitControls(this.#camera, canvas);
    this.#controls.maxPolarAngle = 1.5;
    this.#controls.listenToKeyEvents(canvas);
    this.#controls.addEventListener("change", () => this.#redraw());
    this.#controls.addEventListener("start", () => {
      this.#turned = true;
    });
    const sun = new DirectionalLight("#ffffff", 2.3);
    sun.position.set(-1, 1.1, 0.25);
    this.#scene.add(sun, new AmbientLight("#ffffff", 1.15), this.#surface, this.#wireframe, this.#normals);
  }

  #redraw(): void {
    this.#request ||= requestAnimationFrame(() => {
      this.#request = 0;
      this.#renderer.render(this.#scene, this.#camera);
    });
  }

  resize(width: number, height: number): void {
    this.#renderer.setDrawingBufferSize(width, height, devicePixelRatio);
    this.#camera.aspect = width / height;
    if (this.#turned) this.#camera.updateProjectionMatrix();
    else this.frame();
    this.#redraw();
  }

  /** Looks at the whole map from the south. */
  frame(): void {
    const map = this.#ground?.map;
    if (!map) return;
    const distance = 1.65 * Math.max(map.width / this.#camera.aspect, 0.95 * map.height) + 0.35 * map.height;
    const corners = [0, map.width].flatMap((x) => [0, map.height].map((y) => heightAt(map, x, y)));
    this.#controls.target.set((map.width - 1) / 2, Math.min(...corners), (map.height - 1) / 2);
    this.#camera.position.set(0, 0.76, 0.65).multiplyScalar(distance).add(this.#controls.target);
    Object.assign(this.#camera, { near: distance / 200, far: distance * 20 }).updateProjectionMatrix();
    this.#controls.maxDistance = distance * 4;
    this.#controls.update();
    this.#turned = false;
  }

  /** Takes a map's heights: those of one block, or all. */
  shape(map: MapData, area: Rect | null): void {
    if (this.#ground?.map.width === map.width && this.#ground.map.height === map.height) {
      this.#ground.shape(map, area ?? wholeOf(map));
    } else {
      this.#ground?.dispose();
      this.#ground = new Ground(map, this.#software ? 165 : 700);
      const { geometry, normals } = this.#ground;
      this.#turned = false;
      [this.#surface.geometry, this.#wireframe.geometry, this.#normals.geometry] = [geometry, geometry, normals];
    }
    if (!area && !this.#turned) this.frame();
    this.#redraw();
  }

  /** Draws a picture of the whole map on the ground. */
  drape(picture: ImageBitmap): void {
    this.#surface.material.map?.dispose();
    const texture = Object.assign(new Texture(picture), {
      colorSpace: SRGBColorSpace,
      anisotropy: this.#software ? 1 : 8,
      needsUpdate: true,
    });
    // The picture is closed when the next one comes, so it is uploaded now.
    this.#renderer.initTexture(texture);
    this.#surface.material.needsUpdate = !this.#surface.material.map;
    this.#surface.material.map = texture;
    this.#redraw();
  }

  /** Stands a ball on the ground for each mark. */
  populate(marks: Mark[]): void {
    const ground = this.#ground;
    if (!ground) return;
    while (this.#balls.length < marks.length) {
      const ball = new Mesh(BALL, new MeshLambertMaterial());
      this.#scene.add(ball);
      this.#balls.push(ball);
    }
    const least = Math.max(0.45, Math.max(ground.map.width, ground.map.height) / 75);
    this.#balls.forEach((ball, index) => {
      const mark = marks[index];
      ball.visible = mark !== undefined;
      if (!mark) return;
      // A large unit's ball fills most of its square.
      const radius = Math.max(least, 0.8 * mark.radius.cells);
      ball.position.set(mark.at[0], ground.heightAt(...mark.at) + radius / 2, mark.at[1]);
      ball.scale.setScalar(radius);
      ball.material.color.set(((mark.rim ? mark.stroke : mark.fill) ?? "#000000").slice(0, 7));
    });
    this.#redraw();
  }

  configure({ wireframe, normals, sculpting }: Record<"wireframe" | "normals" | "sculpting", boolean>): void {
    [this.#wireframe.visible, this.#normals.visible] = [wireframe, normals];
    this.#controls.mouseButtons = sculpting
      ? { MIDDLE: MOUSE.PAN, RIGHT: MOUSE.ROTATE }
      : { LEFT: MOUSE.ROTATE, MIDDLE: MOUSE.PAN, RIGHT: MOUSE.PAN };
    this.#controls.touches = sculpting ? { TWO: TOUCH.DOLLY_ROTATE } : { ONE: TOUCH.ROTATE, TWO: TOUCH.DOLLY_PAN };
    this.#redraw();
  }

  /** The cell under the pointer. Marching the ray over the heights is far quicker than testing each triangle. */
  cellAt({ clientX, clientY }: MouseEvent): Cell | null {
    const [ground, box, caster] = [this.#ground, this.canvas.getBoundingClientRect(), new Raycaster()];
    if (!ground) return null;
    caster.setFromCamera(
      new Vector2((2 * (clientX - box.x)) / box.width - 1, 1 - (2 * (clientY - box.y)) / box.height),
      this.#camera,
    );
    const over = new Box3(
      new Vector3(-0.5, -Infinity, -0.5),
      new Vector3(ground.map.width - 0.5, Infinity, ground.map.height - 0.5),
    );
    const point = new Vector3();
    for (let travelled = 0, entered = false; travelled < this.#camera.far; travelled += 0.1) {
      const inside = over.containsPoint(caster.ray.at(travelled, point));
      if (entered && !inside) break;
      entered = inside;
      const cell: Cell = [Math.round(point.x) + 0, Math.round(point.z) + 0];
      if (inside && point.y <= ground.heightAt(point.x, point.z)) return onMap(ground.map, cell) ? cell : null;
      if (!inside) travelled += over.distanceToPoint(point);
    }
    return null;
  }

  close(): void {
    cancelAnimationFrame(this.#request);
    for (const part of [this.#controls, this.#ground, this.#surface.material.map, this.#renderer]) part?.dispose();
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }
}
