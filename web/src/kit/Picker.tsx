import { presenting } from "../runs/paneLayout";
import { embedded } from "../ui/embedding";
import { showError } from "../ui/notices";
import { MenuGroup, MenuItem, usePopup } from "./Menu";

export interface Pick {
  title: string;
  hint: string;
  chosen?: boolean;
  choose(): unknown;
}

/** Choices under their groups' titles. */
export type Picks = Record<string, Pick[]>;

/** A heading that is also the way to choose what it names. An embedded page shows what its author chose. */
export function Picker({ title, hint, picks }: { title: string; hint: string; picks(): Picks }) {
  const { open, box, close } = usePopup();
  const take = ({ choose }: Pick): void => {
    close();
    Promise.resolve(choose()).catch(showError);
  };
  return (
    <div class="picker" ref={box}>
      <h2>
        {embedded || presenting.value ? (
          title
        ) : (
          <button
            type="button"
            class="opens"
            title={hint}
            aria-expanded={open.value}
            onClick={() => (open.value = !open.value)}
          >
            {title}
          </button>
        )}
      </h2>
      {open.value && (
        <div class="panel">
          <div class="columns">
            {Object.entries(picks())
              .filter(([, entries]) => entries.length > 0)
              .map(([group, entries]) => (
                <MenuGroup key={group} title={group}>
                  {entries.map((pick) => (
                    <MenuItem key={pick.title} {...pick} onClick={() => take(pick)} />
                  ))}
                </MenuGroup>
              ))}
          </div>
        </div>
      )}
    </div>
  );
}
