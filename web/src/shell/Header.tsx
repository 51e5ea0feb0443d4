import { isOwnWork, lesson, map, openDocument, view } from "../document/document";
import { showView } from "../editing/actions";
import { setTool, usualTool } from "../editing/tools";
import type { View } from "../engine/types";
import { openExample, TERRAIN_EXAMPLE } from "../examples";
import { choicesOf } from "../kit/fields";
import { Menu, MenuGroup, MenuItem } from "../kit/Menu";
import { LessonMenu } from "../lessons/LessonMenu";
import { openMarking } from "../marking/opening";
import { setLayout, setSettingsPanel, startPresenting } from "../runs/paneLayout";
import { showError } from "../ui/notices";
import { ExportMenu } from "./ExportMenu";
import { MapsMenu } from "./MapsMenu";
import { ShareMenu } from "./ShareMenu";
import { showShortcuts } from "./Shortcuts";
import { VIEWS } from "./views";

/** A flat example shows nothing of terrain, so one with relief takes its place. The user's own map never gives way. */
function turnToView(name: View): void {
  setLayout({});
  setSettingsPanel(null);
  setTool(usualTool());
  const browsing = openDocument.peek().source === "example" && !isOwnWork(openDocument.peek());
  if (name === "terrain" && browsing && !map.peek().levels) openExample(TERRAIN_EXAMPLE).catch(showError);
  else showView(name);
}

const AIDS: [title: string, hint: string, act: () => unknown][] = [
  [
    "Present",
    "Large type and a clicker's keys, for a projector.",
    () => startPresenting(!lesson.peek() && view.peek() === "compare" ? "left" : undefined),
  ],
  ["Mark hand-ins", "A table of marks from a lesson and its students' links or files.", openMarking],
  ["A game to copy from", "Play a small stealth game that is built on the library.", () => open("game/", "_blank")],
  ["Keyboard shortcuts", "Everything works without a pointer. Press ? for this sheet.", showShortcuts],
];

function LearnMenu() {
  return (
    <Menu label="Learn" look="learn">
      {(close) => (
        <>
          <MenuGroup title="Lessons">
            <LessonMenu close={close} />
          </MenuGroup>
          <MenuGroup title="Teach and build">
            {AIDS.map(([title, hint, act]) => (
              <MenuItem
                key={title}
                title={title}
                hint={hint}
                onClick={() => {
                  close();
                  act();
                }}
              />
            ))}
          </MenuGroup>
        </>
      )}
    </Menu>
  );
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
        <LearnMenu />
        <MapsMenu />
        <ExportMenu />
        <ShareMenu />
      </div>
    </header>
  );
}
