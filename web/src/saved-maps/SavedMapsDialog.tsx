import { useSignal } from "@preact/signals";
import { Copy, type LucideIcon, Pencil, Trash2 } from "lucide-preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { LIMITS } from "#capabilities";
import { Dialog } from "../kit/Dialog";
import { FileButton } from "../kit/FileButton";
import { count, dateTime, number } from "../kit/format";
import { exportAll } from "../storage/allMaps";
import { STORAGE_FAILED, storageWorks } from "../storage/autosave";
import { bytesOf } from "../storage/files";
import { isPersistent, MAY_BE_EVICTED } from "../storage/persistence";
import type { Card } from "../storage/savedMaps";
import { dismissNotice, type Notice, notice, sentence } from "../ui/notices";
import * as myMaps from "./actions";
import "./saved-maps.css";

/** A screenful comes at once, however many there are, and the rest follow a batch a frame. */
const CARDS_A_FRAME = 12;

type Attempt = (act: () => Promise<Omit<Notice, "problem"> | undefined>) => Promise<void>;

function TitleField({ card, onDone }: { card: Card; onDone(title: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.select(), []);
  return (
    <input
      ref={field}
      aria-label="New title"
      defaultValue={card.title}
      maxLength={LIMITS.title}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim())}
      onKeyDown={(event) => {
        if (event.key !== "Enter" && event.key !== "Escape") return;
        event.preventDefault();
        if (event.key === "Escape") event.currentTarget.value = card.title;
        event.currentTarget.closest("li")?.querySelector("button")?.focus();
      }}
    />
  );
}

function Item({ card, attempt, onClose }: { card: Card; attempt: Attempt; onClose(): void }) {
  const renaming = useSignal(false);
  const quietly = (act: () => Promise<unknown>): unknown => attempt(() => act().then(() => undefined));
  const action = (label: string, Icon: LucideIcon, act: () => unknown) => (
    <button type="button" class="icon" aria-label={`${label} ${card.title}`} title={label} onClick={act}>
      <Icon size={15} />
    </button>
  );
  const rename = (title: string): void => {
    renaming.value = false;
    if (title && title !== card.title) quietly(() => myMaps.rename(card, title));
  };
  return (
    <li aria-current={myMaps.isOnScreen(card)}>
      <button
        type="button"
        class="entry"
        aria-label={`Open ${card.title}`}
        onClick={() => quietly(() => myMaps.open(card).then(onClose))}
      >
        <img src={card.thumbnail} alt="" />
        <strong>{card.title}</strong>
        <span class="hint">
          <time dateTime={new Date(card.edited).toISOString()}>{dateTime(card.edited)}</time>
          {` · ${card.steps ? `a lesson of ${count(card.steps, "step")}` : card.nodes ? `a graph of ${count(card.nodes, "node")}` : `${number(card.width)} × ${number(card.height)}`}${myMaps.isOnScreen(card) ? " · on screen" : ""}`}
        </span>
      </button>
      {renaming.value && <TitleField card={card} onDone={rename} />}
      {action("Rename", Pencil, () => (renaming.value = true))}
      {action("Duplicate", Copy, () => quietly(() => myMaps.duplicate(card)))}
      {action("Delete", Trash2, () => quietly(() => myMaps.remove(card)))}
    </li>
  );
}

export function SavedMapsDialog({ onClose }: { onClose(): void }) {
  const [cards, listed, said] = [
    useSignal<Card[] | null>(null),
    useSignal(CARDS_A_FRAME),
    useSignal<Notice | null>(null),
  ];
  const persistent = useSignal(true);
  const refuse = (error: unknown): void => {
    said.value = { text: sentence(error instanceof DOMException ? STORAGE_FAILED : error), problem: true };
  };
  const refresh = async (): Promise<void> => {
    const found = await myMaps.currentCards().catch((error) => refuse(error) ?? null);
    [cards.value, persistent.value] = [found, await isPersistent()];
    // The dialog says the same, and has the same button.
    if (notice.peek()?.passing) dismissNotice();
  };
  const attempt: Attempt = async (act) => {
    await act().then((news) => {
      said.value = news ? { ...news, problem: false } : null;
    }, refuse);
    await refresh();
  };
  useEffect(() => {
    refresh();
    // Another tab may have changed them meanwhile.
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);
  useEffect(() => {
    if (listed.value < (cards.value?.length ?? 0)) listed.value += CARDS_A_FRAME;
  });
  const unsaved = storageWorks.value ? null : { text: sentence(STORAGE_FAILED), problem: true };
  const { text, problem }: Partial<Notice> = said.value ?? unsaved ?? {};
  const deleted = myMaps.deleted.value.at(-1);
  // The news of a deletion comes before the list is read again.
  const shown = cards.value?.filter(({ id, revision }) => id !== deleted?.id || revision !== deleted.revision);
  const news = [text, deleted && `Deleted “${deleted.title}”.`].filter(Boolean).join(" ");
  return (
    <Dialog title="My maps" onClose={onClose}>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => myMaps.openBlank().then(onClose, refuse)}>
          New map
        </button>
        <button type="button" disabled={!cards.value?.length} onClick={() => exportAll().catch(refuse)}>
          Export all
        </button>
        <FileButton
          label="Import…"
          open={(file) => attempt(async () => ({ text: await myMaps.importAll(file.name, await bytesOf(file)) }))}
        />
      </div>
      <p class={problem ? "saved-maps-news problem" : "saved-maps-news"} role={problem ? "alert" : "status"}>
        <span>{news || "Whatever you edit is kept here, in this browser only."}</span>
        {deleted && (
          <button type="button" onClick={() => attempt(() => myMaps.undoRemove().then(() => undefined))}>
            Undo
          </button>
        )}
      </p>
      {cards.value?.length === 0 && <p class="hint">There is nothing yet. Draw on any map, and it appears here.</p>}
      <ul class="saved-maps" aria-label="Maps">
        {shown?.slice(0, listed.value).map((card) => (
          <Item key={card.id} card={card} attempt={attempt} onClose={onClose} />
        ))}
      </ul>
      {!persistent.value && Boolean(cards.value?.length) && (
        <p class="hint">{`${MAY_BE_EVICTED} Export all keeps a copy.`}</p>
      )}
    </Dialog>
  );
}
