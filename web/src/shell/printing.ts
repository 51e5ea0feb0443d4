/** In CSS pixels: the room for a picture on A4 or Letter, with two to a page. */
const ROOM = { width: 660, height: 315 };

/** A canvas cannot be painted again in time for the printer, so each keeps its size on screen and is scaled whole. */
export function fitPicturesToPaper(): void {
  addEventListener("beforeprint", () => {
    for (const picture of document.querySelectorAll<HTMLElement>(".stage, .chart")) {
      const { clientWidth: width, clientHeight: height, style } = picture;
      style.setProperty("--screen-width", `${width}px`);
      style.setProperty("--screen-height", `${height}px`);
      style.setProperty("--paper-zoom", String(Math.min(ROOM.width / width, ROOM.height / height, 1.5)));
    }
  });
}
