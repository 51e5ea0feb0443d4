import { createState } from "../util/createState";

/** Whether the page is shown inside another, with just its maps and the buttons that play them. */
export const embedded = new URLSearchParams(location.search).has("embed");

/** An embedded map lets swipes and the wheel through to its host, until the visitor chooses to edit. */
export const [editable, setEditable] = createState(!embedded);

/** The address of the playground itself. */
export const home = (): string => location.origin + location.pathname;

export function embedSnippet(address: string, title: string): string {
  const frame = document.createElement("iframe");
  Object.assign(frame, { src: address, title: title || "Trilha", width: "100%", height: "560" });
  frame.style.border = "0";
  return frame.outerHTML;
}
