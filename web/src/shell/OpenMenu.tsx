import { useRef } from "preact/hooks";
import { openFiles, openStrayText, openText } from "../import/importing";
import { Menu, MenuItem } from "../kit/Menu";
import { showError } from "../ui/notices";

/** A longer paste opens at once: laying it out in a field would freeze the page. */
const LONGEST_EDITABLE = 20_000;

function take(files: FileList | null | undefined, text = ""): void {
  const opening = files?.length ? openFiles([...files]) : text.trim() ? openStrayText(text) : null;
  opening?.catch(showError);
}

const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches("textarea, input:not([type=range], [type=checkbox])");

export function listenToDropsAndPastes(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (isField(event.target) && !event.dataTransfer?.files.length) return;
    event.preventDefault();
    take(event.dataTransfer?.files, event.dataTransfer?.getData("text/plain"));
  });
  addEventListener("paste", ({ target, clipboardData }) => {
    if (isField(target) || document.querySelector("dialog[open]")) return;
    // A spreadsheet offers its cells both as text and as a picture of them; a copied file's text is its name.
    const text = clipboardData?.getData("text/plain") ?? "";
    take(/[\n\t]/.test(text.trim()) && !text.startsWith("file:") ? null : clipboardData?.files, text);
  });
}

export function OpenMenu() {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // So that the same file can be chosen again.
          currentTarget.value = "";
        }}
      />
      <Menu label="Open">
        {(close) => (
          <>
            <MenuItem
              title="Choose a file…"
              hint="A matrix, a workbook, ASCII art, an image, a Tiled, LDtk, ROS or Moving AI map, a saved scenario or a lesson. You can also drop or paste it on the page."
              onClick={() => {
                picker.current?.click();
                close();
              }}
            />
            <form
              class="stack"
              onSubmit={(event) => {
                event.preventDefault();
                openText(String(new FormData(event.currentTarget).get("text"))).then(close, showError);
              }}
            >
              <textarea
                name="text"
                rows={3}
                aria-label="Paste a link or a map"
                placeholder="Paste any Trilha link, or a map as text"
                spellcheck={false}
                // Wrapping a long link can take the browser minutes.
                wrap="off"
                required
                onPaste={(event) => {
                  const text = event.clipboardData?.getData("text/plain") ?? "";
                  if (text.length <= LONGEST_EDITABLE) return;
                  event.preventDefault();
                  openText(text).then(close, showError);
                }}
                onKeyDown={(event) => {
                  // A pasted link is followed by Enter out of habit; a map being typed needs it for new rows.
                  if (event.key !== "Enter" || !/#(v|lesson)\d+\./.test(event.currentTarget.value)) return;
                  event.preventDefault();
                  event.currentTarget.form?.requestSubmit();
                }}
              />
              <button type="submit">Load</button>
            </form>
          </>
        )}
      </Menu>
    </>
  );
}
