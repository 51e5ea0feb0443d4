//! Prints the last frame of a pane as JSON, for the browser test that compares native results with the wasm's.
//!
//! Usage: `cargo run --example frame -- SIDE LINK`.

use trilha_playground::run::{Focus, Stage};
use trilha_playground::scenario::END;

fn main() -> anyhow::Result<()> {
    let [_, side, link] = &Vec::from_iter(std::env::args())[..] else {
        anyhow::bail!("usage: frame SIDE LINK")
    };
    let frame =
        Stage::new(trilha_formats::link::decode(link)?).frame(side.parse()?, END, &Focus::default())?;
    println!("{}", serde_json::to_string(&frame)?);
    Ok(())
}
