// The words and buttons round the museum.
import { type Game, TICK_MS } from "./game";

export const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;

/** A screen reader would read out text that was set again. */
function write(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function news({ ending, alarm, hasGem }: Game): string {
  if (ending) return ending === "escaped" ? "You got away with the gem." : "Caught!";
  return `${alarm > 0 ? "The guards are after you!" : "All is quiet."} ${hasGem ? "Get to the green exit." : "Find the gem."}`;
}

export function showHud(game: Game): void {
  const seconds = Math.floor((game.crowd.ticks * TICK_MS) / 1000);
  document.body.dataset.mood = game.ending ?? (game.alarm > 0 ? "alarm" : "quiet");
  write("news", news(game));
  write("clock", `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
  write("bombs", String(game.bombs));
  element("door").ariaDisabled = String(!game.doorInReach);
  element("smoke").ariaDisabled = String(!game.canThrowSmoke);

  const hasJustEnded = game.ending && element("ending").hidden;
  element("ending").hidden = !game.ending;
  if (!hasJustEnded) return;
  const hasWon = game.ending === "escaped";
  write("verdict", hasWon ? "The gem is yours" : "Caught");
  write(
    "moral",
    hasWon ? `You were out in ${seconds} seconds.` : "Guards cannot open doors, and they lose you in smoke.",
  );
  element("again").focus();
}
