import { CompareSettings } from "../compare/CompareSettings";
import { CompareView } from "../compare/CompareView";
import type { Tool } from "../state/tools";
import { Header } from "./Header";
import { NoticeBar } from "./NoticeBar";
import { Toolbar } from "./Toolbar";
import { Transport } from "./Transport";

export const availableTools = (): Tool[] => ["wall", "erase", "cost", "start", "goal", "inspect", "pan"];

export function App() {
  return (
    <>
      <Header />
      <Toolbar tools={availableTools()} />
      <main class="view">
        <CompareView />
      </main>
      <Transport />
      <aside class="settings" aria-label="Settings">
        <CompareSettings />
      </aside>
      <NoticeBar />
    </>
  );
}
