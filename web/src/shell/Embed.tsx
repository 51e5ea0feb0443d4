// The page inside another: just its maps, its lesson if it has one, and the buttons that play them.
import type { ComponentChildren } from "preact";
import { LessonCard } from "../lessons/LessonCard";
import { addressOf } from "../state/address";
import { locked, predicting } from "../state/document";
import { editable, home } from "../state/embedding";
import { lessonPlace } from "../state/lessonLinks";
import { past, undo } from "../state/undo";
import { Note } from "./Banners";
import { NoticeBar } from "./NoticeBar";
import { Transport } from "./Transport";

function OpenInTrilha() {
  return (
    <a
      href={home()}
      target="_blank"
      rel="noopener"
      onClick={({ currentTarget }) => {
        currentTarget.href = addressOf(lessonPlace.peek() ?? { link: location.hash.slice(1) }, false);
      }}
    >
      Open in Trilha
    </a>
  );
}

export function Embed({ children }: { children: ComponentChildren }) {
  return (
    <>
      <main class={editable.value ? "view embedded" : "view embedded locked"}>
        <h1 class="unseen">Trilha</h1>
        <LessonCard />
        <Note />
        {children}
      </main>
      {!predicting.value && (
        <Transport>
          {!locked.value && (
            <button type="button" aria-pressed={editable.value} onClick={() => (editable.value = !editable.value)}>
              Edit
            </button>
          )}
          {editable.value && (
            <button type="button" disabled={past.value.length === 0} onClick={undo}>
              Undo
            </button>
          )}
          <OpenInTrilha />
        </Transport>
      )}
      <NoticeBar />
    </>
  );
}
