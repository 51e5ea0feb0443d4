/** For a button that a click turns into another: the second click of a double-click was not meant for that one. */
export const singly =
  (act: () => unknown) =>
  ({ detail }: MouseEvent): unknown =>
    detail > 1 || act();
