use std::borrow::Cow;
use std::collections::HashMap;
use std::fmt;

use trilha_core::{Cell, Grid};

use crate::text::quoted;
use crate::{Error, Result};

/// What a file has in one cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    /// A space, an empty field, no tile or a transparent pixel.
    Blank,
    /// A cell that a raster marks as having no value.
    NoData,
    /// The bits of a number, or of a tile's id.
    Number(u64),
    Symbol(char),
    Word(Box<str>),
    Colour([u8; 3]),
}

const COLOURS: [(&str, [u8; 3]); 6] = [
    ("black", [0, 0, 0]),
    ("white", [255, 255, 255]),
    ("red", [255, 0, 0]),
    ("green", [0, 255, 0]),
    ("blue", [0, 0, 255]),
    ("yellow", [255, 255, 0]),
];

/// A number as people type one, or an infinity.
pub(crate) fn number(field: &str) -> Option<f64> {
    let value = field.parse().ok().or_else(|| {
        let is_foreign = field.contains(['−', '–', ',', '∞']);
        is_foreign
            .then(|| field.replace(['−', '–'], "-").replace(',', ".").replace('∞', "inf").parse().ok())?
    });
    // "01" is two cells that lost their separator.
    let run_together = matches!(field.as_bytes(), [b'0', b'0'..=b'9', ..]);
    value.filter(|value: &f64| !value.is_nan() && !run_together)
}

fn hex_colour(name: &str) -> Option<[u8; 3]> {
    let digits = name.strip_prefix('#').filter(|digits| digits.len() == 6)?;
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(colour)
}

impl Token {
    pub fn number(value: impl Into<f64>) -> Self {
        // Adding 0 makes -0 the same token as 0.
        Self::Number((value.into() + 0.0).to_bits())
    }

    pub fn word(word: &str) -> Self {
        Self::Word(word.into())
    }

    pub fn symbol(symbol: char) -> Self {
        match symbol.to_digit(10) {
            Some(digit) => Self::number(digit),
            None if symbol.is_whitespace() => Self::Blank,
            None => Self::Symbol(symbol),
        }
    }

    /// What a field of a table holds.
    pub fn of(field: &str) -> Self {
        let mut symbols = field.trim_end_matches('\u{fe0f}').chars();
        match (number(field), symbols.next(), symbols.next()) {
            (Some(value), ..) => Self::number(value),
            (_, None, _) => Self::Blank,
            (_, Some(symbol), None) => Self::symbol(symbol),
            _ => Self::word(field),
        }
    }

    /// The tokens that a legend may mean by a name.
    pub(super) fn called(name: &str) -> impl Iterator<Item = Self> + use<> {
        let lower = name.to_lowercase();
        let colour =
            COLOURS.iter().find(|colour| colour.0 == lower).map(|colour| colour.1).or(hex_colour(name));
        let blank = ["blank", "space", "empty", "transparent"].contains(&&*lower).then_some(Self::Blank);
        let others = colour
            .map(Self::Colour)
            .into_iter()
            .chain(blank)
            .chain((lower == "nodata").then_some(Self::NoData));
        others.chain([Self::of(name).folded().into_owned()])
    }

    /// A word is the same in either case. A symbol is not.
    pub(super) fn folded(&self) -> Cow<'_, Self> {
        match self {
            Self::Word(word) => Cow::Owned(Self::word(&word.to_lowercase())),
            _ => Cow::Borrowed(self),
        }
    }

    pub fn value(&self) -> Option<f64> {
        if let Self::Number(bits) = self { Some(f64::from_bits(*bits)) } else { None }
    }

    /// How it stands in a sentence.
    pub fn shown(&self) -> String {
        match self {
            Self::Symbol(_) | Self::Word(_) => quoted(&self.to_string()),
            _ => self.to_string(),
        }
    }
}

