import { describe, expect, test } from "vitest";
import { World } from "../dist/index.js";

const blank = (width, height = width) => Array(height).fill(".".repeat(width));
const apart = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
const play = (crowd, ticks) => Array.from({ length: ticks }, () => crowd.step());
const crowdOn = (rows, options = {}) => new World({ rows, ...options }).crowd();
const ids = (units) => units.map(({ id }) => id);

/** Plays until a unit is said to arrive. `cells` are those that it entered. */
function walk(crowd, unit) {
  const cells = [];
  for (let ticks = 1; ticks <= 500; ticks++) {
    const [was, { arrived }] = [unit.cell, crowd.step()];
    if (apart(was, unit.cell) > 0) cells.push(unit.cell);
    if (arrived.includes(unit)) return { ticks, cells };
  }
  throw new Error(`it is still ${unit.state} at ${unit.cell}`);
}

function sent(crowd, from, to, options = {}) {
  const unit = crowd.add(from, options);
  unit.goTo(to);
  return unit;
}

describe("movement", () => {
  test("a move takes its cost over the unit's speed", () => {
    const ticks = (options, goal, speed = 1) => {
      const crowd = crowdOn(blank(21), options);
      return walk(crowd, sent(crowd, [0, 0], goal, { speed })).ticks;
    };
    const mud = { costs: Array(21).fill(Array(21).fill(5)) };
    expect([ticks({}, [20, 0]), ticks({ moves: 8 }, [20, 20]), ticks(mud, [20, 0])]).toEqual([20, 29, 100]);
    expect([ticks({}, [20, 0], 4), ticks({ moves: 8 }, [20, 20], 0.1)]).toEqual([5, 283]);
  });

  test("a unit glides, faces its way and shows the cells ahead", () => {
    const crowd = crowdOn(["..#", "#.#", "#.."]);
    const [unit, other] = [sent(crowd, [0, 0], [1, 2], { speed: 0.75 }), crowd.add([2, 2])];
    crowd.step();
    expect([unit.position, unit.cell, unit.heading]).toEqual([[0.75, 0], [1, 0], 0]);
    expect([String(unit.ahead()), unit.ahead(1), other.ahead()]).toEqual(["1,1,1,2", [[1, 1]], []]);
    crowd.step();
    expect([...crowd.positions(), unit.heading]).toEqual([1, expect.closeTo(0.5, 12), 2, 2, 90]);
    // Between ticks it keeps to the corner that it turned.
    for (const [fraction, x, y] of [
      [0, 0.75, 0],
      [0.25, 0.9375, 0],
      [0.5, 1, 0.125],
    ]) {
      expect([...crowd.positions(fraction)]).toEqual([x, y, 2, 2].map((value) => expect.closeTo(value, 12)));
      expect(unit.positionAt(fraction)).toEqual([...crowd.positions(fraction).subarray(0, 2)]);
    }
  });

  test("a fast unit overtakes", () => {
    const crowd = crowdOn(blank(20, 3));
    sent(crowd, [2, 1], [18, 1], { speed: 0.25 });
    expect(walk(crowd, sent(crowd, [0, 1], [19, 1])).ticks).toBeLessThanOrEqual(23);
  });

  test("a unit that is parked, holds or is of another team is walked round", () => {
    const rows = [".....#.....", "...........", ...Array(6).fill(".....#....."), "..........."];
    for (const change of [(unit) => (unit.speed = 0), (unit) => unit.hold(), (unit) => (unit.team = 1)]) {
      const crowd = crowdOn(rows);
      const parked = crowd.add([5, 1]);
      change(parked);
      expect([walk(crowd, sent(crowd, [0, 1], [10, 1])).ticks, parked.position]).toEqual([24, [5, 1]]);
    }
  });
});

