//! What a reader notes as it goes: its remarks, its question, and what else the user could choose.

use std::fmt;

use serde::Serialize;

use crate::text::listed;
use crate::{Choices, Error, ReadErrorKind, ReadOptions, Result};

trilha_core::choice! {
    /// Something that a reader decides for itself, and that a user may overrule.
    #[non_exhaustive]
    Assumption {
        /// The line above the first row is a title.
        Title = "title",
        /// A first row that counts up numbers the columns.
        Header = "header",
        /// A first column numbers or names the rows.
        Index = "index",
        /// Whether empty rows are part of the map.
        EmptyRows = "empty-rows",
        /// Whether empty columns at a sheet's sides are.
        EmptyColumns = "empty-columns",
        /// A run of digits is a cell for each digit.
        Digits = "digits",
        /// Whether the spaces in a drawing are cells.
        Spaces = "spaces",
        /// In a drawing of `+--+`, walls lie between cells.
        ThinWalls = "thin-walls",
        /// In a matrix, -1 is a wall and not Tiled's "no tile".
        TiledCsv = "tiled-csv",
        /// Whether a tileset says which tiles are walls.
        Tileset = "tileset",
        /// A Tiled layer lies where its offset puts it.
        Offset = "offset",
        /// An object that is under half a pixel off the grid was meant to be on it.
        Snap = "snap",
        /// Labels and points are not walls.
        Labels = "labels",
        /// Whether an infinite map ends where its drawing does.
        Undrawn = "undrawn",
    }
}

/// Something that a reader skipped, shifted or took for granted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct Remark {
    pub text: String,
    /// What to overrule, for it to do the opposite.
    pub assumption: Option<Assumption>,
    /// The option that would settle it otherwise.
    pub setting: Option<Setting>,
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(formatter)
    }
}

/// One of the [`ReadOptions`], by the name of its field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Setting {
    ReadAs,
    Legend,
    Layers,
    WallTiles,
    WallProperty,
    Level,
    RowWidth,
    CellPixels,
    CellWidth,
}

pub(crate) struct Diagnostics<'a> {
    pub options: &'a ReadOptions,
    pub remarks: Vec<Remark>,
    pub choices: Choices,
    /// The first thing that the file left open.
    pub question: Option<Error>,
}

impl<'a> Diagnostics<'a> {
    pub fn new(options: &'a ReadOptions) -> Self {
        Self { options, remarks: Vec::new(), choices: Choices::default(), question: None }
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.remarks.push(Remark { text: text.into(), assumption: None, setting: None });
    }

    /// Refuses the file until the user answers. The reader goes on with any reading, which is only for a preview.
    pub fn ask(&mut self, question: impl Into<Error>) {
        self.question.get_or_insert(question.into());
    }

    pub fn ask_for(&mut self, flags: &str, question: impl Into<String>) {
        self.ask(ReadErrorKind::Ambiguous { question: question.into(), flags: flags.into() });
    }

    /// A remark that an option would settle.
    pub fn suggest(&mut self, setting: Setting, text: impl Into<String>) {
        self.remarks.push(Remark { text: text.into(), assumption: None, setting: Some(setting) });
    }

    /// Decides as `usual` says, unless the user overrules that, and puts the decision into `words`.
    pub fn assume(
        &mut self,
        assumption: Assumption,
        usual: bool,
        words: impl FnOnce(bool) -> String,
    ) -> bool {
        let decision = usual != self.options.overrule.contains(&assumption);
        self.remarks.push(Remark { text: words(decision), assumption: Some(assumption), setting: None });
        decision
    }

    /// Notes that an option has a bearing on this file.
    pub fn uses(&mut self, setting: Setting) {
        if !self.choices.settings.contains(&setting) {
            self.choices.settings.push(setting);
        }
    }

    /// The place of the level that was asked for, by its name or its number from 1, or else `usual`. With
    /// neither, the user must choose.
    pub fn level(&mut self, names: Vec<String>, usual: Option<usize>) -> Result<usize> {
        self.uses(Setting::Level);
        self.choices.levels = names;
        let names = &self.choices.levels;
        let place = match self.options.level.as_deref().map(str::trim) {
            None if names.len() == 1 => 0,
            None if let Some(place) = usual => place,
            None => {
                let names = listed(names.iter().map(|name| format!("{name:?}")));
                self.ask_for("--level", format!("the file holds several grids, {names}; say which to read"));
                return Ok(0);
            }
            Some(wanted) => {
                let numbered = wanted.parse().ok().filter(|number| (1..=names.len()).contains(number));
                let named = names.iter().position(|name| name.to_lowercase() == wanted.to_lowercase());
                named
                    .or(numbered.map(|number| number - 1))
                    .ok_or_else(|| trilha_core::Error::unknown_name(wanted, names.iter().take(40)))?
            }
        };
        self.choices.level = Some(place);
        if names.len() > 1 && self.options.level.is_none() {
            let text = format!("the file holds {} levels, of which {:?} was read", names.len(), names[place]);
            self.suggest(Setting::Level, text);
        }
        Ok(place)
    }

    /// Remarks on each option that was set, and that had no bearing on the file.
    pub fn note_idle_options(&mut self) {
        let options = self.options;
        let has_tiles = !options.wall_tiles.is_empty() || !options.tile_costs.is_empty();
        for (setting, words, is_set) in [
            (Setting::ReadAs, "what to read it as", options.read_as.is_some()),
            (Setting::Legend, "the legend", !options.legend.is_empty()),
            (Setting::Layers, "the choice of layers", !options.layers.is_empty()),
            (Setting::WallTiles, "the choice of tiles", has_tiles),
            (Setting::WallProperty, "the wall property", options.wall_property.is_some()),
            (Setting::Level, "the level", options.level.is_some()),
            (Setting::RowWidth, "the row's width", options.row_width.is_some()),
            (Setting::CellPixels, "the cell's pixels", options.cell_pixels.is_some()),
            (Setting::CellWidth, "the cell's width", options.cell_width.is_some()),
        ] {
            if is_set && !self.choices.settings.contains(&setting) {
                self.say(format!("{words} has no bearing on this file, and was ignored"));
            }
        }
        for &assumption in &options.overrule {
            if !self.remarks.iter().any(|remark| remark.assumption == Some(assumption)) {
                self.say(format!(
                    "nothing was assumed about \"{assumption}\", so there was nothing to overrule"
                ));
            }
        }
    }
}
