import { useSignalEffect } from "@preact/signals";
import { predicting, settings, view } from "../document/document";
import { isAllowed, setTool, type Tool, tool } from "../editing/tools";
import { QuestionForm } from "../import/QuestionForm";
import { question } from "../import/question";
import { LessonCard } from "../lessons/LessonCard";
import { PresentBar } from "../present/Bar";
import { presenting } from "../runs/paneLayout";
import { embedded } from "../ui/embedding";
import { Note, ProblemBar } from "./Banners";
import { Embed } from "./Embed";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { Shortcuts } from "./Shortcuts";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";
import { VIEWS } from "./views";

const PAGE_TITLE = document.title;

export const availableTools = (): Tool[] => VIEWS[view.value].tools().filter(isAllowed);

export function App() {
  const [{ Main, Settings }, tools] = [VIEWS[view.value], availableTools()];
  useSignalEffect(() => {
    const [first] = availableTools();
    if (first && !availableTools().includes(tool.peek())) setTool(first);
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
      {question.value && <QuestionForm key={question.value} asked={question.value} />}
      <Shortcuts />
      <NoticeBar />
    </>
  );
}
