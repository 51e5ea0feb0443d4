import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { showError } from "../ui/notices";

/** A component whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      load().then((component) => (loaded.value = component), showError);
    }, []);
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <span hidden aria-busy={true} />;
  };
}
