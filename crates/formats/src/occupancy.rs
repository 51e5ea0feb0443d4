//! Walls from an image: a black-and-white drawing, or a ROS occupancy map.

use trilha_core::{Error, ErrorKind, Grid, Result};

use crate::text::{lines, quoted};
use crate::{MapFile, ReadOptions, Reading, heightmap, picture};

/// The grey that ROS saves unknown cells in.
const UNKNOWN: u8 = 205;

/// A value in ROS's YAML, which is a flat list of keys.
fn setting<'a>(yaml: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = lines(yaml).filter_map(|(_, line)| line.split(" #").next()?.split_once(':'));
    pairs
        .find(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        .map(|(_, value)| value.trim().trim_matches(['"', '\'']))
}

/// The image that a ROS map's `.yaml` names; `None` if the text is no such file.
pub fn ros_image(yaml: &str) -> Option<&str> {
    setting(yaml, "image").filter(|_| setting(yaml, "resolution").or(setting(yaml, "free_thresh")).is_some())
}

/// Whether each grey is anything but known to be free.
fn ros_rule(yaml: &str) -> Result<impl Fn(u8) -> bool + use<>> {
    let threshold = setting(yaml, "free_thresh").unwrap_or("0.196");
    let free = threshold.parse().ok().filter(|free: &f64| (0.0..=1.0).contains(free));
    let free = free.ok_or_else(|| {
        Error::malformed(format!("free_thresh is {}; expected a number from 0 to 1", quoted(threshold)))
    })?;
    let negated =
        setting(yaml, "negate").is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"));
    if setting(yaml, "mode").is_some_and(|mode| mode.eq_ignore_ascii_case("raw")) {
        return Err(Error::unsupported("a ROS map in raw mode cannot be read; save it as trinary"));
    }
    // Some savers write a threshold that would count their own unknown grey as free.
    Ok(move |grey: u8| {
        grey == UNKNOWN && !negated || f64::from(if negated { grey } else { 255 - grey }) / 255.0 >= free
    })
}

pub(crate) fn read(bytes: &[u8], options: &ReadOptions) -> Result<MapFile> {
    let image = &picture::decode(bytes)?;
    // What is transparent counts as white.
    let on_white = |&[grey, alpha]: &[u8; 2]| 255 - (u16::from(255 - grey) * u16::from(alpha) / 255) as u8;
    let greys: Vec<u8> = image.to_luma_alpha8().as_chunks().0.iter().map(on_white).collect();
    let walled = |is_wall: &dyn Fn(u8) -> bool, moves| {
        let walls = greys.iter().map(|&grey| is_wall(grey)).collect();
        Ok(MapFile::bare(Grid::from_walls(image.width() as usize, image.height() as usize, walls)?, moves))
    };
    let share =
        |test: fn(u8) -> bool| greys.iter().filter(|&&grey| test(grey)).count() as f64 / greys.len() as f64;
    let two_tone = share(|grey| !(32..224).contains(&grey)) >= 0.9 && share(|grey| grey >= 224) > 0.0;
    let deep = image.color().bytes_per_pixel() > image.color().channel_count();
    let declared = heightmap::has_scale(bytes).then_some(Reading::Heights);
    match (options.read_as.or(declared), &options.ros_yaml) {
        (None, Some(yaml)) => walled(&ros_rule(yaml)?, 4),
        (None, None)
            if greys.contains(&UNKNOWN) && share(|grey| matches!(grey, 0 | UNKNOWN | 254..)) == 1.0 =>
        {
            walled(&ros_rule("")?, 4)
        }
        (None, None) if two_tone => walled(&|grey| grey < 128, 4),
        (None, None) if !deep => Err(ErrorKind::AmbiguousImage.into()),
        (Some(Reading::Walls), _) => walled(&|grey| grey < 128, 4),
        (Some(Reading::Inverted), _) => walled(&|grey| grey >= 128, 4),
        (Some(Reading::Costs), _) => {
            Err(Error::unsupported("an image can be read as walls or heights, but not as costs"))
        }
        (None | Some(Reading::Heights), _) => Ok(MapFile {
            remark: heightmap::has_terrain(bytes)
                .then(|| "the image was changed after it was exported, so only its heights were read".into()),
            ..MapFile::bare(heightmap::from_image(bytes, image, None)?, 8)
        }),
    }
}
