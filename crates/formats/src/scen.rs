//! The `.scen` files of the Moving AI benchmarks: problems with their published lengths.

use trilha_core::{Cell, Grid};

use crate::diagnostics::Diagnostics;
use crate::text::{at_line, counted, lines, quoted};
use crate::{Error, Result};

/// A route to find with 8 moves and no corner cut, and its published length.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Problem {
    /// The line of the file that it is on.
    pub line: usize,
    pub start: Cell,
    pub goal: Cell,
    /// The length of the shortest route; 0 if there is none.
    pub length: f64,
    /// One unit of the last digit to which the length was published, and at least 1e-6.
    pub tolerance: f64,
}

impl Problem {
    /// Whether a route of this cost has the published length.
    pub fn matches(&self, cost: f64) -> bool {
        (cost - self.length).abs() <= self.tolerance
    }

    /// Whether a search's result is the published one. Between two different cells, a length of 0 marks no route.
    pub fn agrees_with(&self, cost: Option<f64>) -> bool {
        cost.map_or(self.length == 0.0 && self.start != self.goal, |cost| self.matches(cost))
    }
}

fn is_version(line: &str) -> bool {
    line.split_whitespace().next().is_some_and(|word| word.eq_ignore_ascii_case("version"))
}

pub(crate) fn is_scen(text: &str) -> bool {
    let mut lines = lines(text).map(|(_, line)| line);
    lines.next().is_some_and(is_version) && lines.next().is_some_and(|line| line.contains(".map"))
}

/// The problems that can be set, and how many others have an end on a wall.
pub(crate) fn read(text: &str, grid: &Grid, diagnostics: &mut Diagnostics) -> Result<(Vec<Problem>, usize)> {
    for (line, title) in lines(text).take_while(|(_, line)| !is_version(line)).take(8) {
        diagnostics.say(format!("line {line} ({}) was skipped as a title", quoted(title.trim())));
    }
    let mut rows = lines(text).skip_while(|(_, line)| !is_version(line));
    let (line, version) = rows
        .next()
        .ok_or_else(|| Error::malformed("expected a Moving AI .scen file, which begins \"version 1\""))?;
    if version.split_whitespace().nth(1).and_then(|number| number.parse().ok()) != Some(1.0) {
        return Err(at_line(line, format!("expected \"version 1\", not {}", quoted(version))));
    }
    let rows = rows.map(|(line, row)| problem(line, row, grid).map_err(|error| error.at_line(line)));
    let (mut problems, decimals): (Vec<Problem>, Vec<i32>) = rows.collect::<Result<_>>()?;
    let first = *decimals.first().ok_or_else(|| Error::malformed("the file lists no problem"))?;
    // Otherwise the lengths have six significant digits, less any zeros at the end.
    let fixed_point = first >= 2 && decimals.iter().all(|&count| count == first);
    for (problem, written) in problems.iter_mut().zip(decimals) {
        let whole_digits = (problem.length as u64).checked_ilog10().map_or(0, |power| power as i32 + 1);
        let places = if fixed_point { written } else { written.max(6 - whole_digits) };
        problem.tolerance = 10f64.powi(-places).max(1e-6);
    }
    let (blocked, problems): (Vec<_>, _) =
        problems.into_iter().partition(|problem| grid.is_wall(problem.start) || grid.is_wall(problem.goal));
    if let Some(first) = blocked.first() {
        let count = counted(blocked.len(), "problem");
        diagnostics
            .say(format!("{count} skipped for an end on a blocked cell, the first on line {}", first.line));
    }
    Ok((problems, blocked.len()))
}

/// A problem, and the number of decimals in its length.
fn problem(line: usize, row: &str, grid: &Grid) -> Result<(Problem, i32)> {
    // From the right, as the map's name may hold spaces.
    let fields: Vec<&str> = row.split_whitespace().rev().take(9).collect();
    let [length, goal_y, goal_x, start_y, start_x, height, width, _, _] = fields[..] else {
        return Err(Error::malformed(
            "expected bucket, map, width, height, start x and y, goal x and y, and length",
        ));
    };
    let whole = |field: &str| {
        field
            .parse::<i32>()
            .map_err(|_| Error::malformed(format!("expected a whole number, not {}", quoted(field))))
    };
    let (size, bounds) = ((whole(width)?, whole(height)?), grid.bounds());
    if size != (bounds.width, bounds.height) {
        let actual = format!("{} × {}", bounds.width, bounds.height);
        return Err(Error::invalid(format!(
            "the problem is for a map of {width} × {height}, but this one is {actual}; open its map first"
        )));
    }
    let (start, goal) =
        (Cell::new(whole(start_x)?, whole(start_y)?), Cell::new(whole(goal_x)?, whole(goal_y)?));
    grid.check_inside("the start", start)?;
    grid.check_inside("the goal", goal)?;
    let decimals = length.split_once(['.', ',']).map_or(0, |(_, fraction)| fraction.len() as i32);
    let value = length.replace(',', ".").parse().ok().filter(|value| (0.0..f64::INFINITY).contains(value));
    let length =
        value.ok_or_else(|| Error::malformed(format!("expected a length, not {}", quoted(length))))?;
    Ok((Problem { line, start, goal, length, tolerance: 0.0 }, decimals))
}
