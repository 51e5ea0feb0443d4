// uPlot passes `navigator.language` to `Intl` as it loads, and in the C locale that is no valid tag, so it throws.
// The page writes all its numbers in English anyway.
Object.defineProperty(navigator, "language", { value: "en", configurable: true });
