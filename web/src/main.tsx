// First, so that each feature's own styles override these.
import { loadWasm } from "./engine/client";
import "./styles/index.css";
import { render } from "preact";
import { FIRST_EXAMPLE, openExample } from "./examples";
import { editLesson, openAskedLesson, openLessonText } from "./lessons/classroom";
import { resumeDraft } from "./lessons/draft";
import { openMarking } from "./marking/opening";
import { startSync } from "./runs/sync";
import { App, availableTools } from "./shell/App";
import { guardAgainstDoubleClicks } from "./shell/doubleClicks";
import { listenToDropsAndPastes } from "./shell/dropsAndPastes";
import { listenToKeyboard } from "./shell/keyboard";
import { Loading } from "./shell/Loading";
import { cacheForOffline, offerReloadAfterLoadFailures } from "./shell/offline";
import { fitPicturesToPaper } from "./shell/printing";
import { surviveTranslation } from "./shell/translation";
import { startAutosave } from "./storage/autosave";
import { migrate } from "./storage/migration";
import { followHistory, openAddress, openLatest, openLessonsWith } from "./storage/navigation";
import { showError } from "./ui/notices";

/** Opens the lesson or link in the address, or else the map edited last, or else the example. */
async function openFirstScenario(): Promise<void> {
  const problems: unknown[] = [];
  openLessonsWith({ open: openLessonText, edit: editLesson, mark: openMarking });
  await loadWasm();
  await migrate();
  let opened = false;
  for (const open of [openAskedLesson, openAddress, openLatest])
    opened ||= await open().catch((error) => !problems.push(error));
  if (!opened) await openExample(FIRST_EXAMPLE);
  // Where storage is blocked there is no draft, and the address still holds the lesson.
  await resumeDraft().catch(() => {});
  if (problems.length > 0) showError(problems[0]);
}

const root = document.getElementById("app") ?? document.body;
render(<Loading />, root);
openFirstScenario().then(
  () => {
    startSync();
    startAutosave();
    followHistory();
    guardAgainstDoubleClicks();
    listenToKeyboard(availableTools);
    listenToDropsAndPastes();
    fitPicturesToPaper();
    render(<App />, root);
    surviveTranslation(root);
    offerReloadAfterLoadFailures();
    cacheForOffline();
  },
  (error) => render(<Loading error={error} />, root),
);
