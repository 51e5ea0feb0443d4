import { useRef } from "preact/hooks";
import { openFile, openLink } from "../state/files";
import { complain } from "../state/notices";
import { Menu, MenuItem } from "./Menu";

function openFirst(files: FileList | null | undefined): void {
  if (files?.[0]) openFile(files[0]).catch(complain);
}

export function listenToDrops(): void {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFirst(event.dataTransfer?.files);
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
        onChange={({ currentTarget }) => {
          openFirst(currentTarget.files);
          // So that the same file can be chosen again.
          currentTarget.value = "";
        }}
      />
      <Menu label="Open">
        {(close) => (
          <>
            <MenuItem
              title="Choose a file…"
              hint="A matrix, a Moving AI map or a saved scenario. You can also drop it on the page."
              onClick={() => {
                picker.current?.click();
                close();
              }}
            />
            <form
              class="stack"
              onSubmit={(event) => {
                event.preventDefault();
                openLink(String(new FormData(event.currentTarget).get("link"))).then(close, complain);
              }}
            >
              <input
                name="link"
                aria-label="Paste a link"
                placeholder="Paste a link from any copy of Trilha"
                required
              />
              <button type="submit">Load link</button>
            </form>
          </>
        )}
      </Menu>
    </>
  );
}
