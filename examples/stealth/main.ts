// The loop, and the player's input.
import type { Cell } from "trilha";
import { draw } from "./draw";
import { Game, TICK_MS } from "./game";
import { element, showHud } from "./hud";
import { beginFrame, canvas, cellAt, turned } from "./screen";

const KEYS = { right: "ArrowRight KeyD", down: "ArrowDown KeyS", left: "ArrowLeft KeyA", up: "ArrowUp KeyW" };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

let game = new Game();
/** The keys that are down, and those pressed since the last tick, so that a quick tap counts. */
const [held, pressed] = [new Set<string>(), new Set<string>()];
let wasSteering = false;

function steer(): void {
  const isOn = (way: keyof typeof KEYS): number =>
    Number(KEYS[way].split(" ").some((key) => held.has(key) || pressed.has(key)));
  const step: Cell = [isOn("right") - isOn("left"), isOn("down") - isOn("up")];
  const isSteering = step.some(Boolean);
  if (isSteering || wasSteering) game.steer(turned(step));
  wasSteering = isSteering;
  pressed.clear();
}

addEventListener("keydown", (event) => {
  const { code, repeat, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (Object.values(KEYS).join(" ").split(" ").includes(code)) for (const keys of [held, pressed]) keys.add(code);
  else if (code === "KeyE") game.throwSmoke();
  // Space presses a button that has the focus.
  else if (code === "Space" && !repeat && !(target instanceof HTMLButtonElement)) game.swingDoor();
  else return;
  event.preventDefault();
});
addEventListener("keyup", ({ code }) => held.delete(code));
addEventListener("blur", () => held.clear());

// Sent to a wall, or to a room that is shut, the player goes as near as it can.
canvas.addEventListener("pointerdown", (event) => game.player.goTo(cellAt(event)));
element("door").addEventListener("click", () => game.swingDoor());
element("smoke").addEventListener("click", () => game.throwSmoke());
element("again").addEventListener("click", () => {
  game.free();
  game = new Game();
});
// After a click with a pointer, Space is for doors again.
for (const button of document.querySelectorAll("button"))
  button.addEventListener("click", ({ detail }) => detail > 0 && button.blur());

let [lastFrame, owed] = [0, 0];
function frame(now: number): void {
  // A tab that was hidden does not catch up.
  owed += Math.min(now - lastFrame, 3 * TICK_MS);
  lastFrame = now;
  for (; owed >= TICK_MS; owed -= TICK_MS) {
    steer();
    game.tick();
  }
  const isStill = reducedMotion.matches || game.ending;
  draw(beginFrame(), game, { fraction: game.ending ? 1 : owed / TICK_MS, seconds: isStill ? 0 : now / 1000 });
  showHud(game);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
