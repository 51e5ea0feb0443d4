// A program's trace, held against a pane's search. It works on a copy, and changes nothing of the document.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onScreen } from "../document/document";
import { Dialog } from "../kit/Dialog";
import { closeOverlay, showOverlay } from "../kit/Overlay";
import { pause } from "../runs/playback";
import type { PaneSide } from "../runs/runs";
import { type Checked, checkTrace } from "./checking";
import { TracePlayer } from "./TracePlayer";
import "./trace.css";

interface Props {
  file: File;
  side: PaneSide;
  /** For a dropped file, which may have been meant as a map. */
  openAsMap?(): void;
}

function TraceDialog({ file, side, openAsMap }: Props) {
  const outcome = useSignal<{ checked?: Checked; problem?: string }>({});
  useEffect(() => {
    const wanted = new AbortController();
    checkTrace(file, onScreen(), side, wanted.signal).then(
      (checked) => (outcome.value = { checked }),
      ({ message }: Error) => (outcome.value = { problem: message.replace(/[^.?]$/, "$&.") }),
    );
    return () => wanted.abort();
  }, []);
  const { checked, problem } = outcome.value;
  return (
    <Dialog title={`Trace: ${file.name}`} onClose={closeOverlay}>
      <div class="trace" data-side={side}>
        {checked ? (
          <TracePlayer checked={checked} />
        ) : problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          <p aria-busy="true">Checking…</p>
        )}
        {openAsMap && (
          <button type="button" class="link" onClick={openAsMap}>
            Open it as a map instead
          </button>
        )}
      </div>
    </Dialog>
  );
}

export function openTrace(props: Props): void {
  pause();
  // The key makes the same file, once corrected, a new check.
  showOverlay(<TraceDialog key={props} {...props} />);
}
