//! Files that people may well try, and that hold no grid which Trilha reads. Each is named, with what to do instead.

use crate::{Error, Result};

/// How each begins, what it is, and what to do.
const KNOWN: [(&[&[u8]], &str, &str); 8] = [
    (
        &[b"[gd_scene", b"[gd_resource"],
        "a Godot scene or resource, whose tiles only Godot can read",
        "print the TileMap's cells as rows of 0 and 1, or export it as a PNG or a Tiled map",
    ),
    (
        &[b"%YAML 1.1\n%TAG !u!", b"%YAML 1.1\r\n%TAG !u!"],
        "a Unity scene or asset",
        "print the Tilemap's cells as rows of 0 and 1",
    ),
    (&[b"\xd0\xcf\x11\xe0"], "an old or encrypted Office file", "save the sheet as .xlsx or CSV"),
    (&[b"\x1f\x8b"], "a gzip archive", "unpack the map"),
    (&[b"%PDF-"], "a PDF", "save the map as a PNG"),
    (&[b"8BPS", b"gimp xcf"], "a painting program's own file", "export it as a PNG"),
    (&[b"<svg"], "an SVG drawing", "export it as a PNG"),
    (&[b"<!DOCTYPE html", b"<!doctype html", b"<html"], "a web page", "download the map's own file"),
];

pub(crate) fn check(bytes: &[u8]) -> Result<()> {
    let mut head = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    if let Some(rest) = head.strip_prefix(b"<?xml") {
        head = rest.splitn(2, |&byte| byte == b'>').last().unwrap_or_default().trim_ascii_start();
    }
    match KNOWN.iter().find(|(openings, ..)| openings.iter().any(|opening| head.starts_with(opening))) {
        Some((_, what, remedy)) => Err(Error::unsupported(format!("this is {what}; {remedy}"))),
        None => Ok(()),
    }
}
