import { lesson } from "../document/document";
import { lazy } from "../kit/lazy";
import { isMarking } from "./opening";

const MarkDialog = lazy(async () => (await import("./MarkDialog")).MarkDialog);
const Replay = lazy(async () => (await import("./Replay")).Replay);

/** A class's marks, and the replay of one student's work. */
export function Marking() {
  const replay = lesson.value?.replay;
  return (
    <>
      {replay && <Replay id={replay} />}
      {isMarking.value && <MarkDialog />}
    </>
  );
}
