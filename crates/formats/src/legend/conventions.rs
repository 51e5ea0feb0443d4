//! The default legends of text files.

use super::{Meaning, Token, Tokens};
use crate::Reading;
use crate::inquiry::{Assumption, Inquiry};
use crate::text::listed;

const SOLID: &str = "#█▓▒■◼⬛🧱";
const CLEAR: &str = ".·_░□◻⬜";
/// These need no remark.
const PLAIN: &str = "#.SsGg";

/// What a token means in any file.
pub(crate) fn anywhere(token: &Token) -> Option<Meaning> {
    Some(match token {
        Token::Symbol(symbol) => match symbol {
            'S' | 's' => Meaning::Start,
            'G' | 'g' => Meaning::Goal,
            '→' => Meaning::East,
            '↓' => Meaning::South,
            '←' => Meaning::West,
            '↑' => Meaning::North,
            // The second are the lines that draw boxes.
            'X' | '\u{2500}'..='\u{257f}' => Meaning::Wall,
            _ if SOLID.contains(*symbol) => Meaning::Wall,
            _ if CLEAR.contains(*symbol) => Meaning::Open,
            _ => return None,
        },
        // In a program, a name may follow that of its type.
        Token::Word(word) => match &*word.rsplit(['.', ':']).next()?.to_lowercase() {
            "true" | "wall" | "walls" | "solid" | "blocked" | "obstacle" => Meaning::Wall,
            "false" | "open" | "floor" | "free" | "empty" => Meaning::Open,
            "start" => Meaning::Start,
            "goal" | "end" | "exit" => Meaning::Goal,
            _ => return None,
        },
        _ => match token.value()? {
            0.0 => Meaning::Open,
            value if value.is_infinite() => Meaning::Wall,
            _ => return None,
        },
    })
}

/// What the tokens of one file mean, judged by the company that they keep.
pub(crate) struct Convention {
    reading: Option<Reading>,
    has_open_blanks: bool,
    /// The number that is a wall in a matrix of codes, where -9 and 9 are the ends.
    wall_code: Option<f64>,
    /// -1 is no tile, and any other number is one.
    is_from_tiled: bool,
    guesses: Vec<(char, Meaning)>,
}

impl Convention {
    pub fn new(tokens: &Tokens, inquiry: &mut Inquiry) -> Self {
        let counts = tokens.counts();
        let used = || tokens.names.all.iter().zip(counts.iter().copied()).filter(|&(_, count)| count > 0);
        let count = |token: Token| used().find(|it| *it.0 == token).map_or(0, |it| it.1);
        let symbols = |all: &str| all.chars().map(|symbol| count(Token::Symbol(symbol))).sum::<u32>();
        let (reading, numbers) = (inquiry.options.read_as, || used().filter_map(|it| it.0.value()));

        let code = if count(Token::number(-1)) > 0 { -1.0 } else { 1.0 };
        let are_codes = numbers().all(|value| [0.0, code, -9.0, 9.0].contains(&value));
        // Among hashes and dots, a digit is more often a cost or a label than a wall.
        let has_codes = symbols(SOLID) + symbols(CLEAR) == 0 || !tokens.is_drawn;
        let mut convention = Self {
            reading,
            has_open_blanks: tokens.has_open_blanks,
            wall_code: Some(code).filter(|_| has_codes && (reading.is_none() || are_codes)),
            is_from_tiled: false,
            guesses: Vec::new(),
        };

        let has_walls = symbols(SOLID) + symbols("X") > 0 || numbers().next().is_some();
        convention.guesses.extend((!has_walls).then_some(('x', Meaning::Wall)));
        // The command line draws a route in stars.
        let has_route = tokens.is_drawn && symbols(".") > 0 && symbols("Ss") > 0 || symbols(SOLID) > 0;
        convention.guesses.extend(has_route.then_some(('*', Meaning::Open)));
        if ["+", "-", "|"].map(symbols).iter().all(|&count| count > 1) {
            convention.guesses.extend("+-|".chars().map(|symbol| (symbol, Meaning::Wall)));
        }
        match ["Ss", "Gg", "A", "B", "E"].map(symbols) {
            [0, 0, 1, 1, _] => convention.guesses.extend([('A', Meaning::Start), ('B', Meaning::Goal)]),
            [1, 0, _, _, 1] => convention.guesses.push(('E', Meaning::Goal)),
            _ => (),
        }

        let (empty, area) = (count(Token::number(-1)) as usize, tokens.cells.len());
        let is_tile = |token: &Token| token.value().is_some_and(|id| id >= -1.0 && id.fract() == 0.0);
        let is_likely = 2 * empty > area || numbers().any(|id| id > 0.0 && id != 9.0) && 8 * empty > area;
        let is_asked = inquiry.options.overrule.contains(&Assumption::TiledCsv);
        if reading.is_none() && (is_likely || is_asked) && used().all(|it| is_tile(it.0)) {
            convention.is_from_tiled = inquiry.assume(Assumption::TiledCsv, false, |is_from_tiled| {
                let tiles = area - empty;
                match is_from_tiled {
                    true => format!("-1 was read as no tile, as in a CSV from Tiled, and the {tiles} tiles as walls"),
                    false => format!(
                        "this may be a CSV from Tiled, where -1 is no tile; it would then have {tiles} walls, and not {empty}"
                    ),
                }
            });
        }
        if reading.is_none() {
            convention.own_up(used().map(|it| it.0), tokens.is_drawn, inquiry);
        }
        convention
    }

