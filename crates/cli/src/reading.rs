//! The `MAP` argument, and the flags that settle how it is read.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use trilha_formats::{ReadOptions, Reading, ros_image, to_text};

use crate::input::Input;

#[derive(Clone, Copy, ValueEnum)]
enum ReadAs {
    /// 0 or a light pixel is open, and the rest are walls
    Walls,
    /// 0 or a light pixel is a wall, and the rest are open
    Inverted,
    /// Each number is a cost; 0 or less is a wall
    Costs,
    /// Each number or grey is a height
    Heights,
}

fn tile_cost(text: &str) -> Result<(u32, f64)> {
    let parsed = text
        .split_once('=')
        .and_then(|(id, cost)| Some((id.trim().parse().ok()?, cost.trim().parse().ok()?)));
    parsed.context("expected the form 12=2.5")
}

#[derive(Args)]
pub struct MapFlags {
    /// A map file, a saved scenario or a share link
    pub map: PathBuf,
    /// What a matrix's numbers or an image's greys stand for
    #[arg(long, ignore_case = true)]
    read_as: Option<ReadAs>,
    /// A Tiled layer whose tiles or objects are walls; repeat for more
    #[arg(long, value_name = "NAME")]
    layer: Vec<String>,
    /// Only Tiled tiles with these global ids are walls
    #[arg(long, value_name = "ID,ID", value_delimiter = ',')]
    wall_tiles: Vec<u32>,
    /// A Tiled tile that is open ground at this cost; repeat for more
    #[arg(long, value_name = "ID=COST", value_parser = tile_cost, value_delimiter = ',')]
    tile_cost: Vec<(u32, f64)>,
}

impl MapFlags {
    /// The file to read, and how. A ROS map may be named by either of its two files.
    pub fn load(&self) -> Result<(Input, ReadOptions)> {
        let (mut input, mut options) = (Input::map(&self.map)?, ReadOptions::default());
        options.read_as = self.read_as.map(|reading| match reading {
            ReadAs::Walls => Reading::Walls,
            ReadAs::Inverted => Reading::Inverted,
            ReadAs::Costs => Reading::Costs,
            ReadAs::Heights => Reading::Heights,
        });
        (options.layers, options.wall_tiles, options.tile_costs) =
            (self.layer.clone(), self.wall_tiles.clone(), self.tile_cost.clone());
        if let Some((yaml, image)) = self.ros_map(self.is_yaml().then_some(&input.bytes)) {
            if self.is_yaml() {
                input = Input::file(&image)?;
            }
            options.ros_yaml = Some(yaml);
        }
        Ok((input, options))
    }

    /// Every file that `load` reads.
    pub fn files(&self) -> Vec<PathBuf> {
        let ros = self.ros_map(None).map(|(_, image)| [self.yaml_path(), image]);
        [self.map.clone()].into_iter().chain(ros.into_iter().flatten()).collect()
    }

    fn is_yaml(&self) -> bool {
        self.map
            .extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
    }

    fn yaml_path(&self) -> PathBuf {
        if self.is_yaml() { self.map.clone() } else { self.map.with_extension("yaml") }
    }

    /// If `MAP` is either file of a ROS map, the text of its `.yaml` and the path of its image.
    fn ros_map(&self, loaded: Option<&[u8]>) -> Option<(String, PathBuf)> {
        let yaml = match loaded {
            Some(bytes) => to_text(bytes).into_owned(),
            None => to_text(&Input::file(&self.yaml_path()).ok()?.bytes).into_owned(),
        };
        let mut image = self.map.with_file_name(ros_image(&yaml)?);
        // The saver often writes a path of the machine that it ran on.
        if !image.exists() {
            image = self.map.with_file_name(image.file_name().unwrap_or_default());
        }
        (self.is_yaml() || image == self.map).then_some((yaml, image))
    }
}
