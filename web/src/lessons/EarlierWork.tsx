// Offers the work on a lesson that this browser holds from other tabs, open or closed.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { count, dateTime } from "../kit/format";
import type { Place } from "../storage/lessonLinks";
import { lessonKey, otherWorkOn, workedSteps } from "../storage/lessonProgress";
import { type ProgressCopy, removeCopy, saveCopy } from "../storage/progressCopies";
import { dismissNotice, notify, showError } from "../ui/notices";
import { continueWith } from "./player";

function describe(copy: ProgressCopy): string {
  const who = [copy.student.name.trim(), copy.student.number && `number ${copy.student.number}`];
  return [...who, count(workedSteps(copy).length, "step"), dateTime(copy.saved)].filter(Boolean).join(", ");
}

/** It reads its lesson once. */
export function EarlierWork({ place }: { place: Place }) {
  const [copies, chosenId] = [useSignal<ProgressCopy[]>([]), useSignal("")];
  const refresh = async (): Promise<void> => {
    // Where storage is blocked there is nothing to offer.
    copies.value = await otherWorkOn(place).catch(() => []);
  };
  useEffect(() => void refresh(), []);
  const chosen = copies.value.find(({ id }) => id === chosenId.value) ?? copies.value[0];
  if (!chosen) return null;
  const restore = (): void => {
    dismissNotice();
    saveCopy(lessonKey(place), chosen).then(refresh);
  };
  const remove = async (): Promise<void> => {
    await removeCopy(lessonKey(place), chosen);
    notify("The earlier work was deleted.", { label: "Undo", act: restore });
    await refresh();
  };
  return (
    <p class="earlier-work">
      <span>This browser has earlier work on this lesson:</span>
      {copies.value.length === 1 ? (
        <span>{`${describe(chosen)}.`}</span>
      ) : (
        <select
          aria-label="Earlier work"
          value={chosen.id}
          onChange={({ currentTarget }) => (chosenId.value = currentTarget.value)}
        >
          {copies.value.map((copy) => (
            <option key={copy.id} value={copy.id}>
              {describe(copy)}
            </option>
          ))}
        </select>
      )}
      <button type="button" onClick={() => continueWith(place, chosen)}>
        Continue it
      </button>
      <button type="button" class="link" onClick={() => remove().catch(showError)}>
        Delete it
      </button>
    </p>
  );
}
