// The page inside another: just its maps, and the buttons that play them.
import type { ComponentChildren } from "preact";
import { editable, home } from "../state/embedding";
import { past, undo } from "../state/undo";
import { Note } from "./Banners";
import { NoticeBar } from "./NoticeBar";
import { Transport } from "./Transport";

export function Embed({ children }: { children: ComponentChildren }) {
  return (
    <>
      <main class={editable.value ? "view embedded" : "view embedded locked"}>
        <h1 class="unseen">Trilha</h1>
        <Note />
        {children}
      </main>
      <Transport>
        <button type="button" aria-pressed={editable.value} onClick={() => (editable.value = !editable.value)}>
          Edit
        </button>
        {editable.value && (
          <button type="button" disabled={past.value.length === 0} onClick={undo}>
            Undo
          </button>
        )}
        <a
          href={home()}
          target="_blank"
          rel="noopener"
          onClick={({ currentTarget }) => {
            currentTarget.hash = location.hash;
          }}
        >
          Open in Trilha
        </a>
      </Transport>
      <NoticeBar />
    </>
  );
}
