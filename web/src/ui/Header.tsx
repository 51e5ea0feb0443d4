import { EXAMPLES, openExample } from "../examples";
import { saveScenario } from "../state/files";
import { complain } from "../state/notices";
import { Menu, MenuItem } from "./Menu";
import { OpenMenu } from "./OpenMenu";
import { ShareMenu } from "./ShareMenu";

export function Header() {
  return (
    <header class="header">
      <h1>Trilha</h1>
      <div class="menus">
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
        <Menu label="Export">
          {(close) => (
            <MenuItem
              title="Save scenario"
              hint="The map, settings and step, as JSON."
              onClick={() => saveScenario().then(close, complain)}
            />
          )}
        </Menu>
        <ShareMenu />
      </div>
    </header>
  );
}
