import { useSignal } from "@preact/signals";
import { copy } from "../kit/clipboard";
import { number } from "../kit/format";
import { Menu } from "../kit/Menu";
import { changeSettings } from "../state/actions";
import { addressOf } from "../state/address";
import { settings } from "../state/document";
import { embedSnippet } from "../state/embedding";
import { saveScenario } from "../state/files";
import { keepNow, linkNow } from "../state/keeping";
import { complain } from "../state/notices";
import { pause } from "../state/playback";
import { inTurn } from "../state/turns";

/** Mail and chat programs cut longer links. */
const LONGEST_SAFE_LINK = 8000;

const isLocal = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function Selectable({ label, value }: { label: string; value: string }) {
  return <input readOnly aria-label={label} value={value} onFocus={({ currentTarget }) => currentTarget.select()} />;
}

function Warnings({ link }: { link: string }) {
  return (
    <>
      {link.length > LONGEST_SAFE_LINK && (
        <>
          <p class="problem">
            This link has {number(link.length)} characters, and many programs cut those over 8,000. Send a file instead.
          </p>
          <button type="button" onClick={() => saveScenario().catch(complain)}>
            Save as a file
          </button>
        </>
      )}
      {isLocal() && (
        <p class="hint">
          A link to localhost works only for people who run Trilha themselves. They can also paste it under Open on any
          copy of Trilha.
        </p>
      )}
    </>
  );
}

/** A field that keeps what is typed while the page redraws round it. */
function Wording({ name, onChange }: { name: "title" | "note"; onChange(): Promise<void> }) {
  const draft = useSignal(settings.peek()[name]);
  const field = {
    value: draft.value,
    onInput({ currentTarget }: { currentTarget: { value: string } }): void {
      draft.value = currentTarget.value;
      changeSettings((all) => {
        all[name] = draft.peek();
      })
        .then(onChange)
        .catch(complain);
    },
  };
  return name === "title" ? (
    <input aria-label="Title" placeholder="Title, if you like" maxLength={200} {...field} />
  ) : (
    <textarea aria-label="Note" placeholder="A note for whoever opens it" rows={3} maxLength={5000} {...field} />
  );
}

const TEXTS = {
  link: addressOf,
  snippet: (link: string): string => embedSnippet(link, settings.value.title),
};

export function ShareMenu() {
  const [link, tried] = [useSignal(""), useSignal<{ what: keyof typeof TEXTS; copied: boolean } | null>(null)];
  const refresh = async (): Promise<void> => {
    link.value = await inTurn(linkNow);
    tried.value = null;
  };
  const take = async (what: keyof typeof TEXTS): Promise<void> => {
    tried.value = { what, copied: await copy(TEXTS[what](link.value)) };
  };
  const outcome = (what: keyof typeof TEXTS): string | undefined =>
    tried.value?.what !== what ? undefined : tried.value.copied ? "Copied." : "Select it, and copy it yourself.";
  const share = async (): Promise<void> => {
    pause();
    link.value = "";
    await inTurn(keepNow);
    await refresh();
  };
  return (
    <Menu label="Share link" primary onOpen={() => share().catch(complain)}>
      {() =>
        link.value && (
          <div class="stack">
            <Wording name="title" onChange={refresh} />
            <Wording name="note" onChange={refresh} />
            <p aria-live="polite">
              <strong>{outcome("link") ?? "Copy this link."}</strong> It opens this map at this very step.
            </p>
            <div class="copyable">
              <Selectable label="Link" value={TEXTS.link(link.value)} />
              <button type="button" class="primary" onClick={() => take("link")}>
                Copy
              </button>
            </div>
            <Warnings link={TEXTS.link(link.value)} />
            <p aria-live="polite">
              <strong>{outcome("snippet") ?? "Or embed it."}</strong> This HTML shows just the maps and the play
              buttons.
            </p>
            <div class="copyable">
              <Selectable label="Embed snippet" value={TEXTS.snippet(link.value)} />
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
