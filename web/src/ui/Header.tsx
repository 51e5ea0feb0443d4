import { EXAMPLES, openExample } from "../examples";
import { LESSONS, turnTo } from "../lessons";
import { showView } from "../state/actions";
import { view } from "../state/document";
import { complain } from "../state/notices";
import { ExportMenu } from "./ExportMenu";
import { choicesOf } from "./fields";
import { Menu, MenuItem } from "./Menu";
import { OpenMenu } from "./OpenMenu";
import { ShareMenu } from "./ShareMenu";
import { showShortcuts } from "./Shortcuts";
import { VIEWS } from "./views";

export function Header() {
  return (
    <header class="header">
      <h1>Trilha</h1>
      <nav class="tabs" aria-label="Views">
        {choicesOf(VIEWS).map(([name, label]) => (
          <button key={name} type="button" aria-pressed={view.value === name} onClick={() => showView(name)}>
            {label}
          </button>
        ))}
      </nav>
      <div class="menus">
        <Menu label="Learn">
          {(close) => (
            <>
              {LESSONS.map((lesson) => (
                <MenuItem
                  key={lesson.name}
                  title={lesson.title}
                  hint={lesson.hint}
                  onClick={() => turnTo(lesson, 0).then(close, complain)}
                />
              ))}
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
                onClick={() => openExample(example.name).then(close, complain)}
              />
            ))
          }
        </Menu>
        <OpenMenu />
        <ExportMenu />
        <ShareMenu />
      </div>
    </header>
  );
}
