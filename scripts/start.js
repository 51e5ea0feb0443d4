import "./build.js";
import { join } from "node:path";
import { root } from "./shell.js";

// Imported late, because the build may have only just installed it.
const { preview } = await import("vite");
const server = await preview({ root: join(root, "web"), preview: { port: Number(process.env.PORT ?? 4173) } });
console.log(`Trilha is at ${server.resolvedUrls?.local[0]}`);
