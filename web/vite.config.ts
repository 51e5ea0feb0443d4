import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // `three` is larger than the default, and loads only with the Terrain view.
  build: { chunkSizeWarningLimit: 700 },
  worker: { format: "es" },
});
