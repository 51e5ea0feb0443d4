import { createState } from "../util/createState";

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

const [notice, setNotice] = createState<Notice | null>(null);

export { notice };

/** The core's messages are fragments, so that a command line can prefix them. */
export function sentence(error: unknown): string {
  const text = error instanceof Error ? error.message : String(error);
  const startsWithFileName = /^\S+\.\w+[:,]/.test(text);
  return (startsWithFileName ? text : text.charAt(0).toUpperCase() + text.slice(1)).replace(/([^.?])$/, "$1.");
}

export const notify = (text: string, offer?: Offer, passing = false): void =>
  setNotice({ text, problem: false, offer, passing });

export const showError = (error: unknown): void => setNotice({ text: sentence(error), problem: true });

export const dismissNotice = (): void => setNotice(null);
