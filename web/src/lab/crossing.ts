import type { Cut } from "../engine/types";

/** What a route's crossover took from each parent. */
export function crossingText({ head, until, mask, splits_gene }: Cut): string {
  if (mask != null) return "Uniform crossover: each move came from A or B, at random.";
  if (until != null) return `Cut after moves ${head} and ${until}: B gave what lies between, and A the rest.`;
  return `Cut after move ${head}${splits_gene ? " and a half" : ""}: A gave the beginning and B the rest.`;
}

/** The places of the genes that follow a cut. */
export const cutsOf = (cut: Cut | null): number[] =>
  !cut || cut.mask != null ? [] : [cut.head, ...(cut.until == null ? [] : [cut.until])];
