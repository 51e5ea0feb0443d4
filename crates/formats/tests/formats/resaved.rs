//! Each text sample gives the same map when it is saved again with other line ends, encodings and separators.

use crate::{opened, text};

const HEIGHTS: &str = r#"{"read_as":"heights"}"#;

/// Each with its options, and the separator of its values if it is a table.
const SAMPLES: [(&str, &str, Option<&str>); 15] = [
    ("ldtk/named-two.ldtk", r#"{"legend":"mud=4"}"#, None),
    ("editors/ogmo.json", "{}", None),
    ("editors/rpgmaker.json", r#"{"legend":"1536=wall,1552=open"}"#, None),
    ("tiled/collides-plus-collision-layer.tmx", "{}", None),
    ("tiled/thin-shape.tmx", "{}", None),
    ("tiled/flipped.csv", "{}", Some(",")),
    ("tiled/cave.csv", "{}", Some(",")),
    ("heights/cellsize.asc", HEIGHTS, Some(" ")),
    ("heights/nodata.asc", HEIGHTS, Some(" ")),
    ("text/csv-decimal3.csv", r#"{"read_as":"costs"}"#, None),
    ("text/booleans.csv", "{}", Some(",")),
    ("text/ragged.txt", "{}", None),
    ("text/star-posts.txt", "{}", None),
    ("text/flat.js", "{}", None),
    ("text/json-with-version.json", "{}", None),
];

#[test]
fn a_sample_is_the_same_however_it_is_saved() {
    for (name, with, separator) in SAMPLES {
        let clean = text(name);
        let parted = separator
            .into_iter()
            .flat_map(|own| [",", ";", "\t", " "].map(|other| clean.replace(own, other)));
        for text in parted
            .chain([clean.clone()])
            .flat_map(|text| ["\n", "\r\n", "\r"].map(|end| text.replace('\n', end)))
        {
            let marked = format!("\u{feff}{text}");
            let wide = [u16::to_le_bytes, u16::to_be_bytes]
                .map(|bytes| marked.encode_utf16().flat_map(bytes).collect());
            for file in [text.clone().into_bytes(), marked.into_bytes()].into_iter().chain(wide) {
                assert_eq!(opened(file, with).0, opened(&clean, with).0, "{name} as {text:?}");
            }
        }
    }
}
