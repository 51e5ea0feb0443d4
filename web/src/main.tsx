import { render } from "preact";
import { OPENING_EXAMPLE, openExample } from "./examples";
import { openAskedLesson } from "./lessons";
import { followAddress, savedWork } from "./state/address";
import { hasOwnWork } from "./state/document";
import { openLink } from "./state/files";
import { complain, sentence } from "./state/notices";
import { keepForOffline } from "./state/offline";
import { startSync } from "./state/sync";
import { App, availableTools } from "./ui/App";
import { listenToKeyboard } from "./ui/keyboard";
import { listenToDropsAndPastes } from "./ui/OpenMenu";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/cards.css";
import "./styles/lab.css";
import "./styles/tables.css";
import "./styles/dialogs.css";
import "./styles/banners.css";

/** Opens the lesson or link in the address, or else the saved work, or else the example. */
async function openFirstScenario(): Promise<void> {
  const problems: unknown[] = [];
  const opens = (link: string | undefined): Promise<boolean> | false =>
    !!link &&
    openLink(link).then(
      () => true,
      (error) => !problems.push(error),
    );
  if ((await openAskedLesson()) || (await opens(location.hash.slice(1)))) return;
  if (await opens(await savedWork())) hasOwnWork.value = true;
  else await openExample(OPENING_EXAMPLE);
  if (problems.length > 0) complain(problems[0]);
}

const root = document.getElementById("app") ?? document.body;
openFirstScenario().then(
  () => {
    startSync();
    followAddress();
    listenToKeyboard(availableTools);
    listenToDropsAndPastes();
    render(<App />, root);
    keepForOffline();
  },
  (error) => render(<p role="alert">Trilha could not start its WebAssembly engine. {sentence(error)}</p>, root),
);
