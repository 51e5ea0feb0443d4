// Every way to another map: one's own, a file, a paste or an example.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { openNewGraph } from "../editing/graphActions";
import { EXAMPLES, openExample } from "../examples";
import { openText } from "../import/importing";
import { Menu, MenuGroup, MenuItem } from "../kit/Menu";
import { SavedMapsDialog } from "../saved-maps/SavedMapsDialog";
import { showError } from "../ui/notices";
import { openGiven } from "./dropsAndPastes";

/** A longer paste opens at once: laying it out in a field would freeze the page. */
const LONGEST_EDITABLE = 20_000;

function PasteForm({ close }: { close(): void }) {
  return (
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
        placeholder="Paste any Trilha link, or a map or a graph as text"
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
  );
}

export function MapsMenu() {
  const [picker, listing] = [useRef<HTMLInputElement>(null), useSignal(false)];
  return (
    <>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ currentTarget }) => {
          openGiven(currentTarget.files);
          // So that the same file can be chosen again.
          currentTarget.value = "";
        }}
      />
      <Menu label="Maps" look="maps">
        {(close) => (
          <>
            <MenuGroup title="Yours">
              <MenuItem
                title="My maps"
                hint="Every map and lesson that you have edited in this browser."
                onClick={() => {
                  close();
                  listing.value = true;
                }}
              />
              <MenuItem
                title="Choose a file…"
                hint="A matrix, a workbook, ASCII art, an image, a Tiled, LDtk, ROS or Moving AI map, a TSPLIB problem, a saved scenario or a lesson. You can also drop or paste it on the page."
                onClick={() => {
                  picker.current?.click();
                  close();
                }}
              />
              <MenuItem
                title="New graph"
                hint="Named nodes and edges, as in a textbook."
                onClick={() => openNewGraph().then(close, showError)}
              />
              <PasteForm close={close} />
            </MenuGroup>
            <MenuGroup title="Examples">
              <div class="columns">
                {EXAMPLES.map(({ name, title, hint }) => (
                  <MenuItem
                    key={name}
                    title={title}
                    hint={hint}
                    onClick={() => openExample(name).then(close, showError)}
                  />
                ))}
              </div>
            </MenuGroup>
          </>
        )}
      </Menu>
      {listing.value && <SavedMapsDialog onClose={() => (listing.value = false)} />}
    </>
  );
}
