import { expect, test } from "vitest";
import { Game } from "../../examples/stealth/game";
import { EXIT, GEM } from "../../examples/stealth/level";

/** A thief who waits, then runs for the gem and back, and throws smoke when seen. */
function heist(wait) {
  const game = new Game();
  for (let tick = 0; tick < 600 && !game.ending; tick++) {
    if (tick >= wait) game.player.goTo(game.hasGem ? EXIT : GEM);
    if (game.alarm > 0) game.throwSmoke();
    game.tick();
  }
  game.free();
  return game.ending;
}

test("the sample game is won or lost by timing", { timeout: 30_000 }, () => {
  const endings = Array.from({ length: 20 }, (_, at) => heist(10 * at));
  expect(new Set(endings)).toEqual(new Set(["escaped", "caught"]));
});

test("its guards see through glass, and not through smoke", () => {
  const isSeen = (throwsSmoke) => {
    const game = new Game();
    game.player.place([4, 7]);
    if (throwsSmoke) game.throwSmoke();
    for (let tick = 0; tick < 45 && game.alarm === 0; tick++) game.tick();
    return game.alarm > 0;
  };
  expect([isSeen(false), isSeen(true)]).toEqual([true, false]);
});
