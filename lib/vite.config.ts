import { defineConfig } from "vite";

export default defineConfig({
  // The wasm travels inside the module, so that Node and every bundler load it with no set-up.
  assetsInclude: ["**/*.wasm"],
  build: { lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" }, minify: false },
});
