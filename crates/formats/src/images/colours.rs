//! Walls from an image: a drawing, or a ROS occupancy map.

use std::collections::{HashMap, HashSet};

use crate::diagnostics::Diagnostics;
use crate::images::heightmap;
use crate::images::picture::Picture;
use crate::images::ros::{Thresholds, UNKNOWN};
use crate::legend::{Token, Tokens, apply_legend};
use crate::text::{counted, listed};
use crate::{Error, MapFile, Meaning, ReadErrorKind, Reading, Result, Setting};

type Colour = [u8; 3];

/// An image with more was blurred or compressed, and its rare colours are taken for the plain ones that they are near.
const FEW_COLOURS: usize = 32;

fn brightness([red, green, blue]: Colour) -> u32 {
    (2126 * u32::from(red) + 7152 * u32::from(green) + 722 * u32::from(blue)) / 10_000
}

fn is_dark(colour: Colour) -> bool {
    brightness(colour) < 128
}

fn is_grey(colour: Colour) -> bool {
    let [low, high] = [u8::min, u8::max].map(|pick| colour.into_iter().fold(colour[0], pick));
    high - low < 96
}

/// Green marks the start, and red the goal.
fn mark(colour: Colour) -> Option<Meaning> {
    let [red, green, blue] = colour.map(i32::from);
    match (green - red.max(blue), red - green.max(blue)) {
        (80.., _) => Some(Meaning::Start),
        (_, 110..) => Some(Meaning::Goal),
        _ => None,
    }
}

/// The pure colour that stands for this one, and is as dark or as light.
fn plain(colour: Colour) -> Colour {
    let pure = colour.map(|channel| if channel < 128 { 0 } else { 255 });
    match mark(colour) {
        Some(Meaning::Start) => [0, if is_dark(colour) { 128 } else { 255 }, 0],
        Some(_) => [255, 0, 0],
        None if !is_grey(colour) && mark(pure).is_none() && is_dark(pure) == is_dark(colour) => pure,
        None => [if is_dark(colour) { 0 } else { 255 }; 3],
    }
}

/// Each cell's colour, or none where it is transparent.
struct Drawing {
    width: usize,
    cells: Vec<Option<Colour>>,
}

impl Drawing {
    /// ROS knows nothing of a pixel that is at all transparent. Anywhere else, white shows through.
    fn new(picture: &Picture, is_ros: bool) -> Self {
        let pixels = picture.image.to_rgba8();
        let colour = |&[red, green, blue, alpha]: &[u8; 4]| {
            let on_white = |channel: u8| 255 - (u16::from(255 - channel) * u16::from(alpha) / 255) as u8;
            (alpha == 255 || !is_ros && alpha >= 128).then(|| [red, green, blue].map(on_white))
        };
        let cells = picture.middles().map(|index| colour(&pixels.as_chunks().0[index])).collect();
        Self { width: picture.width as usize, cells }
    }

    fn count(&self, test: impl Fn(Colour) -> bool) -> usize {
        self.cells.iter().flatten().filter(|&&colour| test(colour)).count()
    }

    /// Whether an end's colour is one small blot, and so no wall or kind of ground.
    fn marks(&self, end: Meaning) -> bool {
        let marked = (0..self.cells.len()).filter(|&index| self.cells[index].and_then(mark) == Some(end));
        let (mut count, mut columns, mut rows) = (0, [usize::MAX, 0], [usize::MAX, 0]);
        for (x, y) in marked.map(|index| (index % self.width, index / self.width)) {
            (count, columns, rows) = (count + 1, [columns[0].min(x), columns[1].max(x)], [rows[0].min(y), y]);
        }
        count > 0 && {
            let [across, down] = [columns, rows].map(|[first, last]| last - first + 1);
            count == 1
                || 2 * count >= across * down
                    && across.max(down) < 2 * across.min(down)
                    && 12 * count <= self.cells.len()
        }
    }