    /// Says how the tokens that could mean something else were read.
    fn own_up<'a>(&self, tokens: impl Iterator<Item = &'a Token>, is_drawn: bool, inquiry: &mut Inquiry) {
        let is_plain = |token: &Token| match token {
            Token::Symbol(symbol) => PLAIN.contains(*symbol),
            Token::Blank => is_drawn,
            _ => {
                token.value().is_some_and(|value| self.wall_code != Some(1.0) || ![0.0, 1.0].contains(&value))
            }
        };
        let doubtful = tokens.filter(|token| !is_plain(token) && inquiry.options.legend.of(token).is_none());
        let mut read = Vec::from_iter(doubtful.filter_map(|token| Some((token, self.of(token)?))));
        read.sort_by_key(|&(_, meaning)| (meaning != Meaning::Wall, meaning != Meaning::Open));
        if read.iter().all(|(token, _)| token.value() == Some(0.0)) {
            return;
        }
        let mut phrases =
            Vec::from_iter(read.chunk_by(|a, b| a.1 == b.1).enumerate().map(|(place, alike)| {
                let what = match alike[0].1 {
                    Meaning::Wall => if alike.len() == 1 { "a wall" } else { "walls" }.into(),
                    Meaning::Open => "open ground".into(),
                    end @ (Meaning::Start | Meaning::Goal) => format!("the {end}"),
                    heading => format!("one way {heading}"),
                };
                let verb = [["was read ", "were read "][usize::from(alike.len() > 1)], ""][place.min(1)];
                format!("{} {verb}as {what}", listed(alike.iter().map(|(token, _)| token.shown())))
            }));
        if let [_, .., last] = &mut phrases[..] {
            last.insert_str(0, "and ");
        }
        inquiry.say(phrases.join(", "));
    }

    pub fn of(&self, token: &Token) -> Option<Meaning> {
        let wall_if = |is_wall| Some(if is_wall { Meaning::Wall } else { Meaning::Open });
        let usual = match (token, token.value(), self.reading) {
            (_, Some(value), _) if self.is_from_tiled => return wall_if(value != -1.0),
            (_, Some(value), Some(Reading::Inverted)) => return wall_if(value == 0.0),
            (_, Some(value), Some(Reading::Costs)) if value > 0.0 && value.is_finite() => {
                return Some(Meaning::Cost(value));
            }
            (_, Some(_), Some(Reading::Costs)) => return Some(Meaning::Wall),
            (_, Some(value), reading) => match (value, self.wall_code) {
                (-9.0, Some(_)) => Some(Meaning::Start),
                (9.0, Some(_)) => Some(Meaning::Goal),
                _ if reading.is_some() || self.wall_code == Some(value) => wall_if(value != 0.0),
                _ => anywhere(token),
            },
            (Token::Blank, ..) => self.has_open_blanks.then_some(Meaning::Open),
            _ => {
                let guess = self.guesses.iter().find(|guess| *token == Token::Symbol(guess.0));
                guess.map(|guess| guess.1).or_else(|| anywhere(token))
            }
        };
        match (usual?, self.reading) {
            (Meaning::Wall, Some(Reading::Inverted)) => Some(Meaning::Open),
            (Meaning::Open, Some(Reading::Inverted)) => Some(Meaning::Wall),
            (meaning, _) => Some(meaning),
        }
    }
}
