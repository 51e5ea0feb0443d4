import { useSignalEffect } from "@preact/signals";
import { view } from "../state/document";
import { type Tool, tool } from "../state/tools";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";
import { VIEWS } from "./views";

export const availableTools = (): Tool[] => VIEWS[view.value].tools();

export function App() {
  const [{ Main, Settings }, tools] = [VIEWS[view.value], availableTools()];
  useSignalEffect(() => {
    const [first] = availableTools();
    if (first && !availableTools().includes(tool.peek())) tool.value = first;
  });
  return (
    <>
      <Header />
      {tools.length > 0 && <Toolbar tools={tools} />}
      <main class="view">
        <Main />
      </main>
      {tools.length > 0 && <Transport />}
      <aside class="settings" aria-label="Settings">
        <Settings />
      </aside>
      <NoticeBar />
    </>
  );
}
