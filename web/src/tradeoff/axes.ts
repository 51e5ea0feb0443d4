/** Round numbers that span some values, at about four even steps. */
export function ticksFor(values: number[]): number[] {
  const [low, high] = [
    values.reduce((a, b) => Math.min(a, b), Infinity),
    values.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  if (!(low <= high)) return [0, 1];
  const rough = Math.max(high - low, Math.abs(high) * 1e-6) / 4;
  const power = high > low ? 10 ** Math.floor(Math.log10(rough)) : Math.max(1, 10 ** Math.floor(Math.log10(rough)));
  const step = [1, 2, 5, 10].map((times) => times * power).find((size) => size >= rough) ?? power;
  const first = Math.floor(low / step + 1e-9);
  const count = Math.max(Math.ceil(high / step - 1e-9) - first, 1);
  return Array.from({ length: count + 1 }, (_, place) => Number(((first + place) * step).toPrecision(12)));
}
