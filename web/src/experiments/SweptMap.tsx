import { StillMap } from "../canvas/StillMap";
import { count } from "../kit/format";
import { profileName } from "../kit/settings/profiles";
import type { Results } from "./runner";

/** The map that a sweep ran on, which the Experiments view does not otherwise show. */
export function SweptMap({ scenario, name, generated }: NonNullable<Results["swept"]>) {
  const { map, settings } = scenario;
  const { stops } = settings.tour;
  return (
    <figure class="swept-map">
      <StillMap scenario={scenario} />
      <figcaption>
        {generated
          ? "Each seed has a generated map of its own. This is the first: "
          : settings.experiment.name === "sweep"
            ? "Swept on "
            : "Run on "}
        {!generated && <b>{`${name}, `}</b>}
        {[
          map.graph ? count(map.graph.nodes.length, "node") : `${map.width} × ${map.height}`,
          stops.length > 0 && count(stops.length, "stop"),
          profileName(scenario),
        ]
          .filter(Boolean)
          .join(", ")}
        .
      </figcaption>
    </figure>
  );
}
