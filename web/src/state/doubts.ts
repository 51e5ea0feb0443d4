// The readers' messages name the command line's flags. The page has controls instead, and words of its own.
import { type Fault, isFault } from "../engine/fault";

function doubt(fault: Fault): string | undefined {
  switch (fault.kind) {
    case "unknown-code": {
      const { column, value, wall } = fault.values;
      return `value ${column} is ${value}; expected 0 (free), ${wall} (wall), -9 (start) or 9 (goal). If these are costs or heights, say so`;
    }
    case "ambiguous-image":
      return "the image has many greys, so it may be walls or heights; say which";
    case "several-layers":
      return `the map has several layers (${fault.values.layers.map((name) => `"${name}"`).join(", ")}); say which are walls`;
    case "no-open-cell":
      return "every cell has a tile; choose other layers, or say which tiles are walls";
    default:
      return undefined;
  }
}

/** What a file leaves open, if that is why it was refused: the user's answer can then settle it. */
export function doubtIn(error: unknown): string | undefined {
  if (!isFault(error)) return undefined;
  const words = doubt(error);
  return words && [error.file, error.line && `line ${error.line}`, words].filter(Boolean).join(": ");
}