    /// The colours to keep apart, unless there are so few that all are.
    fn common_colours(&self) -> Option<HashSet<Colour>> {
        let mut all = HashSet::new();
        let changes = self.cells.chunk_by(PartialEq::eq).filter_map(|run| run[0]);
        changes.into_iter().find(|&colour| all.insert(colour) && all.len() > FEW_COLOURS)?;
        let (mut counts, stride) = (HashMap::<Colour, usize>::new(), (self.cells.len() / 4096) | 1);
        for &colour in self.cells.iter().step_by(stride).flatten() {
            *counts.entry(colour).or_default() += 1;
        }
        counts.retain(|_, count| 20 * *count * stride >= self.cells.len());
        Some(counts.into_keys().collect())
    }

    fn tokens(&self, stands_for: impl Fn(Colour) -> Colour) -> Tokens {
        let mut tokens = Tokens { width: self.width, ..Tokens::default() };
        tokens.labels.insert(Token::Blank, "transparent".into());
        let token =
            |cell: &Option<Colour>| cell.map_or(Token::Blank, |colour| Token::Colour(stands_for(colour)));
        tokens.cells = self.cells.iter().map(|cell| tokens.names.id(token(cell))).collect();
        tokens
    }

    /// The side of the blocks that it is drawn in, if every change between dark and light lies on their grid.
    fn block_side(&self) -> Option<u32> {
        let (width, dark) = (self.width, |index: usize| self.cells[index].is_some_and(is_dark));
        let height = self.cells.len() / width;
        let is_edge =
            |index: usize| [1, width].map(|back| index >= back && dark(index - back) != dark(index));
        let mut sides =
            Vec::from_iter((2..=width.min(height) / 3).filter(|side| width % side + height % side == 0));
        let mut changes = 0;
        for index in 0..self.cells.len() {
            for (is_edge, place) in is_edge(index).into_iter().zip([index % width, index / width]) {
                if is_edge && place > 0 {
                    changes += 1;
                    sides.retain(|side| place % side == 0);
                }
            }
            sides.last()?;
        }
        sides.last().filter(|_| changes > 0).map(|&side| side as u32)
    }
}

fn wall_if(is_wall: bool) -> Option<Meaning> {
    Some(if is_wall { Meaning::Wall } else { Meaning::Open })
}

