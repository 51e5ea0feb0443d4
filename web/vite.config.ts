import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // `three` is larger than the default, and loads only with the Terrain view.
  build: { chunkSizeWarningLimit: 700 },
  // `npm run dev` reloads the page itself, once all of the wasm is written.
  server: { watch: { ignored: ["**/lib/wasm/**"] } },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      manifest: false,
      injectRegister: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,wasm,lzma,woff2,svg}"],
        // The bindings name the bare module, but the page loads the compressed one.
        globIgnores: ["**/trilha_bg*"],
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        // A quick build's wasm is past the usual limit.
        maximumFileSizeToCacheInBytes: 2 ** 24,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
  ],
});
