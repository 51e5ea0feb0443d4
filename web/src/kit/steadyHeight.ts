import { effect } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { gesture } from "../document/undo";
import { playing } from "../runs/playback";

/** For text that shares its height with a map: it is fixed during a drag, and only grows during play. */
export function useSteadyHeight() {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current;
    if (!element) return;
    const observer = new ResizeObserver(([entry]) => {
      if (entry && playing.peek()) element.style.minHeight = `${entry.contentRect.height}px`;
    });
    observer.observe(element);
    const stop = effect(() => {
      element.style.height = gesture.value ? `${element.getBoundingClientRect().height}px` : "";
      if (!playing.value) element.style.minHeight = "";
    });
    return () => {
      observer.disconnect();
      stop();
    };
  }, []);
  return box;
}
