import { signal } from "@preact/signals";

interface Offer {
  label: string;
  act(): void;
}

export interface Notice {
  text: string;
  problem: boolean;
  /** Something that the user may do about it. The notice then stays. */
  offer?: Offer;
  /** Whether it goes by itself all the same. */
  passing?: boolean;
}

export const notice = signal<Notice | null>(null);

/** The core's messages are fragments, so that a command line can prefix them. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  const startsWithFileName = /^\S+\.\w+[:,]/.test(text);
  return (startsWithFileName ? text : text.charAt(0).toUpperCase() + text.slice(1)).replace(/([^.?])$/, "$1.");
}

export function notify(text: string, offer?: Offer): void {
  notice.value = { text, problem: false, offer };
}

export function showError(error: unknown): void {
  notice.value = { text: sentence(error), problem: true };
}
