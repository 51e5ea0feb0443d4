// The ground as a three.js mesh. A unit is a cell's width; x runs east, z south and y up.
import { BufferAttribute, BufferGeometry, Sphere, Vector3 } from "three";
import { heightAt, wholeOf } from "../document/cells";
import type { MapData, Rect } from "../engine/types";

const MOST_NORMALS = 40;

export class Ground {
  geometry = new BufferGeometry();
  /** A short line out of every so many vertices. */
  normals = new BufferGeometry();
  #stride: number;
  #columns: number;
  #rows: number;

  /** A larger map is thinned to `mostVertices` a side. Routes are planned on every cell all the same. */
  constructor(
    public map: MapData,
    mostVertices: number,
  ) {
    const { width, height } = map;
    this.#stride = Math.ceil(Math.max(width, height) / mostVertices);
    [this.#columns, this.#rows] = [
      Math.max(Math.ceil((width - 1) / this.#stride), 1) + 1,
      Math.max(Math.ceil((height - 1) / this.#stride), 1) + 1,
    ];
    const [columns, count] = [this.#columns, this.#columns * this.#rows];
    for (const [name, size] of Object.entries({ position: 3, normal: 3, uv: 2 })) {
      this.geometry.setAttribute(name, new BufferAttribute(new Float32Array(count * size), size));
    }
    const corners = new Uint32Array(6 * (columns - 1) * (this.#rows - 1));
    for (let first = 0, next = 0; first < count - columns; first++) {
      if (first % columns === columns - 1) continue;
      // Cut from upper right to lower left, as the core's mesh is.
      corners.set([first, first + columns, first + 1, first + 1, first + columns, first + columns + 1], 6 * next++);
    }
    this.geometry.setIndex(new BufferAttribute(corners, 1));
    this.geometry.boundingSphere = new Sphere(new Vector3(), Infinity);
    this.shape(map, wholeOf(map));
  }

  /** Moves the vertices in a block to the map's heights. */
  shape(map: MapData, area: Rect): void {
    this.map = map;
    const [stride, normal] = [this.#stride, new Vector3()];
    const [positions, normals, uvs] = [
      this.geometry.getAttribute("position"),
      this.geometry.getAttribute("normal"),
      this.geometry.getAttribute("uv"),
    ];
    const span = (first: number, size: number, limit: number): [number, number] => [
      Math.max(Math.floor(first / stride) - 1, 0),
      Math.min(Math.ceil((first + size) / stride) + 1, limit),
    ];
    const [[left, right], [top, bottom]] = [
      span(area.x, area.width, this.#columns),
      span(area.y, area.height, this.#rows),
    ];
    // The rim reaches out to the cells' edges.
    const placed = (cell: number, last: boolean, size: number): number => (last ? size - 0.5 : cell || -0.5);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const [x, y, vertex] = [column * stride, row * stride, row * this.#columns + column];
        const [east, south] = [
          placed(x, column === this.#columns - 1, map.width),
          placed(y, row === this.#rows - 1, map.height),
        ];
        normal
          .set(
            heightAt(map, x - stride, y) - heightAt(map, x + stride, y),
            2 * stride,
            heightAt(map, x, y - stride) - heightAt(map, x, y + stride),
          )
          .normalize();
        positions.setXYZ(vertex, east, heightAt(map, x, y), south);
        normals.setXYZ(vertex, normal.x, normal.y, normal.z);
        uvs.setXY(vertex, (east + 0.5) / map.width, (south + 0.5) / map.height);
      }
    }
    for (const attribute of [positions, normals, uvs]) attribute.needsUpdate = true;
    this.#plantNormals();
  }

  #plantNormals(): void {
    const [every, ends]: [number, Vector3[]] = [Math.ceil(Math.max(this.#columns, this.#rows) / MOST_NORMALS), []];
    const read = (name: string, vertex: number): Vector3 =>
      new Vector3().fromBufferAttribute(this.geometry.getAttribute(name), vertex);
    for (let row = 0; row < this.#rows; row += every) {
      for (let column = 0; column < this.#columns; column += every) {
        const vertex = row * this.#columns + column;
        ends.push(
          read("position", vertex),
          read("position", vertex).addScaledVector(read("normal", vertex), 0.8 * every * this.#stride),
        );
      }
    }
    this.normals.setFromPoints(ends);
  }

  /** The height of the mesh at any point, between cells too. */
  heightAt(x: number, y: number): number {
    const [column, row] = [Math.floor(x), Math.floor(y)];
    const [across, down, at] = [
      x - column,
      y - row,
      (east: number, south: number): number => heightAt(this.map, column + east, row + south),
    ];
    return across + down <= 1
      ? at(0, 0) * (1 - across - down) + at(1, 0) * across + at(0, 1) * down
      : at(1, 1) * (across + down - 1) + at(1, 0) * (1 - down) + at(0, 1) * (1 - across);
  }

  dispose(): void {
    this.geometry.dispose();
    this.normals.dispose();
  }
}
