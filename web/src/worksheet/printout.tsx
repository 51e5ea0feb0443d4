// The pages that go to the printer. They stand outside the dialog, which previews only one sheet.
import { useSignal } from "@preact/signals";
import { render, type VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { sentence } from "../ui/notices";
import { KeyPage, ProblemPage } from "./Pages";
import { makeSheets, type Order, type Sheet } from "./sheets";

/** Typing a list would otherwise start a worker at each key. */
const PAUSE_MILLISECONDS = 200;

export interface Printout {
  sheets: Sheet[];
  isDone: boolean;
  problem?: string;
}

/** Students who share a problem share its key. */
export const keyOf = (sheet: Sheet, { step }: Order): Sheet => (step ? sheet : { ...sheet, student: undefined });

function pageOf(content: VNode): HTMLElement {
  const holder = document.createElement("div");
  render(content, holder);
  return holder;
}

/** Makes an order's pages a sheet at a time, and puts them in the document once all are there. */
export function usePrintout(order: Order | undefined, title: string): Printout {
  const printout = useSignal<Printout>({ sheets: [], isDone: false });
  useLayoutEffect(() => {
    printout.value = { sheets: [], isDone: false };
    if (!order) return;
    const [wanted, root] = [new AbortController(), Object.assign(document.createElement("div"), { id: "printout" })];
    const make = async (): Promise<void> => {
      const [sheets, keys]: [Sheet[], HTMLElement[]] = [[], []];
      for await (const sheet of makeSheets(order, wanted.signal)) {
        // Sheets of one problem come at once, and the page must answer between them.
        await new Promise((resolve) => setTimeout(resolve));
        wanted.signal.throwIfAborted();
        root.append(pageOf(<ProblemPage sheet={sheet} title={title} />));
        if (order.step || keys.length === 0) keys.push(pageOf(<KeyPage sheet={keyOf(sheet, order)} title={title} />));
        sheets.push(sheet);
        printout.value = { sheets, isDone: false };
      }
      root.append(...keys);
      document.body.append(root);
      printout.value = { sheets, isDone: true };
    };
    const fail = (error: unknown): void => {
      // The core speaks of a step's limits.
      const problem = sentence(error).replace(/^Its limits/, "These limits");
      if (!wanted.signal.aborted) printout.value = { sheets: [], isDone: false, problem };
    };
    const timer = setTimeout(() => make().catch(fail), PAUSE_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      wanted.abort();
      root.remove();
    };
  }, [order]);
  return printout.value;
}