describe("orders", () => {
  test("a unit sent to a wall ends beside it", () => {
    const crowd = crowdOn(["........", ".....#..", "........"]);
    const unit = sent(crowd, [0, 1], [5, 1]);
    play(crowd, 60);
    expect([unit.cell, unit.state]).toEqual([[4, 1], "arrived"]);
  });

  test("a target in a wall is met on the near side", () => {
    const crowd = crowdOn([...Array(4).fill("...#..."), "......."]);
    const unit = crowd.add([0, 0]);
    crowd.chase([unit], [3, 0], { strategy: "direct" });
    expect(String(walk(crowd, unit).cells)).toBe("1,0,2,0");
  });

  test("a pursuer does not surround through a wall", () => {
    const world = new World({ rows: ["##.##..", "....##.", "#.#.#..", "..#....", ".##.##.", "...##.#", "..#.#.#"] });
    const crowd = world.crowd();
    const unit = crowd.add([6, 4]);
    crowd.chase([unit], [2, 5]);
    play(crowd, 500);
    expect([unit.state, world.findPath(unit.cell, [2, 5]).cost]).toEqual(["arrived", 1]);
  });

  test("a unit flees away from a parked threat", () => {
    const crowd = crowdOn([".........", ".#######.", "........."]);
    const [player, unit] = [crowd.add([5, 0], { speed: 0 }), crowd.add([7, 0])];
    unit.flee([player], { safeDistance: 5 });
    const { cells } = walk(crowd, unit);
    expect([cells[0], cells.at(-1), unit.state]).toEqual([[8, 0], [0, 2], "arrived"]);
  });

  test("a search and a unit both stop within reach of a cell, a rectangle or a unit", () => {
    const world = new World({ rows: [...Array(4).fill("........#..."), "............"] });
    const cells = Array.from({ length: 60 }, (_, at) => [at % 12, Math.floor(at / 12)]).filter(
      (it) => !world.isWall(it),
    );
    const crowd = world.crowd();
    const mark = crowd.add([10, 0], { speed: 0 });
    for (const [target, options, isEnd] of [
      [[10, 0], { within: 4 }, (cell) => apart(cell, [10, 0]) <= 4],
      [mark, { within: 4, sight: true }, (cell) => apart(cell, [10, 0]) <= 4 && world.canSee(cell, [10, 0])],
      [{ cell: [9.6, -0.4] }, { within: 1 }, (cell) => apart(cell, [10, 0]) <= 1],
      [{ x: 3, y: 2, width: 3, height: 2 }, {}, ([x, y]) => x >= 3 && x < 6 && y >= 2 && y < 4],
    ]) {
      const least = Math.min(...cells.filter(isEnd).map((cell) => world.findPath([0, 0], cell).cost));
      const [found, job] = [world.findPath([0, 0], target, options), world.request([0, 0], target, options)];
      world.update({ steps: 1000 });
      const costs = [found.cost, world.route([0, 0], target, options).cost, job.result.cost];
      expect([costs, isEnd(found.path.at(-1))]).toEqual([[least, least, least], true]);
      const unit = crowd.add([0, 0]);
      unit.goTo(target, options);
      expect([walk(crowd, unit).ticks, isEnd(unit.cell)]).toEqual([least, true]);
      unit.remove();
    }
    const giant = crowd.add([0, 0], { size: 3 });
    expect([world.route([10, 3], mark).cost, world.route([6, 2], giant).cost]).toEqual([3, 4]);
  });

  test("a moving target is the cell under it, and is kept on the map", () => {
    const crowd = crowdOn(blank(9));
    const [sprite, walker, guard, coward] = [{ cell: [4.4, 0.6] }, ...[0, 1, 2].map((x) => crowd.add([x, 8]))];
    walker.goTo(sprite);
    expect(walk(crowd, walker).cells.at(-1)).toEqual([4, 1]);
    crowd.chase([guard], sprite, { radius: 3 });
    coward.flee(sprite, { safeDistance: 7 });
    sprite.cell = [1e12, 20.5];
    play(crowd, 40);
    expect(walker.cell).toEqual([8, 8]);
    expect(apart(guard.cell, [8, 8])).toBeLessThanOrEqual(3);
    expect(apart(coward.cell, [8, 8])).toBeGreaterThanOrEqual(7);
  });

  test("those who chase or follow a unit stop when it is removed", () => {
    const crowd = crowdOn(blank(9));
    const [mark, guard, friend] = [crowd.add([8, 8]), crowd.add([0, 0]), crowd.add([0, 2])];
    crowd.chase([guard], mark);
    friend.goTo(mark);
    crowd.step();
    const before = crowd.positions().slice(2);
    mark.remove();
    play(crowd, 5);
    expect([guard.state, friend.state, crowd.positions()]).toEqual(["idle", "idle", before]);
  });

  test("a squad can be split among targets", () => {
    const crowd = crowdOn(blank(15));
    const units = [6, 7, 8].map((x) => crowd.add([x, 7]));
    const targets = [0, 7, 14].map((x) => [x, x === 7 ? 14 : 0]);
    crowd.chase(units, [7, 0]);
    for (const [at, unit] of units.entries()) crowd.chase([unit], targets[at]);
    play(crowd, 40);
    expect(units.map(({ cell }, at) => apart(cell, targets[at]))).toEqual([1, 1, 1]);
  });

  test("a patrol loops, and does not push another team", () => {
    const crowd = crowdOn(blank(6, 1));
    const guard = crowd.add([0, 0]);
    guard.patrol([
      [3, 0],
      [0, 0],
    ]);
    const track = Array.from({ length: 12 }, () => crowd.step().arrived.length === 0 && guard.cell[0]);
    expect([track, guard.state]).toEqual([[1, 2, 3, 2, 1, 0, 1, 2, 3, 2, 1, 0], "moving"]);
    const player = crowd.add([2, 0], { team: 1 });
    for (let tick = 0; tick < 40; tick++) {
      crowd.step();
      expect(player.position).toEqual([2, 0]);
    }
  });

  test("a steered unit walks until a wall stops it", () => {
    const crowd = crowdOn(["....#.", "......"]);
    const unit = crowd.add([0, 0]);
    unit.steer([1, 0]);
    play(crowd, 9);
    expect(unit.position).toEqual([3, 0]);
  });

  test("step says once who arrived, was cut off or jammed, and who is caught", () => {
    const crowd = crowdOn(["....#.", "######", "......", "######", "......"]);
    const [home, barred] = [sent(crowd, [1, 0], [0, 0]), sent(crowd, [2, 0], [5, 0])];
    crowd.add([3, 2]).hold();
    const stuck = sent(crowd, [0, 2], [5, 2]);
    const [guard, thief] = [crowd.add([0, 4]), crowd.add([4, 4], { team: 1 })];
    crowd.chase([guard], thief);
    const events = Array.from({ length: 60 }, () => {
      home.goTo([0, 0]);
      return crowd.step();
    });
    const all = (name) => ids(events.flatMap((it) => it[name]).filter((unit) => unit !== guard));
    expect([all("arrived"), all("cutOff"), all("jammed")]).toEqual([[home.id], [barred.id], [stuck.id]]);
    expect([barred.cell, stuck.cell, ids(crowd.jammed)]).toEqual([[3, 0], [2, 2], [stuck.id]]);
    expect([ids(events[1].caught), ids(events[4].caught), guard.cell]).toEqual([[], [thief.id], [3, 4]]);
  });

  test("a scenario's tactics give the chase that the playground plays", () => {
    const rows = blank(16).map((row, y) => (y % 4 === 2 ? "..###...####..#." : row));
    for (const chase of [{ strategy: "surround" }, { strategy: "spread", evader: "paper", radius: 3 }]) {
      const agents = [0, 1, 2].map((x) => [x, 0]);
      const tactics = {
        behaviour: "chase",
        agents,
        weights: { claims: { weight: 9 } },
        chase: { ...chase, ticks: 40 },
      };
      const world = new World({ rows });
      const crowd = world.crowd();
      const [guards, evader] = [agents.map((cell) => crowd.add(cell)), crowd.add([9, 9], { team: 1 })];
      crowd.chase(guards, evader, tactics);
      evader.flee(guards, tactics);
      const track = [evader.cell];
      for (let isCaught = false; !isCaught && crowd.ticks < 40; track.push(evader.cell))
        isCaught = crowd.step().caught.length > 0;
      const played = world.chase([9, 9], tactics);
      expect([track, guards.map(({ cell }) => cell)]).toEqual([played.evader, played.paths.map((it) => it.at(-1))]);
      expect(new Set(track.map(String)).size).toBeGreaterThan(3);
    }
  });
});

