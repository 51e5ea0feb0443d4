import { isTour } from "../engine/methods";
import type { Method, Settings } from "../engine/types";

export const hasTour = ({ left, right }: Settings): boolean => isTour(left.method) || isTour(right.method);

/** A tour that returns to its start has no use for the goal. */
export const seeksGoal = (method: Method, { tour }: Settings): boolean => tour.to_goal || !isTour(method);
