// The paper's Table 1 in the page, from the click to the last row.
import { inPlayground, quantile } from "./harness.js";

await inPlayground(async (page) => {
  const seconds = [];
  // The first click also starts the workers.
  for (const button of ["Experiments", "Run", "Run", "Run", "Run"]) {
    await page.getByRole("button", { name: button, exact: true }).click();
    await page.waitForTimeout(2500);
    seconds.push(Number(/in ([\d.]+) s/.exec((await page.getByText("Finished:").textContent()) ?? "")?.[1]));
  }
  console.table({ "Table 1": { "first, s": seconds[0], "median, s": quantile(seconds, 0.5) } });
});
