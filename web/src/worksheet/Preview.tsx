import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { number } from "../kit/format";
import { KeyPage, ProblemPage } from "./Pages";
import { keyOf } from "./printout";
import type { Order, Sheet } from "./sheets";

/** One sheet at a time, with its key. */
export function Preview({ order, sheets, title }: { order: Order; sheets: Sheet[]; title: string }) {
  const chosen = useSignal(0);
  const place = Math.min(chosen.value, sheets.length - 1);
  const sheet = sheets[place];
  const pages = useMemo(
    () =>
      sheet && (
        <>
          <ProblemPage sheet={sheet} title={title} />
          <KeyPage sheet={keyOf(sheet, order)} title={title} />
        </>
      ),
    [sheet],
  );
  return (
    <>
      {sheets.length > 1 && (
        <div class="pager">
          <button type="button" data-repeats disabled={place === 0} onClick={() => (chosen.value = place - 1)}>
            Previous sheet
          </button>
          <span>{`${number(place + 1)} of ${number(sheets.length)}`}</span>
          <button
            type="button"
            data-repeats
            disabled={place === sheets.length - 1}
            onClick={() => (chosen.value = place + 1)}
          >
            Next sheet
          </button>
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <section class="papers" aria-label="Preview" tabIndex={0}>
        {pages}
      </section>
    </>
  );
}
