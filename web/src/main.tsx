import { render } from "preact";
import { FIRST_EXAMPLE, openExample } from "./examples";
import { openAskedLesson, resumeWriting } from "./lessons";
import { startSync } from "./runs/sync";
import { App, availableTools } from "./shell/App";
import { guardAgainstDoubleClicks } from "./shell/doubleClicks";
import { listenToKeyboard } from "./shell/keyboard";
import { listenToDropsAndPastes } from "./shell/OpenMenu";
import { cacheForOffline, offerReloadAfterLoadFailures } from "./shell/offline";
import { surviveTranslation } from "./shell/translation";
import { startAutosave } from "./storage/autosave";
import { migrate } from "./storage/migration";
import { followHistory, openAddress, openLatest } from "./storage/navigation";
import { sentence, showError } from "./ui/notices";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/lab.css";
import "./styles/tables.css";
import "./styles/dialogs.css";
import "./styles/banners.css";

/** Opens the lesson or link in the address, or else the map edited last, or else the example. */
async function openFirstScenario(): Promise<void> {
  const problems: unknown[] = [];
  await migrate();
  let opened = false;
  for (const open of [openAskedLesson, openAddress, openLatest])
    opened ||= await open().catch((error) => !problems.push(error));
  if (!opened) await openExample(FIRST_EXAMPLE);
  // Where storage is blocked there is no draft, and the address still holds the lesson.
  await resumeWriting().catch(() => {});
  if (problems.length > 0) showError(problems[0]);
}

const root = document.getElementById("app") ?? document.body;
openFirstScenario().then(
  () => {
    startSync();
    startAutosave();
    followHistory();
    guardAgainstDoubleClicks();
    listenToKeyboard(availableTools);
    listenToDropsAndPastes();
    render(<App />, root);
    surviveTranslation(root);
    offerReloadAfterLoadFailures();
    cacheForOffline();
  },
  (error) => render(<p role="alert">Trilha could not start its WebAssembly engine. {sentence(error)}</p>, root),
);
