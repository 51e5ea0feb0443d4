import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { failToLoad } from "../engine/protocol";
import { showError } from "../ui/notices";

/** A component that is fetched when it is first shown, so that the first view does not pay for it. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  return (props) => {
    useEffect(() => {
      load()
        .catch(failToLoad)
        .then((component) => (loaded.value = component), showError);
    }, []);
    const Loaded = loaded.value;
    return Loaded && <Loaded {...props} />;
  };
}
