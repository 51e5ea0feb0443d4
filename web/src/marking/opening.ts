// All that the first view knows of marking: whether it is open, and what has been given to it.
import { failToLoad } from "../engine/protocol";
import { showError } from "../ui/notices";
import { createState } from "../util/createState";

const [isMarking, setMarking] = createState(false);

export { isMarking };

export const closeMarking = (): void => setMarking(false);

/** The files may be a lesson, hand-ins, or both. */
export function openMarking(files: File[] = []): void {
  setMarking(true);
  if (files.length > 0)
    import("./gradebook")
      .catch(failToLoad)
      .then(({ addFiles }) => addFiles(files))
      .catch(showError);
}
