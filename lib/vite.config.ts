import { defineConfig } from "vite";

export default defineConfig({
  // The wasm travels inside the module, so that Node and every bundler load it with no set-up.
  assetsInclude: ["**/*.lzma"],
  build: { lib: { entry: ["src/index.ts", "src/files.ts"], formats: ["es"] } },
});
