//! A ROS occupancy map's `.yaml`, which says what the greys of its image mean.

use saphyr_parser::{Event, Parser};

use crate::options::file_name;
use crate::text::{lines, quoted};
use crate::{Error, Result};

/// The grey that ROS saves unknown cells in.
pub(crate) const UNKNOWN: u8 = 205;
/// A real one has seven lines.
const LONGEST: usize = 1 << 16;

/// The keys of a document that have plain values.
fn settings(yaml: &str) -> Result<Vec<(String, String)>> {
    let titles = yaml.split_inclusive('\n').take_while(|line| !line.contains([':', '{'])).map(str::len).sum();
    let (mut settings, mut depth, mut key) = (Vec::new(), 0, None);
    for event in Parser::new_from_str(&yaml[titles..]) {
        let (event, _) =
            event.map_err(|error| Error::malformed(format!("the .yaml is damaged ({error})")))?;
        match event {
            Event::MappingStart(..) | Event::SequenceStart(..) => (depth, key) = (depth + 1, None),
            Event::MappingEnd | Event::SequenceEnd => depth -= 1,
            Event::Alias(_) => key = None,
            Event::Scalar(text, ..) if depth == 1 => match key.take() {
                Some(key) => settings.push((key, text.into_owned())),
                None => key = Some(text.to_lowercase()),
            },
            _ => (),
        }
    }
    Ok(settings)
}

fn setting<'a>(settings: &'a [(String, String)], key: &str) -> Option<&'a str> {
    settings.iter().find(|(name, _)| name == key).map(|(_, value)| value.trim())
}

/// Whether text is meant as a ROS map's `.yaml`, sound or not.
pub(crate) fn is_yaml(text: &str) -> bool {
    let has = |key: &str| {
        lines(text)
            .any(|(_, line)| line.to_lowercase().replace(['"', '\'', ' '], "").contains(&format!("{key}:")))
    };
    text.len() <= LONGEST && has("image") && (has("resolution") || has("free_thresh"))
}

/// Why a `.yaml` cannot be opened by itself.
pub(crate) fn refusal(yaml: &str) -> Error {
    let alone = || Error::malformed("this describes a ROS map; open it together with its image");
    settings(yaml).err().unwrap_or_else(alone)
}

/// The image that a ROS map's `.yaml` names; `None` if the text is no such file.
pub fn ros_image(yaml: &str) -> Option<&str> {
    let settings = is_yaml(yaml).then(|| settings(yaml).ok())??;
    let image = setting(&settings, "image")?;
    // A path with escapes does not stand in the text as it is, but its file's name does.
    [image, file_name(image)]
        .into_iter()
        .find_map(|name| yaml.find(name).map(|at| &yaml[at..at + name.len()]))
}

/// Which greys are known to be free.
pub(crate) struct Thresholds {
    free: f64,
    negated: bool,
}

impl Thresholds {
    pub fn read(yaml: &str) -> Result<Self> {
        let settings = settings(yaml)?;
        let value = |key, usual| setting(&settings, key).unwrap_or(usual).to_lowercase();
        let slip = |key, expected| {
            Error::malformed(format!("{key} is {}; expected {expected}", quoted(&value(key, ""))))
        };
        let free = value("free_thresh", "0.196").parse().ok().filter(|free: &f64| (0.0..=1.0).contains(free));
        // ROS reads YAML 1.1, which has many words for each.
        let negated = match &*value("negate", "0") {
            "1" | "1.0" | "true" | "yes" | "y" | "on" => true,
            "0" | "0.0" | "false" | "no" | "n" | "off" => false,
            _ => return Err(slip("negate", "0 or 1")),
        };
        match &*value("mode", "trinary") {
            "trinary" | "scale" => {
                Ok(Self { free: free.ok_or_else(|| slip("free_thresh", "a number from 0 to 1"))?, negated })
            }
            "raw" => Err(Error::unsupported("a ROS map in raw mode cannot be read; save it as trinary")),
            _ => Err(slip("mode", "trinary or scale")),
        }
    }

    pub fn is_free(&self, colour: [u8; 3]) -> bool {
        let grey = colour.into_iter().map(f64::from).sum::<f64>() / 3.0;
        // Some savers write a threshold that would count their own unknown grey as free.
        (self.negated || colour != [UNKNOWN; 3])
            && (if self.negated { grey } else { 255.0 - grey }) / 255.0 < self.free
    }
}
