//! Mazes drawn with `+--+` and `|`, whose walls lie between the cells. Any symbol may stand for the posts.

use trilha_core::map::MAX_SIDE;
use trilha_core::{Cell, Grid};

use super::{Line, content, skip_titles};
use crate::Result;
use crate::diagnostics::{Assumption, Diagnostics};
use crate::legend::{Token, Tokens};
use crate::text::at_line;

const EAST: u8 = 1;
const SOUTH: u8 = 2;
const WEST: u8 = 4;
const NORTH: u8 = 8;
/// Room for eight characters a cell.
const LONGEST_LINE: usize = 8 * MAX_SIDE + 1;

/// A line without what a spreadsheet adds to it.
fn bare(line: &str) -> &str {
    line.trim_end_matches(|end: char| end.is_whitespace() || matches!(end, ',' | ';')).trim_matches('"')
}

/// A line of posts and the walls between them. A route may be marked where it crosses one.
fn is_posts(line: &str, post: char) -> bool {
    let has_posts =
        if "*.".contains(post) { bare(line).trim_start().starts_with(post) } else { line.contains(post) };
    has_posts && bare(line).chars().all(|symbol| symbol == post || "-| .*".contains(symbol))
}

/// The symbol of the posts, if a line is a border.
fn border(line: &str) -> Option<char> {
    let line = bare(line).trim_start();
    let post = line.chars().next().filter(|post| !post.is_ascii_digit() && !"-|".contains(*post))?;
    (is_posts(line, post) && line.ends_with(post) && line.contains('-') && !line.contains('|'))
        .then_some(post)
}

pub(super) fn is_maze(text: &str) -> bool {
    let mut lines = content(text).map(|(_, line)| line).skip_while(|line| border(line).is_none());
    let Some(post) = lines.clone().next().and_then(border) else { return false };
    // With posts at its corners alone, it is the frame of a room.
    let posts = lines.clone().filter(|line| is_posts(line, post)).flat_map(|line| line.matches(post));
    posts.take(5).count() > 4
        && lines.clone().take(5).any(|line| line.contains('|'))
        && lines.nth(1).is_some()
        && lines.any(|line| border(line) == Some(post))
}

