import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.TRILHA_TEST_PORT ?? 4391);

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // A sub-path, as on most static hosts.
    baseURL: `http://localhost:${PORT}/class/trilha/`,
    actionTimeout: 20_000,
    // Each test would otherwise fill an offline cache.
    serviceWorkers: "block",
    viewport: { width: 1440, height: 930 },
    launchOptions: { executablePath: process.env.CHROME_BIN },
  },
  // Vite allows one preview a project unless told otherwise, and `npm start` may be running.
  webServer: {
    command: `npx vite preview web --base /class/trilha/ --port ${PORT} --strictPort --bypass-lock`,
    port: PORT,
  },
});
