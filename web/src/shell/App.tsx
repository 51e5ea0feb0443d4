import { useSignalEffect } from "@preact/signals";
import { onDemand } from "../kit/onDemand";
import { LessonCard } from "../lessons/LessonCard";
import { PresentBar } from "../present";
import { predicting, settings, view } from "../state/document";
import { embedded } from "../state/embedding";
import { presenting } from "../state/layout";
import { question } from "../state/question";
import { isAllowed, type Tool, tool } from "../state/tools";
import { Note, ProblemBar } from "./Banners";
import { Embed } from "./Embed";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { Shortcuts } from "./Shortcuts";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";
import { VIEWS } from "./views";

const ImportDialog = onDemand(async () => (await import("./ImportDialog")).ImportDialog);

const PAGE_TITLE = document.title;

export const availableTools = (): Tool[] => VIEWS[view.value].tools().filter(isAllowed);

export function App() {
  const [{ Main, Settings }, tools] = [VIEWS[view.value], availableTools()];
  useSignalEffect(() => {
    const [first] = availableTools();
    if (first && !availableTools().includes(tool.peek())) tool.value = first;
  });
  useSignalEffect(() => {
    document.title = settings.value.title ? `${settings.value.title} · Trilha` : PAGE_TITLE;
  });
  if (embedded) {
    return <Embed>{!predicting.value && <Main />}</Embed>;
  }
  return (
    <>
      {presenting.value ? <PresentBar /> : <Header />}
      {tools.length > 0 && !presenting.value && <Toolbar tools={tools} />}
      <main class="view">
        <LessonCard />
        <Note />
        <ProblemBar />
        {!predicting.value && <Main />}
      </main>
      {tools.length > 0 && <Transport />}
      {!predicting.value && !presenting.value && (
        <aside class="settings" aria-label="Settings">
          <Settings />
        </aside>
      )}
      {question.value && <ImportDialog />}
      <Shortcuts />
      <NoticeBar />
    </>
  );
}