describe("kinds", () => {
  test("a large unit takes the gap that fits it", () => {
    const crowd = crowdOn(["....#....", ".........", "....#....", ".........", "........."]);
    const unit = sent(crowd, [0, 0], [7, 0], { size: 2 });
    const { ticks, cells } = walk(crowd, unit);
    expect([ticks, cells.length, unit.cell, unit.size, crowd.unitAt([8, 1])?.id]).toEqual([13, 13, [7, 0], 2, unit.id]);
  });

  test("a boat keeps to the water, a flier crosses walls, and one edit reaches each kind", () => {
    const costs = ["99999", "91119", "91119"].map((row) => [...row].map(Number));
    const world = new World({ rows: [".....", "..#..", "..#.."], costs });
    const ticks = (from, to, kind) => {
      const crowd = world.crowd();
      return walk(crowd, sent(crowd, from, to, { kind })).ticks;
    };
    const boat = { costs: { 9: 1 }, only: true };
    expect([ticks([0, 2], [4, 2], boat), ticks([0, 2], [4, 2], { flies: true })]).toEqual([8, 4]);
    const crowd = world.crowd();
    const [ship, cat] = [boat, { costs: { 9: Infinity } }].map((kind, x) => sent(crowd, [x, 2], [4 - x, 2], { kind }));
    crowd.step();
    expect([ship.state, cat.state]).toEqual(["moving", "cut-off"]);
    world.setCost([2, 0], 1);
    world.setWall([2, 2], false);
    play(crowd, 20);
    expect([ship.state, cat.state, cat.cell]).toEqual(["cut-off", "arrived", [3, 2]]);
  });
});

