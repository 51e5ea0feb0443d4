import init from "#wasm";
import { commands } from "./commands";
import { serve } from "./protocol";

// The first message is the module that the page has compiled.
self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => serve(commands, init({ module_or_path: data }));
