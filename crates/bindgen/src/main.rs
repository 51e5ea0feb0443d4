//! Usage: `trilha-bindgen INPUT.wasm OUT_DIR`.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir] = arguments.as_slice() else {
        bail!("usage: trilha-bindgen INPUT.wasm OUT_DIR");
    };
    Bindgen::new()
        .input_path(input)
        .out_name("trilha")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .generate(out_dir)
}
