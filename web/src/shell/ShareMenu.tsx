import { useSignal } from "@preact/signals";
import { LIMITS } from "#capabilities";
import { openDocument, settings } from "../document/document";
import { changeSettings } from "../editing/actions";
import { enqueue } from "../engine/taskQueue";
import { LONGEST_SAFE_LINK, Selectable } from "../kit/CopyableLink";
import { copy } from "../kit/clipboard";
import { number } from "../kit/format";
import { Menu } from "../kit/Menu";
import { Tabs } from "../kit/Tabs";
import { saveLesson } from "../lessons/classroom";
import { pause } from "../runs/playback";
import { addressOf } from "../storage/address";
import { isLinkCurrent, lastLink, saveNow } from "../storage/autosave";
import { saveScenario } from "../storage/files";
import { lessonPlace, type Place } from "../storage/lessonLinks";
import { embedSnippet } from "../ui/embedding";
import { showError } from "../ui/notices";

const isLocal = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function Warnings({ link, ofLesson }: { link: string; ofLesson: boolean }) {
  return (
    <>
      {link.length > LONGEST_SAFE_LINK && (
        <p class="problem">
          This link has {number(link.length)} characters, and many programs cut those over 8,000. Send a file instead.
        </p>
      )}
      {(ofLesson || link.length > LONGEST_SAFE_LINK) && (
        <button type="button" onClick={() => (ofLesson ? saveLesson() : saveScenario()).catch(showError)}>
          Save as a file
        </button>
      )}
      {isLocal() && (
        <p class="hint">
          A link to localhost works only for people who run Trilha themselves. They can also paste it under Maps on any
          copy of Trilha.
        </p>
      )}
    </>
  );
}

/** A field that keeps what is typed while the page redraws round it. */
function Wording({ name }: { name: "title" | "note" }) {
  const draft = useSignal(settings.peek()[name]);
  const field = {
    value: draft.value,
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      draft.value = currentTarget.value;
      changeSettings((all) => {
        all[name] = draft.peek();
      }).catch(showError);
    },
  };
  return name === "title" ? (
    <input aria-label="Title" placeholder="Title, if you like" maxLength={LIMITS.title} {...field} />
  ) : (
    <textarea aria-label="Note" placeholder="A note for whoever opens it" rows={3} maxLength={LIMITS.note} {...field} />
  );
}

const TEXTS = {
  link: (place: Place): string => addressOf(place),
  snippet: (place: Place): string => embedSnippet(addressOf(place, true), settings.value.title),
};

const SUBJECTS = { lesson: "The lesson", frame: "This frame alone" };

export function ShareMenu() {
  const [ready, tried] = [useSignal(false), useSignal<{ text: string; copied: boolean } | null>(null)];
  const subject = useSignal<keyof typeof SUBJECTS>("lesson");
  const lessonNow = (): Place | null => (subject.value === "lesson" ? lessonPlace.value : null);
  const textOf = (what: keyof typeof TEXTS): string => TEXTS[what](lessonNow() ?? { link: lastLink.value });
  const lesson = lessonNow();
  const take = async (what: keyof typeof TEXTS): Promise<void> => {
    pause();
    // Safari copies only straight after a click, so this waits only if it must.
    if (!isLinkCurrent()) await enqueue(saveNow);
    if (!lastLink.peek()) return;
    const text = textOf(what);
    tried.value = { text, copied: await copy(text) };
  };
  const outcome = (what: keyof typeof TEXTS): string | undefined =>
    tried.value?.text !== textOf(what)
      ? undefined
      : tried.value.copied
        ? "Copied."
        : "Select it, and copy it yourself.";
  const share = async (): Promise<void> => {
    pause();
    [ready.value, tried.value, subject.value] = [false, null, "lesson"];
    await enqueue(saveNow);
    ready.value = true;
  };
  return (
    <Menu label="Share link" primary onOpen={() => share().catch(showError)}>
      {() =>
        ready.value &&
        lastLink.value && (
          <div class="stack" key={openDocument.value.id}>
            {lessonPlace.value && (
              <Tabs names={SUBJECTS} chosen={subject.value} choose={(name) => (subject.value = name)} />
            )}
            {!lesson && <Wording name="title" />}
            {!lesson && <Wording name="note" />}
            <p aria-live="polite">
              <strong>{outcome("link") ?? "Copy this link."}</strong>{" "}
              <span>
                {lesson
                  ? "It holds the whole lesson, and opens at its first step."
                  : "It opens this map at this very step."}
              </span>
            </p>
            <div class="copyable">
              <Selectable label="Link" value={textOf("link")} />
              <button type="button" class="primary" onClick={() => take("link")}>
                Copy
              </button>
            </div>
            <Warnings link={textOf("link")} ofLesson={lesson !== null} />
            <p aria-live="polite">
              <strong>{outcome("snippet") ?? "Or embed it."}</strong>{" "}
              <span>{`This HTML shows just the maps${lesson ? ", the lesson" : ""} and the play buttons.`}</span>
            </p>
            <div class="copyable">
              <Selectable label="Embed snippet" value={textOf("snippet")} />
              <button type="button" onClick={() => take("snippet")}>
                Copy HTML
              </button>
            </div>
          </div>
        )
      }
    </Menu>
  );
}
