import { isOwnWork, map, openDocument, view } from "../document/document";
import { showView } from "../editing/actions";
import type { View } from "../engine/types";
import { EXAMPLES, openExample, TERRAIN_EXAMPLE } from "../examples";
import { choicesOf } from "../kit/fields";
import { Menu, MenuItem } from "../kit/Menu";
import { LessonMenu } from "../lessons/LessonMenu";
import { PresentButton } from "../present/Bar";
import { SavedMapsButton } from "../saved-maps/SavedMapsButton";
import { showError } from "../ui/notices";
import { ExportMenu } from "./ExportMenu";
import { OpenMenu } from "./OpenMenu";
import { ShareMenu } from "./ShareMenu";
import { showShortcuts } from "./Shortcuts";
import { VIEWS } from "./views";

/** A flat example shows nothing of terrain, so one with relief takes its place. The user's own map never gives way. */
function turnToView(name: View): void {
  const browsing = openDocument.peek().source === "example" && !isOwnWork(openDocument.peek());
  if (name === "terrain" && browsing && !map.peek().levels) openExample(TERRAIN_EXAMPLE).catch(showError);
  else showView(name);
}

export function Header() {
  return (
    <header class="header">
      <h1>Trilha</h1>
      <nav class="tabs" aria-label="Views">
        {choicesOf(VIEWS).map(([name, label]) => (
          <button key={name} type="button" aria-pressed={view.value === name} onClick={() => turnToView(name)}>
            {label}
          </button>
        ))}
      </nav>
      <div class="menus">
        <Menu label="Learn">
          {(close) => (
            <>
              <LessonMenu close={close} />
              <MenuItem
                title="A game to copy from"
                hint="Play a small stealth game that is built on the library."
                onClick={() => {
                  close();
                  open("game/", "_blank");
                }}
              />
              <MenuItem
                title="Keyboard shortcuts"
                hint="Everything works without a pointer. Press ? for this sheet."
                onClick={() => {
                  close();
                  showShortcuts();
                }}
              />
            </>
          )}
        </Menu>
        <Menu label="Examples">
          {(close) =>
            EXAMPLES.map((example) => (
              <MenuItem
                key={example.name}
                {...example}
                onClick={() => openExample(example.name).then(close, showError)}
              />
            ))
          }
        </Menu>
        <PresentButton />
        <SavedMapsButton />
        <OpenMenu />
        <ExportMenu />
        <ShareMenu />
      </div>
    </header>
  );
}
