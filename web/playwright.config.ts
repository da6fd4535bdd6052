import { defineConfig } from "@playwright/test";

/** Not the root, as on GitHub Pages and itch.io. */
const PATH = "/some/folder/";
const PORT = Number(process.env.WESTERLIES_WEB_PORT ?? 41730);

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  reporter: "dot",
  forbidOnly: true,
  // These only end a test that has already failed. None that passes depends on how long it takes.
  timeout: 240_000,
  expect: { timeout: 60_000 },
  projects: [
    { name: "tests", testMatch: "*.test.ts" },
    { name: "figures", testMatch: "figures.ts" },
  ],
  use: {
    baseURL: `http://127.0.0.1:${PORT}${PATH}`,
    viewport: { width: 1280, height: 800 },
    timezoneId: "UTC",
    // Requests that pass through one cannot be watched. Its own tests allow it.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.WESTERLIES_CHROMIUM ?? "/usr/bin/chromium",
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
  // Vite would otherwise refuse to start beside `cargo xtask web --serve`, which has another port.
  webServer: {
    command: `vite preview --base ${PATH} --port ${PORT} --strictPort --bypass-lock`,
    port: PORT,
  },
});
