//! The grammar, for winnow's operator-precedence parser, and the words for each mistake.

use winnow::Parser;
use winnow::ascii::{digit0, digit1};
use winnow::combinator::{Infix, Prefix, expression, opt};
use winnow::error::ParserError;
use winnow::token::one_of;

use super::tree::{Binary, Expression, Unary};
use super::{MAX_LENGTH, MAX_NESTING};
use crate::{Error, ErrorKind};

const FUNCTIONS: [&str; 6] = ["abs", "min", "max", "sqrt", "floor", "if"];

/// Without a `problem`, it only tells the parser to try something else.
struct Mistake {
    /// The bytes from it to the end of the text.
    left: usize,
    length: usize,
    problem: Option<String>,
}

type Parsed<T> = Result<T, Mistake>;

impl ParserError<&str> for Mistake {
    type Inner = Self;

    fn from_input(rest: &&str) -> Self {
        Self { left: rest.len(), length: 1, problem: None }
    }

    fn is_backtrack(&self) -> bool {
        self.problem.is_none()
    }

    fn into_inner(self) -> Result<Self, Self> {
        Ok(self)
    }
}

/// The word or symbol that some text begins with.
fn token(rest: &str) -> &str {
    let word =
        rest.find(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '_').unwrap_or(rest.len());
    &rest[..word.max(rest.chars().next().map_or(0, char::len_utf8))]
}

fn refuse<T>(rest: &str, problem: String) -> Parsed<T> {
    Err(Mistake { left: rest.len(), length: token(rest).chars().count().max(1), problem: Some(problem) })
}

fn expected<T>(rest: &str, what: &str) -> Parsed<T> {
    let found =
        if rest.is_empty() { "the formula ends".into() } else { format!("found \"{}\"", token(rest)) };
    refuse(rest, format!("expected {what}, but {found}"))
}

/// Passes over white space, and then over one of `spellings` if it is next.
fn eat(rest: &mut &str, spellings: &[&str]) -> bool {
    *rest = rest.trim_start();
    spellings.iter().find_map(|spelling| rest.strip_prefix(spelling)).map(|after| *rest = after).is_some()
}

/// Digits, with perhaps a point and an exponent.
fn number(rest: &mut &str) -> Parsed<f64> {
    let exponent = (one_of(['e', 'E']), opt(one_of(['+', '-'])), digit1);
    (digit0, opt(('.', digit0)), opt(exponent)).take().parse_to().parse_next(rest)
}

fn sign<'a>(rest: &mut &'a str) -> Parsed<Prefix<&'a str, Expression, Mistake>> {
    // A sign binds more loosely than a power, so -x^2 is -(x^2).
    if eat(rest, &["-", "−"]) {
        return Ok(Prefix(11, |_, operand| Ok(Expression::unary(Unary::Negate, operand))));
    }
    if eat(rest, &["+"]) { Ok(Prefix(11, |_, operand| Ok(operand))) } else { Err(Mistake::from_input(rest)) }
}

fn operator<'a>(rest: &mut &'a str) -> Parsed<Infix<&'a str, Expression, Mistake>> {
    use Binary::*;
    use Infix::{Left, Right};
    macro_rules! first_of {
        ($($spellings:expr => $side:ident($power:literal, $operator:ident),)*) => {$(
            if eat(rest, &$spellings) {
                return Ok($side($power, |_, a, b| Ok(Expression::binary($operator, a, b))));
            }
        )*};
    }
    first_of! {
        ["^", "**"] => Right(13, Power),
        ["*", "×", "·"] => Left(9, Multiply),
        ["/", "÷"] => Left(9, Divide),
        ["%"] => Left(9, Remainder),
        ["+"] => Left(7, Add),
        ["-", "−"] => Left(7, Subtract),
        ["==", "="] => Left(5, Equal),
        ["!=", "≠"] => Left(5, Unequal),
        ["<=", "≤"] => Left(5, AtMost),
        [">=", "≥"] => Left(5, AtLeast),
        ["<"] => Left(5, Less),
        [">"] => Left(5, Greater),
        ["&&"] => Left(3, And),
        ["||"] => Left(1, Or),
    }
    Err(Mistake::from_input(rest))
}

#[derive(Clone, Copy)]
struct Scope<'a> {
    names: &'a [&'a str],
    nesting: usize,
}

