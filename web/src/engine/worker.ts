import init from "#wasm";
import { commands } from "./commands";
import { serve } from "./protocol";

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module>) => serve(commands, init({ module_or_path: data }));
