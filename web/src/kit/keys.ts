import { useLayoutEffect } from "preact/hooks";

type Keys = Record<string, () => void>;

const borrowers = new Set<Keys>();

/** What a key, in lower case, does for something that is on screen just now. */
export const borrowedKey = (key: string): (() => void) | undefined => [...borrowers].find((keys) => keys[key])?.[key];

export function useKeys(keys: Keys): void {
  useLayoutEffect(() => {
    borrowers.add(keys);
    return () => void borrowers.delete(keys);
  });
}
