//! Why a file or a link was refused, and where in it.

use std::fmt;

use serde::Serialize;

/// Why a file or a link was refused. Like the core's error, it displays in words fit to show a user.
#[derive(Clone, Debug)]
pub struct Error {
    kind: Box<ErrorKind>,
    file: Option<String>,
    line: Option<usize>,
    /// How its message names the option behind a flag of the command line.
    spelling: fn(&str) -> String,
}

pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, with the values concerned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum ErrorKind {
    /// Something that is not peculiar to files, such as damaged text or a goal on a wall.
    Core(trilha_core::ErrorKind),
    /// Something that one of the [`ReadOptions`](crate::ReadOptions) would settle.
    Read(ReadErrorKind),
}

/// What a file leaves open, with the values concerned.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", content = "values", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// No legend says what some of a file's tokens mean. The first, `found`, is at `place`; a dozen are listed.
    /// `measures` are numbers, which could be costs or heights.
    UnknownTokens { place: String, found: String, tokens: Vec<String>, more: usize, measures: bool },
    /// A flat array does not show where its rows end.
    UnknownWidth { count: usize },
    /// An image has more pixels than a map may have cells.
    ImageTooLarge { width: u32, height: u32 },
    /// An image could be walls or heights.
    AmbiguousImage,
    /// A file can be read in more than one way, and nothing in it says which. `flags` are what would.
    Ambiguous { question: String, flags: String },
    /// A map has several layers that could be its walls. The first 40 are listed.
    SeveralLayers { layers: Vec<String> },
    /// A map lacks the layer that was asked for. Its name is quoted, and cut short if long.
    UnknownLayer { name: String, layers: Vec<String> },
    /// The chosen layers of a Tiled map leave no cell open.
    NoOpenCell,
}

impl ReadErrorKind {
    fn message(&self, spell: fn(&str) -> String) -> String {
        let listed = |names: &[String]| Vec::from_iter(names.iter().map(|it| format!("{it:?}"))).join(", ");
        let (read_as, layer) = (spell("--read-as"), spell("--layer"));
        match self {
            Self::UnknownTokens { place, found, tokens, more, measures } => {
                let more = if *more > 0 { format!(" and {more} more") } else { String::new() };
                let (legend, first) = (spell("--legend"), tokens.first().map_or("", |token| token));
                let otherwise = format!(", or say with {read_as} that these are costs or heights");
                let (tokens, otherwise) = (listed(tokens), if *measures { &*otherwise } else { "" });
                format!(
                    "{place} is {found}, and nothing gives a meaning to {tokens}{more}; give one with {legend} '{first}=wall'{otherwise}"
                )
            }
            Self::UnknownWidth { count } => format!(
                "the array has {count} values, and nothing shows how many make a row; say so with {}",
                spell("--row-width")
            ),
            Self::ImageTooLarge { width, height } => format!(
                "an image of {width} × {height} is past the limit of 4,096 × 4,096 cells; scale it down with {}",
                spell("--cell-pixels")
            ),
            Self::AmbiguousImage => {
                format!("the image has many greys, so it may be walls or heights; say which with {read_as}")
            }
            Self::Ambiguous { question, flags } => {
                format!("{question} with {}", Vec::from_iter(flags.split(" or ").map(spell)).join(" or "))
            }
            Self::SeveralLayers { layers } => {
                format!("the map has several layers ({}); say which are walls with {layer}", listed(layers))
            }
            Self::UnknownLayer { name, layers } => {
                format!("there is no layer {name}; the layers are {}", listed(layers))
            }
            Self::NoOpenCell => format!(
                "every cell has a tile; choose other layers with {layer}, or name the walls' ids with {}",
                spell("--wall-tiles")
            ),
        }
    }
}

impl Error {
    pub fn invalid(reason: impl Into<String>) -> Self {
        trilha_core::Error::invalid(reason).into()
    }

    pub fn malformed(reason: impl Into<String>) -> Self {
        trilha_core::Error::malformed(reason).into()
    }

    pub fn too_large(reason: impl Into<String>) -> Self {
        trilha_core::Error::too_large(reason).into()
    }

    pub fn unsupported(reason: impl Into<String>) -> Self {
        trilha_core::Error::unsupported(reason).into()
    }

    /// The same error, found in the file of this name.
    #[must_use]
    pub fn in_file(self, name: &str) -> Self {
        Self { file: Some(name.into()), ..self }
    }

    /// The same error, found on this line, counted from 1.
    #[must_use]
    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The same error for a programmer: its message says "the option read_as" and not "--read-as".
    #[must_use]
    pub fn naming_options(self) -> Self {
        let spelling = |flag: &str| {
            let (name, value) = flag.split_at(flag.find(' ').unwrap_or(flag.len()));
            let name = if name == "--layer" { "layers" } else { name.trim_start_matches('-') };
            format!("the option {}{value}", name.replace('-', "_"))
        };
        Self { spelling, ..self }
    }

    /// What went wrong, with the values concerned.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The name of the file at fault, if one is.
    pub fn file(&self) -> Option<&str> {
        self.file.as_deref()
    }

    /// The line at fault, if one is.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    fn of(kind: ErrorKind) -> Self {
        Self { kind: Box::new(kind), file: None, line: None, spelling: str::to_owned }
    }
}

impl From<ReadErrorKind> for Error {
    fn from(kind: ReadErrorKind) -> Self {
        Self::of(ErrorKind::Read(kind))
    }
}

impl From<trilha_core::Error> for Error {
    fn from(error: trilha_core::Error) -> Self {
        Self::of(ErrorKind::Core(error.kind().clone()))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.file.iter().try_for_each(|file| write!(formatter, "{file}: "))?;
        self.line.iter().try_for_each(|line| write!(formatter, "line {line}: "))?;
        match &*self.kind {
            ErrorKind::Core(kind) => write!(formatter, "{kind}"),
            ErrorKind::Read(kind) => formatter.write_str(&kind.message(self.spelling)),
        }
    }
}

/// Errors are equal if they say the same.
impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(Self::to_string);
        own == other
    }
}

impl std::error::Error for Error {}
