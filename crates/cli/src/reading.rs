//! The `MAP` argument, and the flags that settle how it is read.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Args;
use trilha_formats::{Assumption, Legend, ReadOptions, Reading, dependencies, file_name, ros_image, to_text};

use crate::flags::one_of;
use crate::input::Input;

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
    /// What a matrix's numbers or an image's greys stand for. With walls, 0 or a light pixel is open and the rest are
    /// walls; inverted is the opposite. With costs, 0 or less is a wall. With graph, each row is an edge
    #[arg(long, value_parser = one_of(Reading::ALL, Reading::name), ignore_case = true)]
    read_as: Option<Reading>,
    /// What symbols, numbers, colours or tiles mean: open, wall, start, goal, a cost, or north, east, south or west
    #[arg(long, value_name = "%=wall,P=start,~=4", allow_hyphen_values = true)]
    legend: Option<Legend>,
    /// Do the opposite of what a note says that the reader did
    #[arg(long, value_name = "WHAT", value_parser = one_of(Assumption::ALL, Assumption::name), value_delimiter = ',')]
    overrule: Vec<Assumption>,
    /// Which of a file's levels or sheets to read, by name or number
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
    /// A Tiled, LDtk, Ogmo or RPG Maker layer that holds walls; repeat for more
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
        options.read_as = self.read_as;
        (options.layers, options.wall_tiles, options.tile_costs) =
            (self.layer.clone(), self.wall_tiles.clone(), self.tile_cost.clone());
        (options.legend, options.overrule) = (self.legend.clone().unwrap_or_default(), self.overrule.clone());
        (options.level, options.wall_property) = (self.level.clone(), self.wall_property.clone());
        (options.row_width, options.cell_pixels, options.cell_width) =
            (self.row_width, self.cell_pixels, self.cell_width);
        for (name, path) in self.dependencies(&input.bytes) {
            options.dependencies.push((name, to_text(&Input::file(&path)?.bytes).into_owned()));
        }
        if is_yaml(&self.map) {
            let yaml = to_text(&input.bytes).into_owned();
            if let Some(image) = ros_image(&yaml) {
                (input, options.ros_yaml) = (Input::file(&self.beside(image))?, Some(yaml));
            }
        } else if let [path, others @ ..] = &self.descriptions()[..] {
            if let [other, ..] = others {
                let (path, other) = (path.display(), other.display());
                bail!("both {path} and {other} describe {}; name the one to use", input.name);
            }
            options.ros_yaml = Some(to_text(&Input::file(path)?.bytes).into_owned());
        }
        Ok((input, options))
    }

    /// Every file that `load` reads.
    pub fn files(&self) -> Vec<PathBuf> {
        // A pipe can be read only once.
        let map = self.map.is_file().then(|| Input::file(&self.map).ok()).flatten();
        let dependencies =
            map.map(|map| self.dependencies(&map.bytes)).unwrap_or_default().into_iter().map(|it| it.1);
        let ros = self.descriptions().into_iter().chain(self.image_of(&self.map));
        [self.map.clone()].into_iter().chain(ros).chain(dependencies).collect()
    }

    /// The files that a map refers to and that are there, each by its path if it is at that, or else by its name.
    fn dependencies(&self, map: &[u8]) -> Vec<(String, PathBuf)> {
        let found = dependencies(map).into_iter().map(|name| match self.beside(&name) {
            path if path == self.folder().join(&name) => (name, path),
            path => (file_name(&name).into(), path),
        });
        BTreeMap::from_iter(found.filter(|(_, path)| path.is_file())).into_iter().collect()
    }

    fn folder(&self) -> &Path {
        self.map.parent().unwrap_or(Path::new(""))
    }

    /// A path that the map gives. It is often one of the machine that saved it, so the file may lie beside the map.
    fn beside(&self, path: &str) -> PathBuf {
        Some(self.folder().join(path))
            .filter(|path| path.exists())
            .unwrap_or_else(|| self.folder().join(file_name(path)))
    }

    /// The image that a file names, if it is a ROS map's `.yaml`.
    fn image_of(&self, path: &Path) -> Option<PathBuf> {
        let yaml = (is_yaml(path) && path.is_file()).then(|| Input::file(path).ok())??;
        ros_image(&to_text(&yaml.bytes)).map(|image| self.beside(image))
    }

    /// If `MAP` is an image, the ROS `.yaml` files beside it that name it. Those called as it is come before any other.
    fn descriptions(&self) -> Vec<PathBuf> {
        let is_image =
            has_extension(&self.map, &["pgm", "pnm", "ppm", "pbm", "png", "bmp", "gif", "jpg", "jpeg"]);
        let Some(image) = self.map.canonicalize().ok().filter(|_| is_image) else { return Vec::new() };
        let entries = Path::new(".").join(self.folder()).read_dir().into_iter().flatten().flatten();
        let paths = entries.map(|entry| entry.path());
        let names_it = |path: &PathBuf| {
            self.image_of(path).is_some_and(|it| it.canonicalize().is_ok_and(|it| it == image))
        };
        let (own, others): (Vec<_>, Vec<_>) =
            paths.filter(names_it).partition(|it| it.file_stem() == self.map.file_stem());
        if own.is_empty() { others } else { own }
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

fn is_yaml(path: &Path) -> bool {
    has_extension(path, &["yaml", "yml"])
}
