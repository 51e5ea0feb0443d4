//! Bytes as base64url of zlib, whose checksum catches a damaged link.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZError, MZFlush, MZStatus};

use super::{cut_off, damaged};
use crate::{Error, MAX_BYTES, Result};

const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// How many of the first bytes `admit` sees.
const HEAD: usize = 6;

pub(super) fn pack(bytes: &[u8]) -> String {
    BASE64.encode(miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6))
}

/// Ignores whatever follows the end of the stream, such as the rest of a sentence.
/// `admit` sees the first bytes and the whole size before any room is made.
pub(super) fn unpack(text: &str, admit: impl FnOnce(&[u8], usize) -> Result<()>) -> Result<Vec<u8>> {
    let length = text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count();
    let packed = BASE64.decode(&text[..length - usize::from(length % 4 == 1)]).map_err(|_| damaged())?;
    // A first pass keeps nothing, so a link past the limit takes no memory.
    let mut head = Vec::new();
    let size = stream(&packed, &mut |chunk| head.extend(chunk.iter().take(HEAD - head.len())))?;
    admit(&head, size)?;
    let mut bytes = Vec::with_capacity(size);
    stream(&packed, &mut |chunk| bytes.extend_from_slice(chunk))?;
    Ok(bytes)
}

/// Hands the unpacked bytes to `keep` chunk by chunk, and counts them.
fn stream(mut packed: &[u8], keep: &mut dyn FnMut(&[u8])) -> Result<usize> {
    let (mut state, mut chunk, mut size) = (InflateState::new_boxed(DataFormat::Zlib), vec![0; 1 << 16], 0);
    loop {
        let step = inflate(&mut state, packed, &mut chunk, MZFlush::None);
        (packed, size) = (&packed[step.bytes_consumed..], size + step.bytes_written);
        if size as u64 > MAX_BYTES {
            return Err(Error::too_large("the link unpacks past the limit of 256 MB"));
        }
        keep(&chunk[..step.bytes_written]);
        match step.status {
            Ok(MZStatus::StreamEnd) => return Ok(size),
            Ok(_) if step.bytes_consumed + step.bytes_written > 0 => (),
            Ok(_) | Err(MZError::Buf) => return Err(cut_off()),
            Err(_) => return Err(damaged()),
        }
    }
}
