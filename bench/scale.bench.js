import { run } from "../scripts/shell.js";

run("cargo", "bench", "--quiet", "--package", "trilha-core", "--bench", "scale");
