//! NumPy's `.npy` arrays.

use npyz::{DType, NpyFile, Order, TypeChar};

use crate::diagnostics::Diagnostics;
use crate::legend::{Token, Tokens};
use crate::{Error, ReadErrorKind, Result, Setting};

pub(crate) fn is_array(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x93NUMPY")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("the NumPy file is cut off or damaged ({cause})"))
}

fn unsupported() -> Error {
    Error::unsupported(
        "the NumPy array must hold plain numbers, booleans or short strings; convert it with astype(float)",
    )
}

/// The library trusts a header's length, nesting and sizes, so they are bounded first. Only records need more.
fn has_plain_header(bytes: &[u8]) -> bool {
    let header = || bytes.iter().skip(10).take(256).take_while(|&&byte| byte != b'\n');
    matches!(bytes.get(6..12), Some([1, _, _, 0, ..] | [_, _, _, 0, 0, 0]))
        && header().filter(|byte| b"([{".contains(byte)).count() <= 2
        && header().filter(|byte| byte.is_ascii_digit()).count() <= 18
}

fn fill<T: npyz::Deserialize>(
    file: NpyFile<&[u8]>,
    tokens: &mut Tokens,
    token: fn(T) -> Token,
) -> Result<()> {
    let (is_by_column, width, height) = (file.order() == Order::Fortran, tokens.width, tokens.height());
    for (place, value) in file.data::<T>().map_err(|_| unsupported())?.enumerate() {
        let index = if is_by_column { place % height * width + place / height } else { place };
        tokens.put(index, token(value.map_err(damaged)?));
    }
    Ok(())
}

fn measure(value: impl Into<f64>) -> Token {
    Some(value.into()).filter(|value| !value.is_nan()).map_or(Token::NoData, Token::number)
}

pub(crate) fn read(bytes: &[u8], diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let file =
        has_plain_header(bytes).then(|| NpyFile::new(bytes)).ok_or_else(unsupported)?.map_err(damaged)?;
    let (mut shape, count) = (file.shape().to_vec(), file.len());
    shape.retain(|&side| side != 1 || file.shape().len() <= 2);
    let (width, height) = match (&shape[..], diagnostics.options.row_width.map(u64::from)) {
        (&[height, width], _) => (width, height),
        ([_], Some(width)) if width > 0 && count.is_multiple_of(width) && file.order() == Order::C => {
            diagnostics.uses(Setting::RowWidth);
            (width, count / width)
        }
        ([_], _) => {
            diagnostics.uses(Setting::RowWidth);
            return Err(ReadErrorKind::UnknownWidth { count: count as usize }.into());
        }
        _ => {
            let shape = file.shape();
            let reason =
                format!("the NumPy array has the shape {shape:?}; save one slice of rows and columns");
            return Err(Error::unsupported(reason));
        }
    };
    let (mut tokens, DType::Plain(kind)) = (Tokens::blank(width, height)?, file.dtype()) else {
        return Err(unsupported());
    };
    let into = &mut tokens;
    match (kind.type_char(), kind.size_field()) {
        (TypeChar::Bool, _) => fill::<bool>(file, into, |value| measure(u8::from(value))),
        (TypeChar::Int, 1) => fill::<i8>(file, into, measure),
        (TypeChar::Int, 2) => fill::<i16>(file, into, measure),
        (TypeChar::Int, 4) => fill::<i32>(file, into, measure),
        (TypeChar::Int, _) => fill::<i64>(file, into, |value| measure(value as f64)),
        (TypeChar::Uint, 1) => fill::<u8>(file, into, measure),
        (TypeChar::Uint, 2) => fill::<u16>(file, into, measure),
        (TypeChar::Uint, 4) => fill::<u32>(file, into, measure),
        (TypeChar::Uint, _) => fill::<u64>(file, into, |value| measure(value as f64)),
        (TypeChar::Float, 4) => fill::<f32>(file, into, measure),
        (TypeChar::Float, _) => fill::<f64>(file, into, measure),
        (TypeChar::UnicodeStr, ..=64) => fill::<String>(file, into, |value| Token::of(value.trim())),
        _ => Err(unsupported()),
    }?;
    Ok(Tokens { has_open_blanks: true, ..tokens })
}
