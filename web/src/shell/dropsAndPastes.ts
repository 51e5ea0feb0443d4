import { failToLoad } from "../engine/protocol";
import { openFiles, openStrayText } from "../import/importing";
import { embedded } from "../ui/embedding";
import { showError } from "../ui/notices";

export function openGiven(files: FileList | null | undefined, text = ""): void {
  const opening = files?.length ? openFiles([...files]) : text.trim() ? openStrayText(text) : null;
  opening?.catch(showError);
}

/** A lone file may be a program's trace, which must not take the map's place. */
function openDropped(file: File, target: EventTarget | null): void {
  import("../trace/dropped")
    .catch(failToLoad)
    .then(({ sortDropped }) => sortDropped(file, target, () => openFiles([file])))
    .catch(showError);
}

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");

export function listenToDropsAndPastes(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    const [file, another] = event.dataTransfer?.files ?? [];
    if (file && !another && !embedded) openDropped(file, event.target);
    else openGiven(event.dataTransfer?.files, event.dataTransfer?.getData("text/plain"));
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (isField(target) || document.querySelector("dialog[open]")) return;
    // A spreadsheet offers its cells both as text and as a picture of them; a copied file's text is its name.
    const text = clipboardData?.getData("text/plain") ?? "";
    openGiven(/[\n\t]/.test(text.trim()) && !text.startsWith("file:") ? null : clipboardData?.files, text);
  });
}
