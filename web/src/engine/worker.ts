import init from "#wasm";
import { commands } from "./commands";
import { serve } from "./protocol";

serve(commands, init());
