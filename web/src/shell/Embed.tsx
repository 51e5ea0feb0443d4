// The page inside another: just its maps, its lesson if it has one, and the buttons that play them.

import type { ComponentChildren } from "preact";
import { lesson, locked, predicting } from "../document/document";
import { past } from "../document/undo";
import { undo } from "../editing/actions";
import { LessonCard } from "../lessons/LessonCard";
import { Marking } from "../marking/Marking";
import { addressOf } from "../storage/address";
import { lastLink } from "../storage/autosave";
import { placeAt } from "../storage/lessonLinks";
import { editable, setEditable } from "../ui/embedding";
import { Note } from "./Banners";
import { NoticeBar } from "./NoticeBar";
import { Transport } from "./Transport";

function OpenInTrilha() {
  const [at, link] = [lesson.value, lastLink.value];
  const place = at && (at.name ?? at.link) && link ? placeAt(at, link) : { link };
  return (
    <a href={addressOf(place, false)} target="_blank" rel="noopener">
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
        <Marking />
        <Note />
        {children}
      </main>
      {!predicting.value && (
        <Transport>
          {!locked.value && (
            <button type="button" aria-pressed={editable.value} onClick={() => setEditable(!editable.value)}>
              Edit
            </button>
          )}
          {editable.value && (
            <button type="button" data-repeats disabled={past.value.length === 0} onClick={undo}>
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
