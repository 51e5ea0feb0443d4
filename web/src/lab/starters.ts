const ARRIVE = "1000 * arrived - 10 * distance";

/** Fitness formulas to begin from. */
export const STARTERS = [
  {
    name: "No dawdling",
    formula: `${ARRIVE} - steps`,
    hint: "Each step costs, where the built-in fitness pays for steps near the goal.",
  },
  { name: "Cheapest", formula: `${ARRIVE} - cost`, hint: "Arrive first, and then save cost." },
  { name: "Few turns", formula: `${ARRIVE} - cost - 3 * turns`, hint: "A turn counts as three steps." },
  { name: "Stay unseen", formula: `${ARRIVE} - cost - 5 * exposure`, hint: "Place a watcher, and see the route bend." },
  {
    name: "Keep off walls",
    formula: `${ARRIVE} - cost + 10 * min(clearance, 3)`,
    hint: "Pays for room at the tightest spot.",
  },
  {
    name: "Paid by the step",
    formula: "1000 * arrived + steps",
    hint: "Meant to reward progress. See what it gets instead.",
  },
];
