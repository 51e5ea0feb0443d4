import { useLayoutEffect, useRef } from "preact/hooks";
import { sameCell, sameNode } from "../document/cells";
import type { Cell, Node } from "../engine/types";
import { cellWord, nameOf } from "../graph/names";
import { cellText, count, HEADINGS, number } from "../kit/format";
import { setHighlighted } from "../ui/pointedCells";
import { layOutTree, type Placed } from "./treeLayout";

const [LEAST_WIDTH, HEIGHT, GAP, LEVEL] = [48, 32, 5, 46];
const FONT_SIZE = 12;

const top = ({ depth }: Placed): number => depth * LEVEL + 3;

interface Props {
  label: string;
  nodes: Node[];
  /** The node being expanded, and the cell that the lit line is about. */
  current: Node | null;
  concerned: Cell | null;
  /** What is written under each cell's name. */
  value: "f" | "g" | "h";
}

export function SearchTree({ label, nodes, current, concerned, value }: Props) {
  const [placed, box] = [layOutTree(nodes), useRef<HTMLElement>(null)];
  const longest = Math.max(0, ...nodes.map(({ cell }) => nameOf(cell)?.length ?? 0));
  const boxWidth = Math.max(LEAST_WIDTH, Math.ceil(0.6 * FONT_SIZE * longest) + 8);
  const middle = ({ column }: Placed): number => (column + 0.5) * (boxWidth + GAP);
  const width = (Math.max(0, ...placed.map(({ column }) => column)) + 1) * (boxWidth + GAP);
  const height = Math.max(0, ...placed.map(top)) + HEIGHT + 3;
  useLayoutEffect(() => {
    const [room, node] = [box.current, box.current?.querySelector(".current")].map((it) => it?.getBoundingClientRect());
    if (!room || !node) return;
    box.current?.scrollBy(
      node.x + node.width / 2 - room.x - room.width / 2,
      node.y + node.height - room.y - room.height / 2,
    );
  }, [String(current?.cell), current?.heading, current?.path]);
  const kind = nodes.some(({ path }) => path !== null)
    ? "path"
    : nodes.some(({ heading }) => heading)
      ? "state"
      : cellWord();
  const branches = placed.map(
    (own) => own.parent && `M${middle(own.parent)} ${top(own.parent) + HEIGHT}L${middle(own)} ${top(own)}`,
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section ref={box} class="tree" aria-label={label} tabIndex={0} data-scrolls>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        style={{ width: `${width / FONT_SIZE}em` }}
        font-size={FONT_SIZE}
        role="img"
        aria-label={`${count(nodes.length, kind)}, each under the ${kind} that it was reached from`}
      >
        <path d={branches.join("")} />
        {placed.map((own) => {
          const { cell, heading, path, g, h, closed } = own.node;
          const state = sameNode(own.node, current) ? "current" : closed ? "closed" : "open";
          return (
            <g
              key={`${cell} ${heading} ${path}`}
              class={sameCell(cell, concerned) ? `${state} concerned` : state}
              transform={`translate(${middle(own)} ${top(own)})`}
              onPointerEnter={() => setHighlighted(cell)}
              onPointerLeave={() => setHighlighted(null)}
            >
              <rect x={-boxWidth / 2} width={boxWidth} height={HEIGHT} rx={6} />
              <text y={13}>{cellText(cell)}</text>
              <text
                y={27}
                font-weight={700}
              >{`${heading ? HEADINGS[heading].arrow : ""}${value} ${number({ g, h, f: g + h }[value], 1)}`}</text>
            </g>
          );
        })}
      </svg>
    </section>
  );
}
