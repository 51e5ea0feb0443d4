import { ChevronLeft, ChevronRight } from "lucide-preact";
import { number } from "../kit/format";

interface Props {
  first: number;
  shown: number;
  genes: number;
  goTo(first: number): void;
}

export function GenePager({ first, shown, genes, goTo }: Props) {
  return (
    <div class="pager">
      <button
        type="button"
        class="icon"
        aria-label="Earlier genes"
        data-repeats
        disabled={first === 0}
        onClick={() => goTo(Math.max(0, first - shown))}
      >
        <ChevronLeft size={16} />
      </button>
      {number(Math.min(first + 1, genes))}–{number(Math.min(first + shown, genes))} of {number(genes)}
      <button
        type="button"
        class="icon"
        aria-label="Later genes"
        data-repeats
        disabled={first + shown >= genes}
        onClick={() => goTo(first + shown)}
      >
        <ChevronRight size={16} />
      </button>
    </div>
  );
}
