//! The `MAP` argument, and the flags that settle how it is read.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, ValueEnum};
use trilha_formats::{Assumption, Legend, ReadOptions, Reading, companions, ros_image, to_text};

use crate::flags::one_of;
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
    /// What symbols, numbers, colours or tiles mean: open, wall, start, goal, a cost, or north, east, south or west
    #[arg(long, value_name = "%=wall,P=start,~=4", allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// Do the opposite of what a note says that the reader did
    #[arg(long, value_name = "WHAT", value_parser = one_of(Assumption::ALL, Assumption::name), value_delimiter = ',')]
    overrule: Vec<Assumption>,
    /// Which of a file's levels to read, by name or number
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    /// How many values of a flat array make a row
    #[arg(long, value_name = "N")]
    row_width: Option<u32>,
    /// How many pixels of an image make the side of a cell
    #[arg(long, value_name = "N")]
    cell_pixels: Option<u32>,
    /// The width of a cell, in the units of the heights
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    cell_width: Option<f64>,
    /// Tiled tiles with this property are walls [default: "collides", or a collision shape]
    #[arg(long, value_name = "NAME")]
    wall_property: Option<String>,
    /// A Tiled or LDtk layer that holds walls; repeat for more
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
        (options.legend, options.overrule) = (self.legend.clone().unwrap_or_default(), self.overrule.clone());
        (options.level, options.wall_property) = (self.level.clone(), self.wall_property.clone());
        (options.row_width, options.cell_pixels, options.cell_width) =
            (self.row_width, self.cell_pixels, self.cell_width);
        for (name, path) in self.companions(&input.bytes) {
            options.companions.push((name, to_text(&Input::file(&path)?.bytes).into_owned()));
        }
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
        // A pipe can be read only once.
        let map = self.map.is_file().then(|| Input::file(&self.map).ok()).flatten();
        let companions =
            map.map(|map| self.companions(&map.bytes)).unwrap_or_default().into_iter().map(|it| it.1);
        [self.map.clone()].into_iter().chain(ros.into_iter().flatten()).chain(companions).collect()
    }

    /// The files that a map refers to and that are there, each with the name that it gives.
    fn companions(&self, map: &[u8]) -> Vec<(String, PathBuf)> {
        let found = companions(map).into_iter().map(|name| (self.beside(&name), name));
        found.filter(|(path, _)| path.is_file()).map(|(path, name)| (name, path)).collect()
    }

    /// A path that the map gives. It is often one of the machine that saved it, so the file may lie beside the map.
    fn beside(&self, path: &str) -> PathBuf {
        let (folder, name) = (self.map.parent().unwrap_or(Path::new("")), path.rsplit(['/', '\\']).next());
        Some(folder.join(path))
            .filter(|path| path.exists())
            .unwrap_or_else(|| folder.join(name.unwrap_or(path)))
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
        let image = self.beside(ros_image(&yaml)?);
        (self.is_yaml() || image == self.map).then_some((yaml, image))
    }
}