describe("snapshots", () => {
  const ROWS = blank(14).map((row, y) => (y % 3 === 1 ? "..##...##..#.." : row));
  const stateOf = (crowd) => [
    crowd.positions(),
    crowd.units.map((it) => [it.id, it.state, it.heading, it.speed, it.team]),
  ];

  function busy() {
    const crowd = crowdOn(ROWS, { moves: 8 });
    const units = Array.from({ length: 12 }, (_, x) => sent(crowd, [x, 0], [13 - x, 12], { speed: 0.3 + x / 10 }));
    sent(crowd, [0, 11], [11, 2], { size: 2 });
    sent(crowd, [13, 13], [0, 0], { kind: { flies: true }, team: 2 });
    units[0].patrol([
      [0, 5],
      [13, 5],
    ]);
    crowd.chase(units.slice(1, 4), units[0]);
    units[4].flee([units[5], [3, 3]]);
    units[6].remove();
    play(crowd, 7);
    return crowd;
  }

  test("a crowd restored in a new world goes on as the original does", () => {
    const [crowd, copy] = [busy(), crowdOn(ROWS, { moves: 8 })];
    copy.restore(crowd.snapshot());
    expect([copy.ticks, copy.units.length]).toEqual([7, 13]);
    for (let tick = 0; tick < 80; tick++) {
      expect(stateOf(copy)).toEqual(stateOf(crowd));
      expect(Object.values(copy.step()).map(ids)).toEqual(Object.values(crowd.step()).map(ids));
    }
    expect(copy.snapshot()).toEqual(crowd.snapshot());
  });

  test("restoring keeps the objects of those in the snapshot, and no other handle gives orders", () => {
    const crowd = crowdOn(blank(9, 2));
    const [kept, sprite] = [crowd.add([0, 0]), { cell: [4, 0] }];
    kept.goTo(sprite);
    const bytes = crowd.snapshot();
    const later = crowd.add([0, 1]);
    play(crowd, 2);
    crowd.restore(bytes);
    const heir = crowd.add([8, 1]);
    expect([crowd.units[0] === kept, kept.cell, later.removed, heir.removed]).toEqual([true, [0, 0], true, false]);
    for (const call of [
      () => later.goTo([1, 1]),
      () => later.cell,
      () => kept.goTo(later),
      () => crowd.chase([later], kept),
    ])
      expect(call).toThrow("removed");
    later.remove();
    sprite.cell = [7, 0];
    play(crowd, 9);
    expect([kept.cell, heir.state]).toEqual([[4, 0], "idle"]);
    kept.goTo(sprite);
    expect(walk(crowd, kept).ticks).toBe(3);
  });

  test("damaged bytes, or another map's, are refused and change nothing", () => {
    const crowd = busy();
    const bytes = crowd.snapshot();
    const elsewhere = crowdOn(ROWS.with(13, ".#............"), { moves: 8 });
    expect(() => elsewhere.restore(bytes)).toThrow("map");
    const damaged = [new Uint8Array(), bytes.subarray(0, -1), Uint8Array.of(...bytes, 0), [...bytes], "bytes"];
    for (let at = 0; at < bytes.length; at += 37) damaged.push(bytes.with(at, bytes[at] ^ 4));
    for (const wrong of damaged) expect(() => crowd.restore(wrong)).toThrow("snapshot");
    expect([crowd.snapshot(), crowd.units.length, elsewhere.units]).toEqual([bytes, 13, []]);
  });
});

