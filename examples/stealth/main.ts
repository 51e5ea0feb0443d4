// The loop, and the player's input.
import type { Cell } from "trilha";
import { draw } from "./draw";
import { Game } from "./game";

const TICK_MS = 140;
const STEPS: Record<string, Cell> = { ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowUp: [0, -1] };

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const status = document.querySelector("[role=status]") as HTMLElement;
let game = new Game();

function news({ ending, alarm, hasGem }: Game): string {
  if (ending) return ending === "escaped" ? "You got away with the gem." : "Caught!";
  return `${alarm > 0 ? "The guards are after you!" : "All is quiet."} ${hasGem ? "Get to the exit." : "Find the gem."}`;
}

addEventListener("keydown", (event) => {
  const [step, [x, y]] = [STEPS[event.key], game.player.cell];
  // Space presses a button that has the focus.
  const onButton = event.target instanceof HTMLButtonElement;
  if (step) game.walkTo([x + step[0], y + step[1]]);
  else if (event.key === " " && !onButton) game.swingDoor();
  else return;
  event.preventDefault();
});

canvas.addEventListener("pointerdown", ({ offsetX, offsetY }) => {
  const along = (offset: number, pixels: number, cells: number): number =>
    Math.max(0, Math.min(Math.floor((offset / pixels) * cells), cells - 1));
  game.walkTo([
    along(offsetX, canvas.clientWidth, game.world.width),
    along(offsetY, canvas.clientHeight, game.world.height),
  ]);
});

document.querySelector("#door")?.addEventListener("click", () => game.swingDoor());
document.querySelector("#again")?.addEventListener("click", () => {
  game.free();
  game = new Game();
});

// After a click with a pointer, Space is for doors again.
for (const button of document.querySelectorAll("button"))
  button.addEventListener("click", ({ detail }) => detail > 0 && button.blur());

let lastTick = 0;
function frame(now: number): void {
  if (now - lastTick >= TICK_MS) {
    lastTick = now;
    game.tick();
  }
  draw(canvas.getContext("2d") as CanvasRenderingContext2D, game);
  if (status.textContent !== news(game)) status.textContent = news(game);
  requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
