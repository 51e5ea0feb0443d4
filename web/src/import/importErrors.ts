// The readers' messages name the command line's flags. The page has controls instead, and words of its own.
import { type Fault, isFault } from "../engine/fault";

function wordsFor(fault: Fault): string | undefined {
  switch (fault.kind) {
    case "unknown-tokens": {
      const { place, found, tokens, more, measures } = fault.values;
      const names = [...tokens.map((token) => `"${token}"`), ...(more ? [`${more} more`] : [])];
      const advice = measures ? "use the legend, or read the numbers as costs or heights" : "choose in the legend";
      return `${place} is ${found}, and nothing gives a meaning to ${new Intl.ListFormat("en-GB").format(names)}; ${advice}`;
    }
    case "unknown-width":
      return `the array has ${fault.values.count} values; say how many make a row`;
    case "image-too-large":
      return `an image of ${fault.values.width} × ${fault.values.height} is past the limit of 4,096 × 4,096 cells; say how many pixels make a cell`;
    case "ambiguous-image":
      return "the image has many greys, so it may be walls or heights; say which";
    case "ambiguous":
      return fault.values.question;
    case "several-layers":
      return `the map has several layers (${fault.values.layers.map((name) => `"${name}"`).join(", ")}); say which are walls`;
    case "no-open-cell":
      return "every cell has a tile; choose other layers, or say which tiles are walls";
    default:
      return undefined;
  }
}

/** What a file leaves open, if that is why it was refused: the user's answer can then settle it. */
export function questionIn(error: unknown): string | undefined {
  if (!isFault(error)) return undefined;
  const words = wordsFor(error);
  return words && [error.file, error.line && `line ${error.line}`, words].filter(Boolean).join(": ");
}
