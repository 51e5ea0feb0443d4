import { useSignalEffect } from "@preact/signals";
import { locked, predicting, settings, view } from "../document/document";
import { isAllowed, setTool, type Tool, tool } from "../editing/tools";
import { QuestionForm } from "../import/QuestionForm";
import { question } from "../import/question";
import { Overlay } from "../kit/Overlay";
import { SidePanel } from "../kit/SidePanel";
import { LessonCard } from "../lessons/LessonCard";
import { Marking } from "../marking/Marking";
import { PresentBar } from "../present/Bar";
import { presenting } from "../runs/paneLayout";
import { embedded } from "../ui/embedding";
import { Note, ProblemBar } from "./Banners";
import { Embed } from "./Embed";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { Shortcuts } from "./Shortcuts";
import { Transport } from "./Transport";
import { Toolbar } from "./toolbar/Toolbar";
import type { ToolSet } from "./toolbar/viewTools";
import { partsOf } from "./views";

const PAGE_TITLE = document.title;

function allowedTools(): ToolSet {
  const all = partsOf(view.value).editor?.tools();
  const [common = [], rare = []] = [all?.common.filter(isAllowed), all?.rare.filter(isAllowed)];
  // A locked map has so few that they need no menu.
  return locked.value ? { common: [...common, ...rare], rare: [] } : { common, rare };
}

export const availableTools = (): Tool[] => Object.values(allowedTools()).flat();

export function App() {
  const { Main } = partsOf(view.value);
  const editor = predicting.value ? undefined : partsOf(view.value).editor;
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
      {editor && !presenting.value && <Toolbar tools={allowedTools()} invitation={editor.invitation()} />}
      <main class="view">
        <LessonCard />
        <Marking />
        <Note />
        <ProblemBar />
        {!predicting.value && <Main />}
      </main>
      {editor && (
        <SidePanel panel="map" name="Map settings" title="Map">
          <editor.MapSettings />
        </SidePanel>
      )}
      {editor && <Transport />}
      {question.value && <QuestionForm key={question.value} asked={question.value} />}
      <Overlay />
      <Shortcuts />
      <NoticeBar />
    </>
  );
}