pub(crate) fn read(bytes: &[u8], diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let (picture, options) = (Picture::decode(bytes, diagnostics)?, diagnostics.options);
    diagnostics.uses(Setting::ReadAs);
    diagnostics.choices.readings = vec![Reading::Walls, Reading::Inverted, Reading::Heights];
    let reading = options.read_as.or(heightmap::has_scale(bytes).then_some(Reading::Heights));
    let heights = |diagnostics: &mut Diagnostics| {
        if heightmap::has_terrain(bytes) {
            diagnostics.say("the image was changed after it was exported, so only its heights were read");
        }
        Ok(MapFile::bare(heightmap::from_image(bytes, &picture, None, diagnostics)?, 8))
    };
    match (reading, &options.ros_yaml) {
        (Some(Reading::Heights), _) => return heights(diagnostics),
        (Some(Reading::Costs), _) => {
            return Err(Error::unsupported(
                "an image can be read as walls or heights; for costs, give its colours a legend",
            ));
        }
        (None, Some(yaml)) => {
            return occupancy(&Drawing::new(&picture, true), &Thresholds::read(yaml)?, diagnostics);
        }
        (Some(_), Some(_)) => {
            diagnostics.say("the .yaml was ignored, since the image is read in another way")
        }
        _ => (),
    }
    let drawing = Drawing::new(&picture, false);
    let (area, painted) = (drawing.cells.len(), drawing.count(|_| true));
    let is_from_ros = drawing.count(|colour| colour == [UNKNOWN; 3]) > 0
        && drawing.count(|colour| matches!(brightness(colour) as u8, 0 | UNKNOWN | 254..)) == area;
    if reading.is_none() && is_from_ros {
        diagnostics.say("the greys are those of a ROS map, so its unknown cells were read as walls");
        return occupancy(&drawing, &Thresholds::read("")?, diagnostics);
    }
    let ends = Vec::from_iter([Meaning::Start, Meaning::Goal].into_iter().filter(|&end| drawing.marks(end)));
    let end_of = |colour| mark(colour).filter(|end| ends.contains(end));
    let [dark, light, marked] = [0..32, 224..256, 256..257].map(|range| {
        drawing.count(|colour| range.contains(&end_of(colour).map_or(brightness(colour), |_| 256)))
    });
    let others = painted - dark - light - marked;
    let is_two_tone = 10 * others <= area && light + area > painted;
    // Walls must be something, and here the only paint is light.
    let is_light_on_clear =
        painted < area && light > 0 && drawing.count(|it| is_dark(it) && end_of(it).is_none()) == 0;
    let common = drawing.common_colours();
    let mut is_settled = reading.is_some() || is_two_tone;
    if !is_settled && options.legend.is_empty() {
        if picture.is_deep() {
            diagnostics
                .suggest(Setting::ReadAs, "the image has 16 bits and many greys, so it was read as heights");
            return heights(diagnostics);
        } else if common.is_some() || drawing.count(is_grey) == painted {
            diagnostics.ask(ReadErrorKind::AmbiguousImage);
            is_settled = true;
        }
    }
    let is_inverted = reading.map_or(is_light_on_clear, |reading| reading == Reading::Inverted);
    if options.legend.is_empty() {
        let colours = ends
            .iter()
            .map(|&end| format!("{} as the {end}", if end == Meaning::Start { "green" } else { "red" }));
        let said = [
            (reading.is_none() && is_light_on_clear).then(|| {
                "the light pixels were read as walls, and the transparent ones as open ground".into()
            }),
            (!ends.is_empty()).then(|| format!("a blot of colour was read as an end: {}", listed(colours))),
            (reading.is_none() && is_two_tone && others > 0).then(|| {
                format!("{} neither black nor white, and read by brightness", counted(others, "pixel"))
            }),
        ];
        said.into_iter().flatten().for_each(|text: String| diagnostics.suggest(Setting::Legend, text));
    }
    if let Some(side) = options.cell_pixels.is_none().then(|| drawing.block_side()).flatten() {
        diagnostics.choices.cell_pixels = Some(side);
        diagnostics.suggest(
            Setting::CellPixels,
            format!("each pixel was read as a cell, though the cells seem to be {side} pixels wide"),
        );
    }
    let is_kept = |colour| {
        common.as_ref().is_none_or(|common| common.contains(&colour))
            || !options.legend.is_empty() && options.legend.of(&Token::Colour(colour)).is_some()
    };
    let is_unclear = |colour| (32..224).contains(&brightness(colour)) || !is_grey(colour);
    let usual = |token: &Token| match *token {
        Token::Colour(colour) if end_of(colour).is_some() => end_of(colour),
        Token::Colour(colour) if !is_settled && is_unclear(colour) => None,
        Token::Colour(colour) => wall_if(is_dark(colour) != is_inverted),
        _ => wall_if(is_inverted && !is_light_on_clear),
    };
    let tokens = drawing.tokens(|colour| if is_kept(colour) { colour } else { plain(colour) });
    apply_legend(tokens, &usual, 4, diagnostics)
}

/// Only what is known to be free is open.
fn occupancy(drawing: &Drawing, thresholds: &Thresholds, diagnostics: &mut Diagnostics) -> Result<MapFile> {
    let usual =
        |token: &Token| wall_if(!matches!(*token, Token::Colour(colour) if thresholds.is_free(colour)));
    apply_legend(drawing.tokens(|colour| colour), &usual, 4, diagnostics)
}