describe("handles and arguments", () => {
  test("65,000 units come and go, and no id is used twice", { timeout: 60_000 }, () => {
    const crowd = crowdOn(blank(256));
    const units = Array.from({ length: 65_000 }, (_, at) => crowd.add([at % 256, at >> 8]));
    for (const unit of units) unit.remove();
    const seen = new Set(ids(units));
    for (let count = 0; count < 66_000; count++) {
      const unit = crowd.add([0, 0]);
      seen.add(unit.id);
      unit.remove();
    }
    expect([seen.size, crowd.units, crowd.positions().length]).toEqual([131_000, [], 0]);
    expect(() => units[0].goTo([1, 1])).toThrow("removed");
  });

  test("a bad argument is named, and the unit keeps its order", () => {
    const world = new World({ rows: blank(6) });
    const crowd = world.crowd({ budget: 2000 });
    const [unit, add] = [sent(crowd, [0, 0], [5, 0]), (options) => () => crowd.add([3, 3], options)];
    for (const [call, cause] of [
      [() => world.crowd({ budget: -1 }), "budget must be"],
      [() => world.crowd({ ms: 1 }), 'no option "ms"'],
      [add({ sped: 1 }), 'no option "sped"'],
      [add({ size: 0 }), "size"],
      [add({ team: 256 }), "team must be"],
      [add({ kind: 1 }), "kind must be an object"],
      [add({ kind: { swims: true } }), 'no option "swims"'],
      [add({ kind: { costs: { water: 1 } } }), "a cost on the map"],
      [add({ kind: { costs: { 1: -1 } } }), "cost"],
      [add({ kind: { costs: new Map([[1, 2]]) } }), "a plain object"],
      [() => (unit.team = 256), "team must be"],
      [() => (unit.speed = 9), "speed"],
      [() => unit.goTo([6, 0]), "(6, 0)"],
      [() => unit.goTo({ x: 1, y: 1 }), "the goal must be [x, y]"],
      [() => unit.goTo({ cell: [Number.NaN, 1] }), "must be [x, y]"],
      [() => unit.goTo({ x: 1, y: 1, width: 0, height: 1 }), "a rectangle must be"],
      [() => unit.goTo({ x: 9, y: 9, width: 2, height: 2 }), "map"],
      [() => unit.goTo([1, 1], { within: -1 }), "-1"],
      [() => unit.goTo([1, 1], { range: 1 }), 'no option "range"'],
      [() => unit.goTo(unit), "itself"],
      [() => unit.patrol([[1, 1]]), "stops"],
      [() => unit.steer([2, 0]), "(2, 0)"],
      [() => unit.flee([1, 1], { safeDistance: "far" }), "safeDistance must be a number"],
      [() => unit.flee([1, 1], { chase: { radius: -1 } }), "radius"],
      [() => crowd.chase([unit], [1, 1], { chase: {}, radius: 2 }), 'no option "radius"'],
      [() => crowd.chase([[0, 0]], [1, 1]), "each pursuer must be"],
      [() => unit.ahead(-1), "the count must be"],
      [() => crowd.positions(2), "fraction"],
      [() => world.findPath([0, 0], { x: 9, y: 9, width: 2, height: 2 }), "map"],
    ])
      expect(call, String(call)).toThrow(cause);
    expect([walk(crowd, unit).ticks, unit.speed, unit.team, crowd.units.length]).toEqual([5, 1, 0, 1]);
  });
});
