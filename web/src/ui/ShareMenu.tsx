import { useSignal } from "@preact/signals";
import { inTurn } from "../state/actions";
import { publish } from "../state/address";
import { saveScenario } from "../state/files";
import { complain } from "../state/notices";
import { pause } from "../state/playback";
import { number } from "./format";
import { Menu } from "./Menu";

/** Mail and chat programs cut longer links. */
const LONGEST_SAFE_LINK = 8000;

const isLocal = (): boolean => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function ShareMenu() {
  const [link, copied] = [useSignal(""), useSignal(false)];
  const share = async (): Promise<void> => {
    pause();
    [link.value, copied.value] = ["", false];
    link.value = await inTurn(publish);
    copied.value = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
  };
  return (
    <Menu label="Share link" primary onOpen={() => share().catch(complain)}>
      {() =>
        link.value && (
          <div class="stack">
            <p aria-live="polite">
              <strong>{copied.value ? "Copied." : "Copy this link."}</strong> It opens this map at this very step.
            </p>
            <input
              readOnly
              aria-label="Link"
              value={link.value}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            {link.value.length > LONGEST_SAFE_LINK && (
              <>
                <p class="problem">
                  This link has {number(link.value.length)} characters, and many programs cut those over 8,000. Send a
                  file instead.
                </p>
                <button type="button" onClick={() => saveScenario().catch(complain)}>
                  Save as a file
                </button>
              </>
            )}
            {isLocal() && (
              <p class="hint">
                A link to localhost works only for people who run Trilha themselves. They can also paste it under Open
                on any copy of Trilha.
              </p>
            )}
          </div>
        )
      }
    </Menu>
  );
}
