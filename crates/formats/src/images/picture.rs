//! Image files, in and out.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::codecs::pnm::PnmDecoder;
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use trilha_core::Grid;
use trilha_core::map::MAX_SIDE;

use crate::diagnostics::Diagnostics;
use crate::{Error, MAX_BYTES, ReadErrorKind, Result, Setting};

pub(crate) const WHITE: f64 = u16::MAX as f64;

pub(crate) fn is_image(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        // Two letters are all the signature that this format has, and a title may begin with them.
        Ok(ImageFormat::Pnm) => {
            bytes.get(2).is_some_and(u8::is_ascii_whitespace) && !bytes.starts_with(b"P7")
        }
        // So are these, but no text has a zero.
        Ok(ImageFormat::Bmp) => bytes.iter().take(18).any(|&byte| byte == 0),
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

/// An image, and how it falls into cells.
pub(crate) struct Picture {
    pub image: DynamicImage,
    /// In cells.
    pub width: u32,
    pub height: u32,
    /// The side of a cell, in pixels.
    step: u32,
    /// The value of white in the file, if it is not the most that its bits hold. The pixels are stretched to that.
    pub white: Option<f64>,
}

impl Picture {
    /// Reads the header first, so that an image past the limit is refused before it is unpacked.
    pub fn decode(bytes: &[u8], diagnostics: &mut Diagnostics) -> Result<Self> {
        let format = image::guess_format(bytes).map_err(refusal)?;
        let mut decoder =
            ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(refusal)?;
        let (step, (across, down)) = (diagnostics.options.cell_pixels.unwrap_or(1), decoder.dimensions());
        diagnostics.uses(Setting::CellPixels);
        if step == 0 || step > across.min(down).max(1) {
            let most = across.min(down);
            return Err(Error::invalid(format!(
                "a cell must be from 1 to {most} pixels wide in this image, not {step}"
            )));
        }
        // A last cell counts if its middle is in the image.
        let cells = |pixels: u32| pixels.saturating_sub(step / 2).div_ceil(step);
        if u64::from(across) * u64::from(down) * 4 > MAX_BYTES || decoder.total_bytes() > MAX_BYTES {
            Grid::check_size(cells(across).into(), cells(down).into())?;
            return Err(Error::too_large("the image unpacks past the limit of 256 MB"));
        }
        if cells(across.max(down)) as usize > MAX_SIDE {
            return Err(ReadErrorKind::ImageTooLarge { width: across, height: down }.into());
        }
        Grid::check_size(cells(across).into(), cells(down).into())?;
        let orientation = decoder.orientation();
        let mut image = DynamicImage::from_decoder(decoder).map_err(refusal)?;
        image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
        if across % step + down % step > 0 {
            diagnostics.suggest(
                Setting::CellPixels,
                format!("{across} × {down} pixels do not make whole cells of {step}"),
            );
        }
        if GifDecoder::new(Cursor::new(bytes)).is_ok_and(|gif| gif.into_frames().nth(1).is_some()) {
            diagnostics.say("of the animation, the first frame was read");
        }
        let white = PnmDecoder::new(bytes).ok().map(|pnm| pnm.header().maximal_sample());
        let white = white.filter(|white| ![255, 65_535].contains(white)).map(f64::from);
        Ok(Self { width: cells(image.width()), height: cells(image.height()), image, step, white })
    }

    /// The index of the pixel in the middle of each cell, row by row.
    pub fn middles(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let (width, step, stride) = (self.width as usize, self.step as usize, self.image.width() as usize);
        let middle = move |cell: usize| cell * step + step / 2;
        (0..self.height as usize).flat_map(move |y| (0..width).map(move |x| middle(y) * stride + middle(x)))
    }

    /// Whether it has 16 bits a channel.
    pub fn is_deep(&self) -> bool {
        self.image.color().bytes_per_pixel() > self.image.color().channel_count()
    }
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
