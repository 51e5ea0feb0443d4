import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { contextOf } from "../canvas/painter";
import { chasing } from "../state/document";
import { download, fileName } from "../state/files";
import { notice, tell } from "../state/notices";
import { activeRuns } from "../state/runs";
import { settled } from "./panes";
import { drawSheet, type Sheet } from "./sheet";

const MOST_FRAMES = 60;
const [RUN_MILLISECONDS, LAST_FRAME_MILLISECONDS] = [7000, 2500];

async function rasterise({ svg, width, height }: Sheet, scale: number): Promise<OffscreenCanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode();
  const context = contextOf(new OffscreenCanvas(width * scale, height * scale));
  context.drawImage(image, 0, 0, width * scale, height * scale);
  URL.revokeObjectURL(image.src);
  return context;
}

async function svg(): Promise<void> {
  download(fileName("picture.svg"), drawSheet().svg, "image/svg+xml");
}

async function png(): Promise<void> {
  download(fileName("picture.png"), await (await rasterise(drawSheet(), 2)).canvas.convertToBlob(), "image/png");
}

/** Plays the runs on screen from start to end, taking each frame, and then puts them back. */
async function gif(): Promise<void> {
  const runs = activeRuns
    .peek()
    .map((run) => ({ run, was: run.target.peek(), length: run.frame.peek()?.report.length ?? 0 }));
  const longest = Math.max(...runs.map(({ length }) => length), 1);
  const [last, encoder] = [Math.min(longest, MOST_FRAMES), GIFEncoder()];
  let cancelled = false;
  const cancel = {
    label: "Cancel",
    act(): void {
      cancelled = true;
    },
  };
  tell("Recording the animation…", cancel);
  try {
    for (let frame = 0; frame <= last; frame++) {
      // Two chases keep in step; other runs end together.
      for (const { run, length } of runs)
        run.target.value = Math.round(((chasing.peek() ? longest : length) * frame) / last);
      await settled();
      if (cancelled || activeRuns.peek()[0] !== runs[0]?.run) return;
      const sheet = drawSheet();
      const { data } = (await rasterise(sheet, 1)).getImageData(0, 0, sheet.width, sheet.height);
      const palette = quantize(data, 256);
      const delay = frame === last ? LAST_FRAME_MILLISECONDS : Math.min(RUN_MILLISECONDS / last, 500);
      encoder.writeFrame(applyPalette(data, palette), sheet.width, sheet.height, { palette, delay });
    }
    encoder.finish();
    download(fileName("run.gif"), encoder.bytes(), "image/gif");
  } finally {
    for (const { run, was } of runs) run.target.value = was;
    notice.value = null;
  }
}

export const SAVERS = { png, svg, gif };
