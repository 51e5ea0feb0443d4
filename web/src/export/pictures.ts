import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { edition, hasTimeline, map, settings, view } from "../document/document";
import { number } from "../kit/format";
import { settled } from "../kit/panes";
import { palette as colors } from "../render/palette";
import { layout, settingsPanel } from "../runs/paneLayout";
import { download, fileName } from "../storage/files";
import { camera } from "../ui/camera";
import { dismissNotice, notice, notify } from "../ui/notices";
import { drawSheet, placePanes, type Sheet } from "./sheet";

const [MOST_FRAMES, MOST_FRAMES_A_TICK] = [60, 4];
const [RUN_MILLISECONDS, LAST_FRAME_MILLISECONDS] = [7000, 2500];
/** An animation's frames are of one size, though their captions grow. */
const CAPTION_LINES = 8;

async function rasterise({ svg, width, height }: Sheet, scale: number): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("this browser gave no 2D canvas");
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return context;
}

const leftOut = (): string =>
  `It leaves out ${view.peek() === "terrain" ? "the 3D view, " : ""}the cards and the note.`;

function savePicture(extension: string, content: BlobPart, type: string): void {
  download(fileName(`picture.${extension}`), content, type);
  notify(`The picture shows the maps as they are zoomed. ${leftOut()}`);
}

const svg = async (): Promise<void> => savePicture("svg", drawSheet().svg, "image/svg+xml");

async function png(): Promise<void> {
  const { canvas } = await rasterise(drawSheet(), 2);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error("this browser could not make the picture");
  savePicture("png", file, "image/png");
}

let recording = false;

/** What all the frames of an animation must share. */
const staging = (): unknown[] => [
  map.peek(),
  settings.peek(),
  colors.peek(),
  JSON.stringify([layout.peek(), settingsPanel.peek(), camera.peek()]),
];

/** Plays the runs on screen from start to end, taking each frame, and then puts them back. */
async function gif(): Promise<void> {
  if (recording) return;
  const placed = placePanes();
  const runs = placed.map(({ pane: { run } }) => ({
    run,
    was: run.target.peek(),
    length: run.frame.peek()?.report.length ?? 0,
  }));
  const longest = Math.max(...runs.map(({ length }) => length), 1);
  const steps = Math.min(longest, MOST_FRAMES);
  // A short chase or crowd has frames to spare, in which its units glide.
  const framesAStep = hasTimeline.peek() ? Math.min(Math.floor(MOST_FRAMES / steps), MOST_FRAMES_A_TICK) : 1;
  const [last, encoder] = [steps * framesAStep, GIFEncoder()];
  const began = { edition: edition.peek(), staging: staging() };
  let cancelled = false;
  const stopped = (): boolean => cancelled || staging().some((part, index) => part !== began.staging[index]);
  notify("Recording the animation…", {
    label: "Cancel",
    act(): void {
      cancelled = true;
    },
  });
  const announcement = notice.peek();
  recording = true;
  try {
    for (let frame = 0; frame <= last && !stopped(); frame++) {
      // Two chases keep in step; other runs end together.
      const time = (longest * frame) / last;
      for (const { run, length } of runs)
        run.goTo(hasTimeline.peek() ? Math.ceil(time) : Math.round((length * frame) / last));
      await settled();
      if (stopped()) break;
      const sheet = drawSheet(placed, CAPTION_LINES, time);
      const { data } = (await rasterise(sheet, 1)).getImageData(0, 0, sheet.width, sheet.height);
      const palette = quantize(data, 256);
      const delay = frame === last ? LAST_FRAME_MILLISECONDS : Math.min(RUN_MILLISECONDS / last, 500 / framesAStep);
      encoder.writeFrame(applyPalette(data, palette), sheet.width, sheet.height, { palette, delay });
    }
  } finally {
    recording = false;
    // Another map has steps of its own.
    if (edition.peek() === began.edition) for (const { run, was } of runs) run.goTo(was);
    if (notice.peek() === announcement) dismissNotice();
  }
  if (stopped()) {
    if (!cancelled && !notice.peek())
      notify("The recording was stopped, because the map, its settings or the layout changed.");
    return;
  }
  encoder.finish();
  download(fileName("run.gif"), encoder.bytes(), "image/gif");
  notify(`The animation shows ${steps} of the ${number(longest)} steps, and the start. ${leftOut()}`);
}

export const SAVERS = { png, svg, gif };
