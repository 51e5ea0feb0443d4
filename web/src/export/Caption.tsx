// The figures, the legend and the remark under an exported map.

import type { Summary } from "../kit/RunPane";
import { faded } from "../render/color";
import { withGroundKeys } from "../render/legend";
import type { Key } from "../render/scene";
import { paint } from "./MapSvg";

export const LINE = 19;
/** Wide enough for the letters of any usual font at 12 pixels. */
const LETTER = 6.6;
const BOLD_LETTER = 7.8;
const SWATCH_WIDTHS: Partial<Record<Key["look"], number>> = { ramp: 20, scale: 36, line: 14, dashed: 14 };

interface Item {
  text: string;
  key?: Key;
  bold?: boolean;
  x: number;
  line: number;
}

const swatchWidth = ({ look }: Key): number => SWATCH_WIDTHS[look] ?? 10;

/** Flows the figures, then the keys, then the remark, into lines of this width. */
export function layOut({ figures, keys, remark }: Summary, width: number): Item[] {
  let [x, line] = [0, 0];
  const flow = (text: string, key?: Key): Item => {
    const room = text.length * (key ? LETTER : BOLD_LETTER) + (key ? swatchWidth(key) + 16 : 12);
    if (x + room > width && x > 0) [x, line] = [0, line + 1];
    x += room;
    return { text, key, x: x - room, line };
  };
  const first = figures.map((figure) => ({ ...flow(figure.join(" ")), bold: true }));
  [x, line] = [0, line + 1];
  const legend = withGroundKeys(keys).map((key) => flow(key.label, key));
  const letters = Math.floor(width / LETTER);
  const sentences = remark?.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S{${letters}}`, "g")) ?? [];
  return [...first, ...legend, ...sentences.map((text, place) => ({ text, x: 0, line: line + 1 + place }))];
}

/** The colours of a key from left to right. */
function bandsOf({ look, color }: Key): (string | undefined)[] {
  if (look === "scale") return color.match(/#\w+/g) ?? [];
  if (look === "ramp") return [0.15, 0.4, 0.7, 1].map((opacity) => faded(color, opacity));
  if (look === "hatch") return [color, undefined, color, undefined, color];
  return look === "dashed" ? [color, undefined, color] : [color];
}

function Swatch({ of: key }: { of: Key }) {
  if (key.look === "ring")
    return <rect y={-9} width={10} height={10} rx={2} fill="none" {...paint("stroke", key.color)} stroke-width={2} />;
  const [bands, height] = [bandsOf(key), key.look === "line" || key.look === "dashed" ? 3 : 10];
  const width = swatchWidth(key) / bands.length;
  return (
    <>
      {bands.map((color, band) => (
        <rect key={band} x={band * width} y={-4 - height / 2} width={width} height={height} {...paint("fill", color)} />
      ))}
    </>
  );
}

export const Caption = ({ items }: { items: Item[] }) => (
  <>
    {items.map(({ text, key, bold, x, line }) => (
      <g key={text} transform={`translate(${x} ${line * LINE})`}>
        {key && <Swatch of={key} />}
        <text x={key ? swatchWidth(key) + 5 : 0} font-size={12} font-weight={bold ? 600 : 400}>
          {text}
        </text>
      </g>
    ))}
  </>
);
