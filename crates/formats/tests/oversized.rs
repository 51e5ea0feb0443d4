//! What claims or unpacks to too much is refused before room is made for it. This is a binary of its own, with
//! one test, because it counts every allocation.

use std::alloc::System;

use base64::prelude::*;
use miniz_oxide::deflate::compress_to_vec_zlib;
use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

fn png_header(side: u32) -> Vec<u8> {
    let chunk = |content: &[u8]| {
        let mut checksum = flate2::Crc::new();
        checksum.update(content);
        [&(content.len() as u32 - 4).to_be_bytes(), content, &checksum.sum().to_be_bytes()].concat()
    };
    let header = [&b"IHDR"[..], &side.to_be_bytes(), &side.to_be_bytes(), &[8, 0, 0, 0, 0]].concat();
    [b"\x89PNG\r\n\x1a\n".to_vec(), chunk(&header), chunk(b"IDAT"), chunk(b"IEND")].concat()
}

fn bmp_header(side: u32) -> Vec<u8> {
    let fields = [0, 0, 54, 40, side, side, 24 << 16 | 1, 0, 0, 0, 0, 0, 0];
    b"BM".iter().copied().chain(fields.into_iter().flat_map(u32::to_le_bytes)).collect()
}

#[test]
fn huge_headers_and_bombs_are_refused_in_little_memory() {
    let part = |bytes: &[u8]| BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 1));
    let zeros = vec![0; 300 << 20];
    let bomb = compress_to_vec_zlib(&zeros, 1);
    let tiled = |side: u32, data: &str| {
        let size = format!(r#"width="{side}" height="{side}""#);
        format!(
            r#"<map {size}><layer {size}><data encoding="base64" compression="zlib">{data}</data></layer></map>"#
        )
    };
    let chunks =
        [0, 100_000].map(|at| format!(r#"{{"x":{at},"y":{at},"width":1,"height":1,"data":[1]}}"#)).join(",");
    let files: [(Vec<u8>, &str); 18] = [
        ("type octile\nheight 100000\nwidth 100000\nmap\n..".into(), "4,096"),
        ("P5 100000 100000 255 ".into(), "4,096"),
        (png_header(100_000), "4,096"),
        (bmp_header(30_000), "4,096"),
        ([&b"GIF89a"[..], &[0xff, 0xff, 0xff, 0xff, 0, 0, 0, b',', 0, 0, 0, 0, 1, 0, 1, 0, 0, 2, 0]].concat(), "4,096"),
        (r#"{"layerInstances":[{"__type":"IntGrid","__cWid":9000,"__cHei":9000}]}"#.into(), "4,096"),
        (r#"{"layerInstances":[{"__type":"IntGrid","__cWid":4096,"__cHei":4096,"intGridCsv":[1]}]}"#.into(), "does not hold"),
        (format!("{0}+\n|\n{0}+", "+-".repeat(100_000)).into(), "4,096"),
        (("01".repeat(3000) + "\n").repeat(300).into(), "4,096"),
        (r#"<map infinite="1" width="1" height="1" tilewidth="1" tileheight="1"><objectgroup><object x="99999" y="99999" width="1" height="1"/></objectgroup></map>"#.into(), "4,096"),
        (tiled(100_000, "").into(), "4,096"),
        (r#"{"width":100000,"height":100000,"tilewidth":1,"orientation":"orthogonal"}"#.into(), "4,096"),
        (
            format!(
                r#"{{"infinite":true,"tilewidth":1,"layers":[{{"type":"tilelayer","chunks":[{chunks}]}}]}}"#
            )
            .into(),
            "4,096",
        ),
        (tiled(2, &BASE64_STANDARD.encode(&bomb)).into(), "does not hold 4 tiles"),
        (format!("#v1.{}.{}", part(b"{}"), part(&[255; 4])).into(), "4,096"),
        (
            format!("#v1.{}.{}", BASE64_URL_SAFE_NO_PAD.encode(&bomb), part(&[1, 0, 1, 0, 0, 0])).into(),
            "limit",
        ),
        (
            format!("#v1.{}.{}", part(b"{}"), part(&[&[1, 0, 1, 0], &zeros[..200 << 20]].concat())).into(),
            "damaged",
        ),
        (format!("#v1.{}.{}", part(&zeros[..200 << 20]), part(&[1, 0, 1, 0, 0, 0])).into(), "4 MB"),
    ];
    for (index, (file, cause)) in files.iter().enumerate() {
        let region = Region::new(ALLOCATOR);
        let message = trilha_formats::read("a", file).unwrap_err().to_string();
        let allocated = region.change().bytes_allocated;
        assert!(message.contains(cause), "file {index}: {message}");
        assert!(allocated < 32 << 20, "file {index} took {allocated} bytes");
    }
}
