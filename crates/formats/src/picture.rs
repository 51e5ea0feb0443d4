//! Images, as one 16-bit grey level a cell.

use std::io::Cursor;

use image::{DynamicImage, ImageBuffer, ImageDecoder, ImageError, ImageFormat, ImageReader, Luma};
use trilha_core::{Error, Grid, Result};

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
    Error::new(match error {
        ImageError::Unsupported(_) => "this kind of image cannot be read; save it as a PNG".into(),
        ImageError::Limits(_) => "the image is past the limit of 4,096 × 4,096 cells".into(),
        other => format!("the image is cut off or damaged ({other})"),
    })
}

/// Reads the header first, so that an image past the limit is refused before it is unpacked.
pub(crate) fn decode(bytes: &[u8]) -> Result<DynamicImage> {
    let reader = ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes).map_err(refusal)?);
    let decoder = reader.into_decoder().map_err(refusal)?;
    let (width, height) = decoder.dimensions();
    Grid::check_size(width.into(), height.into())?;
    DynamicImage::from_decoder(decoder).map_err(refusal)
}

/// A 16-bit grey PNG of values row by row, on which `low` is black and `high` is white.
pub fn to_png(width: usize, values: &[f64], low: f64, high: f64) -> Vec<u8> {
    let level = |x: u32, y: u32| (values[y as usize * width + x as usize] - low) / (high - low) * WHITE;
    let image = ImageBuffer::from_fn(width as u32, (values.len() / width) as u32, |x, y| {
        Luma([level(x, y).round() as u16])
    });
    let mut file = Cursor::new(Vec::new());
    image.write_to(&mut file, ImageFormat::Png).expect("memory takes any write");
    file.into_inner()
}
