//! Images, as one 16-bit grey level a cell.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use trilha_core::{Error, Grid, Result};

use crate::MAX_BYTES;

pub(crate) const WHITE: f64 = u16::MAX as f64;

pub(crate) fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // Two letters are all the signature that this format has, and a title may begin with them.
        Ok(ImageFormat::Pnm) => {
            bytes.get(2).is_some_and(u8::is_ascii_whitespace) && !bytes.starts_with(b"P7")
        }
        Ok(format) => matches!(
            format,
            ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP | ImageFormat::Tiff
        ),
        Err(_) => false,
    }
}

fn refusal(error: ImageError) -> Error {
    match error {
        ImageError::Unsupported(_) => {
            Error::unsupported("this kind of image cannot be read; save it as a PNG")
        }
        ImageError::Limits(_) => Error::too_large("the image is past the limit of 4,096 × 4,096 cells"),
        other => Error::malformed(format!("the image is cut off or damaged ({other})")),
    }
}

/// Reads the header first, so that an image past the limit is refused before it is unpacked.
pub(crate) fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let reader = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes).map_err(refusal)?);
    let decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(width.into(), height.into())?;
    DynamicImage::from_decoder(decoder).map_err(refusal)
}

/// The text that a PNG holds under a keyword.
pub(crate) fn note(bytes: &[u8], keyword: &str) -> Option<String> {
    let limits = png::Limits { bytes: 2 * MAX_BYTES as usize };
    let reader = png::Decoder::new_with_limits(Cursor::new(bytes), limits).read_info().ok()?;
    let notes = &reader.info().uncompressed_latin1_text;
    notes.iter().find(|note| note.keyword == keyword).map(|note| note.text.clone())
}

/// The grey of each value, where `low` is black and `high` is white.
pub(crate) fn greys(values: &[f64], low: f64, high: f64) -> impl Iterator<Item = u16> {
    values.iter().map(move |value| ((value - low) / (high - low) * WHITE).round() as u16)
}

/// A 16-bit grey PNG, with ASCII notes under their keywords.
pub(crate) fn encode(width: usize, greys: impl Iterator<Item = u16>, notes: &[(&str, String)]) -> Vec<u8> {
    let (mut file, samples) = (Vec::new(), Vec::from_iter(greys.flat_map(u16::to_be_bytes)));
    let rows = samples.len() / (2 * width);
    let mut encoder = png::Encoder::new(&mut file, width as u32, rows as u32);
    encoder.set_depth(png::BitDepth::Sixteen);
    encoder.set_compression(png::Compression::Fast);
    notes
        .iter()
        .try_for_each(|(keyword, text)| encoder.add_text_chunk(keyword.to_string(), text.clone()))
        .and_then(|()| encoder.write_header()?.write_image_data(&samples[..2 * width * rows]))
        .expect("memory takes any write");
    file
}

/// A 16-bit grey PNG of values row by row, on which `low` is black and `high` is white.
pub fn to_png(width: usize, values: &[f64], low: f64, high: f64) -> Vec<u8> {
    encode(width, greys(values, low, high), &[])
}
