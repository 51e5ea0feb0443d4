//! Share links: a whole scenario in the fragment of a URL, as `v1.<settings>.<map>`.

pub(crate) mod defaults;
mod graph;
mod levels;
pub(crate) mod map;
mod packing;

use serde::de::DeserializeOwned;
use serde_json::Value;
use trilha_core::Grid;
use trilha_playground::{Scenario, Settings};

use crate::{Error, Result};

/// Far more than any settings need, and little enough to parse whatever they hold.
const MAX_SETTINGS_BYTES: usize = 4 << 20;

/// The fragment that holds a scenario, without the `#`.
pub fn encode(scenario: &Scenario) -> String {
    join(&scenario.settings, &pack_map(&scenario.grid))
}

/// The map's part of a fragment. It is the slow part, so keep it while the map stays the same.
pub fn pack_map(grid: &Grid) -> String {
    packing::pack(&map::write(grid))
}

/// The fragment for these settings and a map from [`pack_map`].
pub fn join(settings: &Settings, packed_map: &str) -> String {
    from_parts(&defaults::changes(settings), packed_map)
}

pub(crate) fn from_parts(changes: &Value, packed_map: &str) -> String {
    format!("v1.{}.{packed_map}", pack_json(changes))
}

pub(crate) fn pack_json(value: &Value) -> String {
    packing::pack(value.to_string().as_bytes())
}

pub(crate) fn unpack_map(part: &str) -> Result<Grid> {
    map::read(&packing::unpack(part, map::admit)?)
}

/// Without the white space that mail and chat programs put in a link.
pub(crate) fn unwrapped(text: &str) -> String {
    text.replace("%20", "").split_whitespace().collect()
}

pub(crate) fn unpack_json<T: DeserializeOwned>(part: &str) -> Result<T> {
    let json = packing::unpack(part, |_, size| match size {
        ..=MAX_SETTINGS_BYTES => Ok(()),
        _ => Err(Error::too_large("the link's settings are past the limit of 4 MB")),
    })?;
    serde_json::from_slice(&json).map_err(|_| damaged())
}

/// Opens a fragment, with or without its `#`, or a URL on any host. White space in it is ignored.
pub fn decode(text: &str) -> Result<Scenario> {
    let text = unwrapped(text);
    let Some((version, rest)) = fragments(&text, "v").max_by_key(|(_, rest)| rest.len()) else {
        return Err(
            if text.ends_with("#v") || text.trim_start_matches('v') == "1" || text.ends_with("#v1") {
                cut_off()
            } else {
                Error::malformed(
                    "this is not a Trilha link, or it is cut off: it has no part that begins \"#v1.\"",
                )
            },
        );
    };
    match version.trim_start_matches('0') {
        "1" => (),
        "" => return Err(damaged()),
        _ => return Err(newer()),
    }
    let (settings, map) = rest.split_once('.').ok_or_else(cut_off)?;
    let settings = unpack_json(settings)?;
    let grid = unpack_map(map)?;
    let settings = defaults::complete(settings).map_err(|error| {
        Error::malformed(format!("the link is damaged, or from a newer version of Trilha: {error}"))
    })?;
    Ok(Scenario::new(grid, settings)?)
}

/// Whether text is meant as a link, sound or not. A title such as `v1.2` is not.
pub fn is_link(text: &str) -> bool {
    let text = text.trim();
    let lone_url = text.contains("://") && !text.contains(char::is_whitespace);
    lone_url || fragments(text, "v").any(|(_, rest)| rest.is_empty() || rest.starts_with(char::is_alphabetic))
}

/// Each `<prefix><version>.<rest>` that begins the text or follows a `#`.
pub(crate) fn fragments<'a>(text: &'a str, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let parts = text.split('#').filter_map(move |part| part.strip_prefix(prefix)?.split_once('.'));
    parts.filter(|(version, _)| !version.is_empty() && version.bytes().all(|byte| byte.is_ascii_digit()))
}

fn cut_off() -> Error {
    Error::malformed("the link is cut off or damaged; copy the whole of it again")
}

fn damaged() -> Error {
    Error::malformed("the link is damaged; copy it again")
}

fn newer() -> Error {
    Error::unsupported("the link is from a newer version of Trilha; update to open it")
}
