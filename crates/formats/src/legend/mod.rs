//! Every reader yields a grid of tokens, and one legend says what each means.

mod cells;
pub(crate) mod conventions;
mod tokens;

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

pub(crate) use cells::apply_legend;
use serde::{Deserialize, Serialize};
pub(crate) use tokens::{Names, Token, Tokens, number};
use trilha_core::map::{MAX_COST, MIN_COST};

use crate::text::quoted;
use crate::{Error, Result};

/// What a symbol, number, colour or tile stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string"))]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Meaning {
    Open,
    Wall,
    Start,
    Goal,
    /// Ground of this cost.
    Cost(f64),
    /// Ground that only a move heading east can enter.
    East,
    /// The same, heading south.
    South,
    /// The same, heading west.
    West,
    /// The same, heading north.
    North,
}

const WORDS: [(&str, Meaning); 8] = [
    ("open", Meaning::Open),
    ("wall", Meaning::Wall),
    ("start", Meaning::Start),
    ("goal", Meaning::Goal),
    ("east", Meaning::East),
    ("south", Meaning::South),
    ("west", Meaning::West),
    ("north", Meaning::North),
];

impl FromStr for Meaning {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = WORDS.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim()));
        match (named, number(text.trim())) {
            (Some(&(_, meaning)), _) => Ok(meaning),
            (_, Some(f64::INFINITY)) => Ok(Self::Wall),
            (_, Some(cost)) if (MIN_COST..=MAX_COST).contains(&cost) => Ok(Self::Cost(cost)),
            _ => Err(Error::invalid(format!(
                "{} is no meaning; expected {}, or a cost from {MIN_COST} to {MAX_COST}",
                quoted(text),
                WORDS.map(|(word, _)| word).join(", ")
            ))),
        }
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cost(cost) => cost.fmt(formatter),
            _ => WORDS.iter().filter(|word| word.1 == *self).try_for_each(|word| formatter.write_str(word.0)),
        }
    }
}

impl TryFrom<String> for Meaning {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl From<Meaning> for String {
    fn from(meaning: Meaning) -> Self {
        meaning.to_string()
    }
}

/// The meanings that a user gives to tokens. They come before a format's own.
///
/// ```
/// let mut options = trilha_formats::ReadOptions::default();
/// options.legend = "%=wall,P=start,~=4".parse()?;
/// let map = trilha_formats::read_map_with("level", b"%P~.\n%...", &options)?;
/// assert_eq!(map.grid.cost((2, 0).into()), 4.0);
/// # Ok::<(), trilha_formats::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "string | [string, Meaning][]"))]
#[serde(try_from = "Written")]
pub struct Legend {
    entries: Vec<(String, Meaning)>,
    by_token: HashMap<Token, usize>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a legend, such as \"%=wall,P=start\"")]
enum Written {
    Text(String),
    Pairs(Vec<(String, String)>),
}

impl TryFrom<Written> for Legend {
    type Error = Error;

    fn try_from(written: Written) -> Result<Self> {
        match written {
            Written::Text(text) => text.parse(),
            Written::Pairs(pairs) => pairs
                .iter()
                .try_fold(Self::default(), |legend, (name, word)| Ok(legend.with(name, word.parse()?))),
        }
    }
}

/// The name that stands for every token which nothing else gives a meaning.
const THE_REST: &str = "other";

impl Legend {
    /// The same legend, in which the token of this name means this.
    #[must_use]
    pub fn with(mut self, name: &str, meaning: Meaning) -> Self {
        self.by_token.extend(Token::called(name).map(|token| (token, self.entries.len())));
        self.entries.push((name.into(), meaning));
        self
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn place_of(&self, token: &Token) -> Option<usize> {
        self.by_token.get(&*token.folded()).copied()
    }

    pub(crate) fn of(&self, token: &Token) -> Option<Meaning> {
        self.place_of(token).map(|place| self.entries[place].1)
    }

    pub(crate) fn meanings(&self) -> impl Iterator<Item = Meaning> {
        self.entries.iter().map(|entry| entry.1)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| &*entry.0)
    }

    fn of_the_rest(&self) -> Option<Meaning> {
        self.of(&Token::word(THE_REST))
    }

    /// The names that match none of some tokens.
    fn strangers<'a>(&self, tokens: impl Iterator<Item = &'a Token>) -> Vec<&str> {
        let mut is_met = vec![false; self.entries.len()];
        tokens.filter_map(|token| self.place_of(token)).for_each(|place| is_met[place] = true);
        let is_stranger = |name: &&str| {
            !name.eq_ignore_ascii_case(THE_REST)
                && !Token::called(name).any(|token| self.place_of(&token).is_some_and(|place| is_met[place]))
        };
        self.names().filter(is_stranger).collect()
    }
}

impl FromStr for Legend {
    type Err = Error;

    /// A token is at least one character long, so `,=open` and `==wall` need no escape.
    fn from_str(mut text: &str) -> Result<Self> {
        let mut legend = Self::default();
        while !text.trim().is_empty() {
            let first = text.chars().next().map_or(0, char::len_utf8);
            let (name, rest) = text[first..].split_once('=').ok_or_else(|| {
                Error::invalid(format!("expected TOKEN=MEANING, such as %=wall, not {}", quoted(text)))
            })?;
            let (word, rest) = rest.split_once(',').unwrap_or((rest, ""));
            (legend, text) = (legend.with(text[..first + name.len()].trim(), word.parse()?), rest);
        }
        Ok(legend)
    }
}
