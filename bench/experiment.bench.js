// The paper's Table 1 in the page, from the click to the last row.
import { inPlayground, quantile, rounded } from "./harness.js";

/** The paper gives 0.21 s for one run at this size. */
const PAPER_SECONDS = 120 * 0.21;

await inPlayground(async (page) => {
  const seconds = [];
  // The first click also starts the workers.
  for (const button of ["Experiments", "Table 1", "Table 1", "Table 1", "Table 1"]) {
    await page.getByRole("button", { name: button, exact: true }).click();
    await page.waitForTimeout(2500);
    seconds.push(Number(/in ([\d.]+) s/.exec((await page.getByText("Finished:").textContent()) ?? "")?.[1]));
  }
  const median = quantile(seconds, 0.5);
  console.table({
    "Table 1": {
      "first, s": seconds[0],
      "median, s": median,
      "× the paper's published time": rounded(PAPER_SECONDS / median),
    },
  });
});
