import { choicesOf } from "../kit/fields";
import { embedded } from "../ui/embedding";
import { sentence } from "../ui/notices";
import { VIEWS } from "./views";

/** The page's frame, until the wasm has opened the first scenario or has failed to. */
export function Loading({ error }: { error?: unknown }) {
  const view = (
    <main class="view loading" aria-busy={!error}>
      {error ? (
        <p role="alert">Trilha could not start its WebAssembly engine. {sentence(error)}</p>
      ) : (
        <p role="status">Loading…</p>
      )}
    </main>
  );
  if (embedded) return view;
  return (
    <>
      <header class="header">
        <h1>Trilha</h1>
        <div class="tabs" aria-hidden inert>
          {choicesOf(VIEWS).map(([name, label]) => (
            <button key={name} type="button" disabled>
              {label}
            </button>
          ))}
        </div>
      </header>
      <div class="toolbar" />
      {view}
      <div class="transport" />
    </>
  );
}
