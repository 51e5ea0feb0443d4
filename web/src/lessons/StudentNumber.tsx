// Asks for the number that a step's problem is drawn from, and lets it be corrected.

import { useSignal } from "@preact/signals";
import { LIMITS } from "#capabilities";
import { studentKey } from "#wasm";
import { describeStudent, student } from "../storage/student";

export function StudentNumber() {
  const [{ number }, correcting] = [student.value, useSignal(false)];
  const isGiven = studentKey(number) !== "";
  if (isGiven && !correcting.value)
    return (
      <p class="hint student-number">
        <span>{`This problem is drawn for student number ${number}.`}</span>
        <button type="button" class="link" onClick={() => (correcting.value = true)}>
          Correct the number
        </button>
      </p>
    );
  return (
    <form
      class="student-number"
      onSubmit={(event) => {
        event.preventDefault();
        describeStudent({ number: String(new FormData(event.currentTarget).get("number")).trim() });
        correcting.value = false;
      }}
    >
      <label>
        <span>Student number</span>
        <input
          name="number"
          required
          pattern=".*\S.*"
          autocomplete="off"
          maxLength={LIMITS.title}
          defaultValue={number}
        />
      </label>
      <button type="submit" class="primary">
        Show my problem
      </button>
      <p class="hint">
        {isGiven
          ? `Another number draws other problems. Your work on those of ${number} is kept, and returns with that number.`
          : "Each student has a problem of their own, drawn from their number. Nothing is sent anywhere."}
      </p>
    </form>
  );
}
