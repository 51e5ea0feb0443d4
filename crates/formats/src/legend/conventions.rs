//! The default legends of tables and drawings.

use super::{Meaning, Token, Tokens, apply_legend};
use crate::diagnostics::{Assumption, Diagnostics};
use crate::text::listed;
use crate::tiled::ID_BITS;
use crate::{MapFile, Reading, Result};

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
        Token::NoData => Meaning::Wall,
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

/// Makes a map of a table or a drawing.
pub(crate) fn apply(mut tokens: Tokens, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let is_from_tiled = is_from_tiled(&mut tokens, diagnostics);
    let convention = Convention::new(&tokens, is_from_tiled, diagnostics);
    apply_legend(tokens, &|token| convention.of(token), 4, diagnostics)
}

/// The id of a tile that Tiled has flipped or turned, which sets some of its four high bits.
pub(crate) fn unflipped(token: &Token) -> Option<u32> {
    let value =
        token.value().filter(|it| it.fract() == 0.0 && (-2f64.powi(31)..2f64.powi(32)).contains(it))?;
    let bits = value as i64 as u32;
    Some(bits & ID_BITS).filter(|&id| id != bits && id < 1 << 20)
}

/// Whether -1 is no tile, as in Tiled's CSV, and not a wall. If so, the tiles lose their flip bits.
fn is_from_tiled(tokens: &mut Tokens, diagnostics: &mut Diagnostics) -> bool {
    let (options, counts, none) = (diagnostics.options, tokens.counts(), Token::number(-1));
    let used = || tokens.names.all.iter().zip(&counts).filter(|it| *it.1 > 0);
    let (empty, area) = (used().find(|it| *it.0 == none).map_or(0, |it| *it.1 as usize), tokens.cells.len());
    let is_id = |token: &Token| token.value().is_some_and(|id| id >= -1.0 && id.fract() == 0.0);
    if options.read_as.is_some() || empty == 0 || !used().all(|it| is_id(it.0) || unflipped(it.0).is_some()) {
        return false;
    }
    let is_overruled = options.overrule.contains(&Assumption::TiledCsv);
    let is_flipped = used().any(|it| unflipped(it.0).is_some());
    let is_open = !is_overruled && !is_flipped && options.legend.of(&none).is_none();
    // The documented legend holds while it leaves a map with room to move in.
    let is_crowded = 4 * empty > 3 * area;
    if is_open && is_crowded {
        let question = "-1 may be a wall, or no tile as in a CSV from Tiled; say which";
        diagnostics.ask_for("--read-as walls or --overrule tiled-csv", question);
        return false;
    }
    let words = |is_from_tiled| match (is_from_tiled, area - empty) {
        (true, tiles) => {
            format!("-1 was read as no tile, as in a CSV from Tiled, and the {tiles} tiles as walls")
        }
        (false, tiles) => format!(
            "this may be a CSV from Tiled, where -1 is no tile; it would then have {tiles} walls, and not {empty}"
        ),
    };
    if is_flipped && !is_overruled {
        diagnostics.say(words(true));
    } else if !(is_overruled || is_open && tokens.is_csv)
        || !diagnostics.assume(Assumption::TiledCsv, false, words)
    {
        return false;
    }
    let plain =
        tokens.names.all.clone().into_iter().map(|token| unflipped(&token).map_or(token, Token::number));
    let ids = Vec::from_iter(plain.map(|token| tokens.names.id(token)));
    tokens.cells.iter_mut().for_each(|id| *id = ids[*id as usize]);
    true
}

/// What the tokens of one file mean, judged by the company that they keep.
struct Convention {
    reading: Option<Reading>,
    has_open_blanks: bool,
    /// The number that is a wall in a matrix of codes, where -9 and 9 are the ends.
    wall_code: Option<f64>,
    /// -1 is no tile, and any other number is one.
    is_from_tiled: bool,
    guesses: Vec<(char, Meaning)>,
}

impl Convention {
    fn new(tokens: &Tokens, is_from_tiled: bool, diagnostics: &mut Diagnostics) -> Self {
        let counts = tokens.counts();
        let used = || tokens.names.all.iter().zip(counts.iter().copied()).filter(|&(_, count)| count > 0);
        let count = |token: Token| used().find(|it| *it.0 == token).map_or(0, |it| it.1);
        let symbols = |all: &str| all.chars().map(|symbol| count(Token::Symbol(symbol))).sum::<u32>();
        let (reading, numbers) = (diagnostics.options.read_as, || used().filter_map(|it| it.0.value()));

        let code = if count(Token::number(-1)) > 0 { -1.0 } else { 1.0 };
        let are_codes = numbers().all(|value| [0.0, code, -9.0, 9.0].contains(&value));
        // Among hashes and dots, a digit is more often a cost or a label than a wall.
        let has_codes = symbols(SOLID) + symbols(CLEAR) == 0 || !tokens.is_drawn;
        let mut convention = Self {
            reading,
            has_open_blanks: tokens.has_open_blanks,
            wall_code: Some(code).filter(|_| has_codes && (reading.is_none() || are_codes)),
            is_from_tiled,
            guesses: Vec::new(),
        };

        let has_walls = symbols(SOLID) + symbols("X") > 0 || numbers().next().is_some();
        convention.guesses.extend((!has_walls).then_some(('x', Meaning::Wall)));
        // The command line draws a route in stars.
        let has_route = tokens.is_drawn && symbols(".") > 0 && symbols("Ss") > 0 || symbols(SOLID) > 0;
        // In Sokoban a star is a box, and `@` or `+` is the player.
        let is_sokoban = tokens.is_drawn && symbols("@+") == 1 && symbols("$*") > 0 && symbols("Ss") == 0;
        convention.guesses.extend((has_route && !is_sokoban).then_some(('*', Meaning::Open)));
        convention
            .guesses
            .extend(['@', '+'].map(|it| (it, Meaning::Start)).into_iter().filter(|_| is_sokoban));
        if ["+", "-", "|"].map(symbols).iter().all(|&count| count > 1) {
            convention.guesses.extend("+-|".chars().map(|symbol| (symbol, Meaning::Wall)));
        }
        match ["Ss", "Gg", "A", "B", "E"].map(symbols) {
            [0, 0, 1, 1, _] => convention.guesses.extend([('A', Meaning::Start), ('B', Meaning::Goal)]),
            [1, 0, _, _, 1] => convention.guesses.push(('E', Meaning::Goal)),
            _ => (),
        }

        if reading.is_none() && !is_from_tiled {
            convention.remark_on_guesses(used().map(|it| it.0), tokens.is_drawn, diagnostics);
        }
        convention
    }

    /// Says how the tokens that could mean something else were read.
    fn remark_on_guesses<'a>(
        &self,
        tokens: impl Iterator<Item = &'a Token>,
        is_drawn: bool,
        diagnostics: &mut Diagnostics,
    ) {
        let is_plain = |token: &Token| match token {
            Token::Symbol(symbol) => PLAIN.contains(*symbol),
            Token::Blank => is_drawn,
            _ => {
                token.value().is_some_and(|value| self.wall_code != Some(1.0) || ![0.0, 1.0].contains(&value))
            }
        };
        let ambiguous =
            tokens.filter(|token| !is_plain(token) && diagnostics.options.legend.of(token).is_none());
        let mut read = Vec::from_iter(ambiguous.filter_map(|token| Some((token, self.of(token)?))));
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
        diagnostics.say(phrases.join(", "));
    }

    fn of(&self, token: &Token) -> Option<Meaning> {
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
            (Token::NoData, ..) => return Some(Meaning::Wall),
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
