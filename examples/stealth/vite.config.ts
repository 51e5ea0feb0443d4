import { defineConfig } from "vite";

// The site serves the game at game/.
export default defineConfig({
  base: "./",
  build: { outDir: "../../web/dist/game", emptyOutDir: true, chunkSizeWarningLimit: 700 },
});
