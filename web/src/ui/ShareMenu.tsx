import { useSignal } from "@preact/signals";
import { changeSettings, inTurn } from "../state/actions";
import { publish } from "../state/address";
import { settings } from "../state/document";
import { embedSnippet } from "../state/embedding";
import { saveScenario } from "../state/files";
import { complain } from "../state/notices";
import { pause } from "../state/playback";
import { number } from "./format";
import { Menu } from "./Menu";

/** Mail and chat programs cut longer links. */
const LONGEST_SAFE_LINK = 8000;

const isLocal = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

const copy = async (text: string): Promise<boolean> =>
  navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );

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

export function ShareMenu() {
  const [link, copied] = [useSignal(""), useSignal<"link" | "snippet" | null>(null)];
  const refresh = async (): Promise<void> => {
    link.value = await inTurn(publish);
    copied.value = null;
  };
  const snippet = (): string => embedSnippet(link.value, settings.value.title);
  const take = async (what: "link" | "snippet"): Promise<void> => {
    copied.value = (await copy(what === "link" ? link.value : snippet())) ? what : null;
  };
  const share = async (): Promise<void> => {
    pause();
    link.value = "";
    await refresh();
    await take("link");
  };
  return (
    <Menu label="Share link" primary onOpen={() => share().catch(complain)}>
      {() =>
        link.value && (
          <div class="stack">
            <p aria-live="polite">
              <strong>{copied.value === "link" ? "Copied." : "Copy this link."}</strong> It opens this map at this very
              step.
            </p>
            <div class="copyable">
              <Selectable label="Link" value={link.value} />
              <button type="button" onClick={() => take("link")}>
                Copy
              </button>
            </div>
            <Warnings link={link.value} />
            <Wording name="title" onChange={refresh} />
            <Wording name="note" onChange={refresh} />
            <p aria-live="polite">
              <strong>{copied.value === "snippet" ? "Copied." : "Or embed it."}</strong> This HTML shows just the maps
              and the play buttons.
            </p>
            <div class="copyable">
              <Selectable label="Embed snippet" value={snippet()} />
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