impl Scope<'_> {
    fn expression(self, rest: &mut &str) -> Parsed<Expression> {
        expression(|rest: &mut &str| self.operand(rest)).prefix(sign).infix(operator).parse_next(rest)
    }

    /// What stands between a bracket that was just opened and its partner, parted by commas.
    fn bracketed(self, rest: &mut &str) -> Parsed<Vec<Expression>> {
        if self.nesting == MAX_NESTING {
            return refuse(rest, format!("brackets are nested past the limit of {MAX_NESTING}"));
        }
        let mut parts = Vec::new();
        while parts.is_empty() || eat(rest, &[","]) {
            parts.push(Self { nesting: self.nesting + 1, ..self }.expression(rest)?);
        }
        if eat(rest, &[")"]) { Ok(parts) } else { expected(rest, "an operator or \")\"") }
    }

    fn operand(self, rest: &mut &str) -> Parsed<Expression> {
        let from = rest.trim_start();
        *rest = from;
        let word = token(from).to_ascii_lowercase();
        if eat(rest, &["("]) {
            return match <[_; 1]>::try_from(self.bracketed(rest)?) {
                Ok([inner]) => Ok(inner),
                Err(_) => refuse(
                    from,
                    "these brackets hold a comma, but follow no function; write decimals with a point".into(),
                ),
            };
        }
        match from.chars().next() {
            Some('-' | '−' | '+') => Err(Mistake::from_input(rest)),
            Some('0'..='9' | '.') => {
                number(rest).map(Expression::Number).or_else(|_| expected(from, "a number"))
            }
            Some(letter) if letter.is_ascii_alphabetic() => {
                *rest = &from[token(from).len()..];
                match self.names.iter().position(|&name| name == word) {
                    Some(place) => Ok(Expression::Name(place)),
                    None if FUNCTIONS.contains(&word.as_str()) => self.call(&word, from, rest),
                    None => {
                        let (names, functions) = (self.names.join(" "), FUNCTIONS.join(" "));
                        refuse(
                            from,
                            format!(
                                "\"{}\" is unknown; the names are {names}, and the functions {functions}",
                                token(from)
                            ),
                        )
                    }
                }
            }
            _ => expected(from, "a number, a name or \"(\""),
        }
    }

    fn call(self, function: &str, from: &str, rest: &mut &str) -> Parsed<Expression> {
        if !eat(rest, &["("]) {
            return expected(rest, &format!("\"(\" after {function}"));
        }
        let values = self.bracketed(rest)?;
        let count = values.len();
        let one = |operator, values: Vec<_>| {
            <[_; 1]>::try_from(values).ok().map(|[value]| Expression::unary(operator, value))
        };
        let fold = |operator, values: Vec<_>| {
            values.into_iter().reduce(|a, b| Expression::binary(operator, a, b)).filter(|_| count > 1)
        };
        let (made, takes) = match function {
            "abs" => (one(Unary::Abs, values), "one value"),
            "sqrt" => (one(Unary::Sqrt, values), "one value"),
            "floor" => (one(Unary::Floor, values), "one value"),
            "min" => (fold(Binary::Min, values), "two values or more"),
            "max" => (fold(Binary::Max, values), "two values or more"),
            _ => (
                values.try_into().ok().map(Expression::If),
                "three values, as in if(condition, then, otherwise)",
            ),
        };
        made.map_or_else(|| refuse(from, format!("{function} takes {takes}, not {count}")), Ok)
    }
}

pub(super) fn whole(text: &str, names: &[&str]) -> crate::Result<Expression> {
    let mut rest = text;
    let parsed = match text.char_indices().nth(MAX_LENGTH) {
        Some((past, _)) => refuse(&text[past..], format!("a formula is limited to {MAX_LENGTH} characters")),
        None => Scope { names, nesting: 0 }.expression(&mut rest).and_then(|whole| match rest.trim_start() {
            "" => Ok(whole),
            rest if rest.starts_with(')') => refuse(rest, "this \")\" closes no bracket".into()),
            rest if rest.starts_with(',') => {
                refuse(rest, "a comma belongs in a function; write decimals with a point".into())
            }
            rest => expected(rest, "an operator such as *"),
        }),
    };
    parsed.map_err(|Mistake { left, length, problem }| {
        let at = text[..text.len() - left].chars().count();
        let problem = problem.unwrap_or_else(|| "expected a number, a name or \"(\"".into());
        Error::from(ErrorKind::Formula { at: at as u32, length: length as u32, problem })
    })
}