/// `None` if the text is no such maze, or the user says that it is not to be read as one.
pub(super) fn read(text: &str, diagnostics: &mut Diagnostics) -> Option<Result<Tokens>> {
    let words = |is_thin| match is_thin {
        true => "the lines were read as thin walls between cells".into(),
        false => "each character of the maze was read as a cell".into(),
    };
    (is_maze(text) && diagnostics.assume(Assumption::ThinWalls, true, words))
        .then(|| read_maze(text, diagnostics))
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

fn read_maze(text: &str, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let titles = skip_titles(content(text).take_while(|(_, line)| border(line).is_none()), diagnostics);
    let lines =
        content(text).skip(titles).map(|(number, line)| (number, bare(line))).filter(|it| !it.1.is_empty());
    let (first, top) = lines.clone().next().unwrap_or_default();
    let post = border(top).ok_or_else(|| at_line(first, "expected the maze's border, such as +--+--+"))?;
    let (indent, length) = (top.len() - top.trim_start().len(), top.chars().count());
    let posts = lines.clone().filter(|(_, line)| is_posts(line, post));
    // A straight wall may leave out its posts, so the cells' width is what all posts agree on.
    let columns = posts.clone().flat_map(|(_, line)| {
        line.chars().enumerate().filter(|it| it.1 == post).map(|it| it.0.saturating_sub(indent))
    });
    let pitch = columns.fold(0, greatest_common_divisor);
    if pitch < 2 || length > LONGEST_LINE + indent {
        Grid::check_size((length / pitch.max(2)) as u64, 1)?;
        return Err(at_line(first, "the maze's posts are not evenly spaced, up to 8 characters apart"));
    }
    let (width, height) = ((length - 1 - indent) / pitch, posts.count() - 1);
    let tokens = Tokens::blank(width as u64, height as u64)?;
    let mut maze = Maze { tokens, edges: vec![0; width * height], gaps: Vec::new(), indent, pitch };
    let mut row = 0;
    for line in lines {
        if line.1.chars().count() > length || row > height {
            return Err(at_line(line.0, "this line lies outside the maze's border"));
        }
        if is_posts(line.1, post) {
            maze.read_posts(row, line);
            row += 1;
        } else {
            maze.read_cells(row - 1, line)?;
        }
    }
    let Maze { mut tokens, edges, mut gaps, .. } = maze;
    gaps.dedup();
    if let [way_in, way_out] = gaps[..] {
        tokens.ends = [Some(way_in), Some(way_out)];
    }
    let is_table = edges.len() > 1 && edges.iter().all(|&sides| sides == EAST | SOUTH | WEST | NORTH);
    if is_table {
        diagnostics.remarks.retain(|remark| remark.assumption != Some(Assumption::ThinWalls));
        diagnostics
            .say("every cell is boxed in, so the lines were read as those of a table, and not as walls");
    }
    Ok(Tokens { edges: (!is_table).then_some(edges), is_drawn: true, has_open_blanks: true, ..tokens })
}

struct Maze {
    tokens: Tokens,
    edges: Vec<u8>,
    /// The cells beside gaps in the border.
    gaps: Vec<Cell>,
    indent: usize,
    pitch: usize,
}

impl Maze {
    fn symbols(&self, line: &str) -> Vec<char> {
        let padded = line.chars().skip(self.indent).chain(std::iter::repeat(' '));
        padded.take(self.tokens.width * self.pitch + 1).collect()
    }

    /// Notes a wall, or the lack of one, between two cells of which one may be off the map.
    fn part(&mut self, sides: [(Cell, u8); 2], is_wall: bool) {
        let (width, height) = (self.tokens.width as i32, self.tokens.height() as i32);
        let is_inside =
            |(cell, _): &(Cell, u8)| (0..width).contains(&cell.x) && (0..height).contains(&cell.y);
        for &(cell, side) in sides.iter().filter(|side| is_inside(side)) {
            self.edges[(cell.y * width + cell.x) as usize] |= if is_wall { side } else { 0 };
            self.gaps.extend((!is_wall && !sides.iter().all(is_inside)).then_some(cell));
        }
    }

    /// The line above row `y`.
    fn read_posts(&mut self, y: usize, (number, line): Line) {
        self.tokens.lines.extend((y < self.tokens.height()).then_some(number + 1));
        for (x, span) in (0..).zip(self.symbols(line)[1..].chunks(self.pitch)) {
            let sides = [(Cell::new(x, y as i32 - 1), SOUTH), (Cell::new(x, y as i32), NORTH)];
            self.part(sides, span[..self.pitch - 1].contains(&'-'));
        }
    }

    fn read_cells(&mut self, y: usize, (number, line): Line) -> Result<()> {
        for (x, span) in self.symbols(line).chunks(self.pitch).enumerate() {
            if span[1..].contains(&'|') || span[0] == '-' {
                return Err(at_line(
                    number,
                    format!("a wall of cell {} is out of line with the posts", x + 1),
                ));
            }
            let sides = [(Cell::new(x as i32 - 1, y as i32), EAST), (Cell::new(x as i32, y as i32), WEST)];
            self.part(sides, span[0] == '|');
            // A mark may stand in a gap, in place of its wall. Stars and dots only trace a route.
            let index = y * self.tokens.width + x.min(self.tokens.width - 1);
            let marks = String::from_iter(span.iter().filter(|mark| !matches!(mark, ' ' | '|' | '*' | '.')));
            if !marks.is_empty() {
                self.tokens.put(index, Token::of(&marks));
            }
        }
        Ok(())
    }
}
