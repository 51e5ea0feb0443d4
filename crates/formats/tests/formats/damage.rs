//! Every reader gives a result or an error, whatever it is fed.

use std::sync::LazyLock;

use base64::prelude::*;
use image::ImageFormat;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use trilha_core::Grid;
use trilha_formats::{link, read, write_map};

use crate::collections::{LESSON_FILE, LESSON_LINK, MY_MAPS};
use crate::sources::{ldtk, picture};
use crate::tiled::{encodings, tmx};
use crate::{choices, input, options, read_costs, read_heights, read_problems, read_with, seeded};

const SPLICES: &[&str] = &[
    "",
    "0",
    "-1",
    "4097",
    "99999999999999999999",
    "2147483647",
    "-2147483648",
    "1e308",
    "NaN",
    "\n",
    ",",
    ";",
    "\"",
    "[",
    "]",
    "{",
    "}",
    "<",
    "/>",
    "#",
    "é",
    "\u{feff}",
    "null",
    "+",
    "|",
    "(",
    "=",
    "\t",
    " ",
];
const OPTIONS: &[&str] = &[
    "{}",
    r#"{"read_as":"costs"}"#,
    r#"{"read_as":"heights"}"#,
    r#"{"read_as":"inverted"}"#,
    r#"{"layers":["a"]}"#,
    r#"{"wall_tiles":[7],"tile_costs":[[2,3]]}"#,
    r#"{"ros_yaml":"image: a\nnegate: 1\nfree_thresh: 0.2"}"#,
    r#"{"legend":"1=south,#=3,blank=start,black=goal,other=wall"}"#,
    r#"{"overrule":["title","header","index","empty-rows","empty-columns","digits","spaces","offset","labels","undrawn"]}"#,
    r#"{"cell_pixels":2,"row_width":3,"level":"2","cell_width":9,"read_as":"heights"}"#,
    r#"{"dependencies":[["box.tx","<template><object gid=\"1\"/></template>"],["absent.tsx","<tileset objectalignment=\"top\"/>"]]}"#,
];

const INPUTS: &str = "text/braces.java text/flat.js text/digits.txt text/thin-walls.txt text/blank-rows.csv
    text/printed-rows.txt text/list-of-arrays.txt text/counting-row.csv tiled/template.tmx tiled/one-way.tmj
    tiled/iso_tileobj.tmx tiled/inf_pad.tmx tiled/inf_objects.tmx tiled/layer_offset.tmx tiled/text.tmx ros/flow.yaml
    tiled/big-tile.tmx tiled/thin-shape.tmx tiled/props-tile-object.tmx tiled/flipped.csv editors/ogmo.json
    editors/rpgmaker.json editors/array.npy editors/sheet.xlsx heights/nodata.asc ldtk/named-two.ldtk text/star-posts.txt
    text/obstacles.yaml";

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let flat = read("a", b"S#.\n..G").unwrap().scenario;
    let mut rich = flat.clone();
    rich.grid =
        read_heights("a", b"0 .1 .2\n.1 0 .3", Some(read_costs("a", b"1 2 3\n4 5 6", rich.grid).unwrap()))
            .unwrap();
    let objects = r#"<group offsetx="3"><objectgroup name="a"><object x="5" y="5" width="9" height="8" rotation="20"><ellipse/></object><object x="1" y="2"><polygon points="0,0 9,3 4,20"/></object></objectgroup></group>"#;
    let chunks = r#"<layer name="a"><data encoding="csv"><chunk x="-2" y="4" width="2" height="1">0,7</chunk></data></layer>"#;
    let texts = [
        "Title\nsep=;\n;0;1;2\n0;1,5;2;3\n1;4;5;6\n".into(),
        "m = [[0, 1, 0], # top\n [0, 0, 1]]".into(),
        "Level\n#S.#\n#..G".into(),
        "[\"#S #\", \"#  G\"]".into(),
        "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t2.41421\n".into(),
        "image: a.pgm\nresolution: 1\nfree_thresh: 0.2".into(),
        "P2\n# note\n3 2\n255\n0 205 254 254 254 0\n".into(),
        tmx(4, 3, objects),
        tmx(4, 3, chunks).replace("<map", "<map infinite=\"1\""),
        link::encode(&rich),
        ldtk(),
    ];
    let written = [&flat, &rich].map(|scenario| {
        ["map", "txt", "csv", "tmj", "json", "png"].map(|extension| write_map(scenario, extension).unwrap())
    });
    texts
        .into_iter()
        .chain(encodings())
        .chain([LESSON_FILE, LESSON_LINK, MY_MAPS].map(String::from))
        .map(String::into_bytes)
        .chain(written.into_iter().flatten())
        .chain(INPUTS.split_whitespace().map(input))
        .chain(
            [ImageFormat::Bmp, ImageFormat::Gif, ImageFormat::Jpeg]
                .map(|format| picture(2, [9, 99, 199], format)),
        )
        .collect()
});

type Wound = (Index, usize, Vec<u8>);

fn wounds() -> impl Strategy<Value = Vec<Wound>> {
    let splice =
        prop_oneof![3 => select(SPLICES).prop_map(Vec::from), 1 => prop::collection::vec(any::<u8>(), 0..5)];
    prop::collection::vec((any::<Index>(), prop_oneof![9 => 0..4usize, 1 => 0..999usize], splice), 1..4)
}

fn damaged(mut bytes: Vec<u8>, wounds: &[Wound]) -> Vec<u8> {
    for (place, length, splice) in wounds {
        let first = place.index(bytes.len() + 1);
        bytes.splice(first..bytes.len().min(first + length), splice.clone());
    }
    bytes
}

proptest! {
    #![proptest_config(seeded(12_000))]

    #[test]
    fn a_damaged_file_opens_or_is_refused_by_name(file in any::<Index>(), wounds in wounds(), with in select(OPTIONS)) {
        let (bytes, grid) = (damaged(file.get(&FILES).clone(), &wounds), Grid::new(3, 2).unwrap());
        choices(&bytes);
        let errors = [
            read_with("sample", &bytes, &options(with)).err(),
            read_problems("sample", &bytes, &grid).err(),
            read_heights("sample", &bytes, None).err(),
            read_costs("sample", &bytes, grid).err(),
        ];
        prop_assert!(errors.into_iter().flatten().all(|error| error.to_string().starts_with("sample: ")));
    }

    /// The damage is done before packing, so that the checksum does not hide the reader.
    #[test]
    fn a_link_with_damaged_content_is_refused_or_is_a_sound_scenario(link in select(&LINKS[..]), part in 1..3usize, wounds in wounds()) {
        let mut parts = Vec::from_iter(link.trim().split('.').map(String::from));
        let part = parts.len() - part;
        let content = miniz_oxide::inflate::decompress_to_vec_zlib(&BASE64_URL_SAFE_NO_PAD.decode(&parts[part]).unwrap()).unwrap();
        parts[part] = BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&damaged(content, &wounds), 1));
        if let Ok(scenario) = link::decode(&parts.join(".")) {
            prop_assert!(scenario.settings.validate(&scenario.grid).is_ok());
        }
    }
}

const LINKS: [&str; 3] = [
    include_str!("../../../../tests/formats/v1/weighted.link"),
    include_str!("../../../../web/src/examples/data/ramp.link"),
    include_str!("../../../../web/src/examples/data/valley.link"),
];
