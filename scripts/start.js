import "./build.js";

// Imported late, because the build may have only just installed what it needs.
await import("./serve.js");
