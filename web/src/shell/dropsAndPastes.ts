import { failToLoad } from "../engine/protocol";
import { openFiles, openStrayText } from "../import/importing";
import { embedded } from "../ui/embedding";
import { showError } from "../ui/notices";

async function open(files: File[], text: string): Promise<void> {
  if (files.length > 0) await openFiles(files);
  else if (text.trim()) await openStrayText(text);
}

export function openGiven(files: FileList | null): void {
  open([...(files ?? [])], "").catch(showError);
}

/** A lone file, or some lines of text, may be a program's trace, which must not take the map's place. */
async function openStray(target: EventTarget | null, given: FileList | null | undefined, text = ""): Promise<void> {
  const files = [...(given ?? [])];
  const [file = text.trim().includes("\n") && new File([text], "Pasted text"), another] = files;
  if (!file || another || embedded) return open(files, text);
  const { sortDropped } = await import("../trace/dropped").catch(failToLoad);
  await sortDropped(file, target, () => open(files, text));
}

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");

export function listenToDropsAndPastes(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    openStray(event.target, event.dataTransfer?.files, event.dataTransfer?.getData("text/plain")).catch(showError);
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (isField(target) || document.querySelector("dialog[open]")) return;
    // A spreadsheet offers its cells both as text and as a picture of them; a copied file's text is its name.
    const text = clipboardData?.getData("text/plain") ?? "";
    const files = /[\n\t]/.test(text.trim()) && !text.startsWith("file:") ? null : clipboardData?.files;
    openStray(target, files, text).catch(showError);
  });
}