/// The name by which a legend knows it.
impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Blank => formatter.write_str("blank"),
            Self::NoData => formatter.write_str("nodata"),
            Self::Number(bits) => f64::from_bits(*bits).fmt(formatter),
            Self::Symbol(symbol) => symbol.fmt(formatter),
            Self::Word(word) => word.fmt(formatter),
            Self::Colour([red, green, blue]) => write!(formatter, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

/// Gives each different token a number. Blank is 0.
pub(crate) struct Names {
    pub all: Vec<Token>,
    ids: HashMap<Token, u32>,
    last: u32,
}

impl Default for Names {
    fn default() -> Self {
        Self { all: vec![Token::Blank], ids: [(Token::Blank, Self::BLANK)].into(), last: Self::BLANK }
    }
}

impl Names {
    pub const BLANK: u32 = 0;
    /// Past so many, the values are measures that seldom repeat, and looking them up is not worth its memory.
    const MOST_SHARED: usize = 1 << 16;

    pub fn id(&mut self, token: Token) -> u32 {
        if self.all[self.last as usize] != token {
            self.last = self.ids.get(&token).copied().unwrap_or_else(|| {
                let id = self.all.len() as u32;
                self.ids.extend((self.all.len() < Self::MOST_SHARED).then(|| (token.clone(), id)));
                self.all.push(token);
                id
            });
        }
        self.last
    }

    pub fn get(&self, id: u32) -> &Token {
        &self.all[id as usize]
    }
}

/// A grid of tokens, as every reader yields one.
#[derive(Default)]
pub(crate) struct Tokens {
    pub width: usize,
    pub names: Names,
    /// Row by row.
    pub cells: Vec<u32>,
    /// Those that lie on top of others, as tiles do: a cell's index, and the token.
    pub stacked: Vec<[u32; 2]>,
    /// The line of a text file that each row is on.
    pub lines: Vec<usize>,
    /// Whether it is drawn, a symbol a cell, and not a table of values.
    pub is_drawn: bool,
    /// Whether nothing but a blank stands for open ground.
    pub has_open_blanks: bool,
    /// What a file calls some of its tokens.
    pub labels: HashMap<Token, String>,
    /// The other names by which a legend may know a token, the most exact first.
    pub aliases: HashMap<Token, Vec<Token>>,
    /// Whether commas or semicolons part its values.
    pub is_csv: bool,
    /// The width and depth of a cell, if a header states them.
    pub cell_size: Option<(f64, f64)>,
    /// What the file says apart from its cells: thin walls, and the start and goal.
    pub edges: Option<Vec<u8>>,
    pub ends: [Option<Cell>; 2],
}

impl Tokens {
    pub fn blank(width: u64, height: u64) -> Result<Self> {
        Grid::check_size(width, height)?;
        Ok(Self {
            width: width as usize,
            cells: vec![Names::BLANK; (width * height) as usize],
            ..Self::default()
        })
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width
    }

    /// A token and its aliases.
    pub fn names_of<'a>(&'a self, token: &'a Token) -> impl Iterator<Item = &'a Token> {
        [token].into_iter().chain(self.aliases.get(token).into_iter().flatten())
    }

    /// Puts a token on a cell, over any that is there.
    pub fn put(&mut self, index: usize, token: Token) {
        match (self.names.id(token), self.cells[index]) {
            (id, Names::BLANK) => self.cells[index] = id,
            (id, under) => self.stacked.extend((id != under).then_some([index as u32, id])),
        }
    }

    /// Each cell's index with each token on it, from the bottom up.
    pub fn placed(&self) -> impl Iterator<Item = (usize, usize)> + Clone {
        let stacked = self.stacked.iter().map(|&[index, id]| (index as usize, id as usize));
        self.cells.iter().map(|&id| id as usize).enumerate().chain(stacked)
    }

    /// How many cells have each token.
    pub fn counts(&self) -> Vec<u32> {
        let mut counts = vec![0; self.names.all.len()];
        self.placed().for_each(|(_, id)| counts[id] += 1);
        counts
    }

    /// Where a cell is, in the words of its file.
    pub fn place(&self, index: usize) -> String {
        match (self.lines.is_empty(), index % self.width) {
            (true, x) => format!("cell ({x}, {})", index / self.width),
            (false, x) => format!("{} {}", if self.is_drawn { "cell" } else { "value" }, x + 1),
        }
    }

    pub fn on_its_line(&self, index: usize, error: Error) -> Error {
        self.lines.get(index / self.width).into_iter().fold(error, |error, &line| error.at_line(line))
    }

    /// An error about one cell.
    pub fn fault(&self, index: usize, cause: &str) -> Error {
        self.on_its_line(index, Error::malformed(format!("{} {cause}", self.place(index))))
    }

    /// The cells as numbers, which they must all be. One with no data is infinite.
    pub fn numbers(&self) -> Result<Vec<f64>> {
        let value = |(index, &id): (usize, &u32)| {
            let token = self.names.get(id);
            token
                .value()
                .or((*token == Token::NoData).then_some(f64::INFINITY))
                .ok_or_else(|| self.fault(index, &format!("is {}; expected a number", token.shown())))
        };
        self.cells.iter().enumerate().map(value).collect()
    }
}
