// recast-navigation's crowd on a map of cells, as a peer. Cell [x, y] has its centre at x + 0.5 and z = y + 0.5.
import { Crowd, init } from "recast-navigation";
import { generateTiledNavMesh } from "recast-navigation/generators";

/** @typedef {import("trilha").Cell} Cell */

/** At 6 cells a second, which is its default speed, an agent covers a cell in a tick as a unit does. */
const [SPEED, RADIUS] = [6, 0.3];

const point = (/** @type {Cell} */ [x, y]) => ({ x: x + 0.5, y: 0, z: y + 0.5 });

/** A floor of one quad for each run of open cells in a row. */
function navMeshOf(/** @type {number[][]} */ walls) {
  const [positions, indices] = /** @type {[number[], number[]]} */ ([[], []]);
  for (const [y, row] of walls.entries())
    for (const { index: from, 0: run } of row.join("").matchAll(/0+/g)) {
      const [first, to] = [positions.length / 3, from + run.length];
      positions.push(from, 0, y, from, 0, y + 1, to, 0, y + 1, to, 0, y);
      indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }
  const config = { cs: 0.25, ch: 0.2, tileSize: 256, walkableRadius: 1, maxEdgeLen: 0, maxSimplificationError: 2 };
  const built = generateTiledNavMesh(positions, indices, config);
  if (!built.success) throw new Error(built.error);
  return built.navMesh;
}

/**
 * Builds the navmesh and places the agents, none of which is timed.
 * @param {number[][]} walls
 * @param {Cell[]} starts
 */
export async function recastCrowd(walls, starts) {
  await init();
  const crowd = new Crowd(navMeshOf(walls), { maxAgents: starts.length, maxAgentRadius: RADIUS });
  const agents = starts.map((start) => crowd.addAgent(point(start), { radius: RADIUS, maxSpeed: SPEED }));
  if (agents.some((agent) => agent.state() === 0)) throw new Error("an agent is off the navmesh");
  return {
    send(/** @type {Cell[]} */ goals) {
      for (const [index, goal] of goals.entries())
        if (!agents[index]?.requestMoveTarget(point(goal))) throw new Error(`${goal} is off the navmesh`);
    },
    step: () => crowd.update(1 / SPEED),
    positions: () =>
      agents.flatMap((agent) => {
        const { x, z } = agent.position();
        return [x - 0.5, z - 0.5];
      }),
  };
}
