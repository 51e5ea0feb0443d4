import { createState } from "../util/createState";

/** `x` and `y` are the point in the middle of the view, as fractions of the map; a zoom of 1 fits it whole. */
export interface Camera {
  x: number;
  y: number;
  zoom: number;
}

export const WHOLE_MAP: Camera = { x: 0.5, y: 0.5, zoom: 1 };

/** All panes look at the same place. */
export const [camera, setCamera] = createState(WHOLE_MAP);

export const resetCamera = (): void => setCamera(WHOLE_MAP);
