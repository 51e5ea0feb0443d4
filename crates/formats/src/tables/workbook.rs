//! Zip archives of grids: Excel's `.xlsx`, and NumPy's `.npz`. Each sheet or array is a level.

use std::io::{Cursor, Read};

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use trilha_core::map::MAX_SIDE;
use zip::ZipArchive;

use crate::diagnostics::Diagnostics;
use crate::legend::conventions::anywhere;
use crate::legend::{Token, Tokens};
use crate::tables::numpy;
use crate::text_formats::{Size, read_plain};
use crate::{Error, MAX_BYTES, Meaning, Result};

/// Room for a title, a header and an index.
const LAST_PLACE: u32 = MAX_SIDE as u32 + 16;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(crate) fn is_archive(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    Error::malformed(format!("the workbook or archive is cut off or damaged ({cause})"))
}

pub(crate) fn read(bytes: &[u8], size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut names, mut unpacked) = (Vec::new(), 0u64);
    for place in 0..archive.len() {
        let member = archive.by_index_raw(place).map_err(damaged)?;
        unpacked = unpacked.saturating_add(member.size());
        names.push(String::from_utf8_lossy(member.name_raw()).into_owned());
    }
    if unpacked > MAX_BYTES {
        return Err(Error::too_large("the file unpacks past the limit of 256 MB"));
    } else if names.iter().any(|name| name.ends_with("workbook.xml")) {
        return read_sheet(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?, size, diagnostics);
    }
    let arrays =
        Option::<Vec<_>>::from_iter(names.iter().map(|name| name.strip_suffix(".npy").map(String::from)));
    let arrays = arrays.filter(|arrays| !arrays.is_empty()).ok_or_else(|| {
        Error::unsupported("this is a spreadsheet or an archive of another kind; save the sheet as .xlsx or CSV, or unpack the map")
    })?;
    let (member, mut array) =
        (archive.by_index(diagnostics.level(arrays, None)?).map_err(damaged)?, Vec::new());
    member.take(MAX_BYTES).read_to_end(&mut array).map_err(damaged)?;
    numpy::read(&array, diagnostics)
}

/// Visits the cells that have a value or a fill other than white, by column and row, until `visit` says to stop.
fn each_cell(
    workbook: &mut Workbook,
    sheet: &str,
    mut visit: impl FnMut([u32; 2], &str, Option<[u8; 3]>) -> Result<bool>,
) -> Result<()> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
        let fill =
            cells.styles().get(style).and_then(|style| style.fill.as_ref()).filter(|fill| fill.is_visible());
        // Some writers leave out the colour when it is black.
        let fill = fill.map(|fill| fill.get_color().map_or([0; 3], |it| [it.red, it.green, it.blue]));
        let (fill, value) =
            (fill.filter(|&it| it != [255; 3]), Data::from(cell.get_value().clone()).to_string());
        let (y, x) = cell.get_position();
        if (fill.is_some() || !value.is_empty()) && !visit([x, y], &value, fill)? {
            break;
        }
    }
    Ok(())
}

/// A script may save formulas without their results, which would then be read as blanks.
fn check_formulas(workbook: &mut Workbook, sheet: &str) -> Result<()> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(damaged)?;
    while let Some(cell) = cells.next_cell_with_formula().map_err(damaged)? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            let cause = "a formula was saved without its result; open the workbook in a spreadsheet, and save it again";
            return Err(Error::malformed(cause).at_line(cell.pos.0 as usize + 1));
        } else if cell.pos.0.max(cell.pos.1) > LAST_PLACE {
            break;
        }
    }
    Ok(())
}

fn read_sheet(mut workbook: Workbook, size: Size, diagnostics: &mut Diagnostics) -> Result<Tokens> {
    let mut names = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible {
            each_cell(&mut workbook, &sheet.name, |_, _, _| {
                names.push(sheet.name.clone());
                Ok(false)
            })?;
        }
    }
    if names.is_empty() {
        return Err(Error::malformed("the workbook is empty"));
    }
    let sheet = &names[diagnostics.level(names.clone(), None)?];
    check_formulas(&mut workbook, sheet)?;
    let (mut rows, mut values, mut fills, mut length) = (Vec::<(u32, String)>::new(), 0, 0, 0);
    let (mut corners, mut has_ground) = ([[0; 2]; 2], false);
    each_cell(&mut workbook, sheet, |[x, y], value, _| {
        length += value.len() as u64;
        if x.max(y) > LAST_PLACE || length > MAX_BYTES {
            return Err(Error::too_large("the sheet is past the limit of 4,096 × 4,096 cells"));
        }
        *(if value.is_empty() { &mut fills } else { &mut values }) += 1;
        for corner in &mut corners[usize::from(value.is_empty())..] {
            *corner = [corner[0].max(x), corner[1].max(y)];
        }
        if !value.is_empty() {
            let is_ground = |token: Token| {
                token.value().is_some() || matches!(anywhere(&token), Some(Meaning::Wall | Meaning::Open))
            };
            has_ground = has_ground || is_ground(Token::of(value.trim()));
            rows.resize(rows.len().max(y as usize + 1), (0, String::new()));
            let (column, row) = &mut rows[y as usize];
            *row += &"\t".repeat(x.saturating_sub(std::mem::replace(column, x)) as usize);
            *row += &value.replace(['\t', '\r', '\n'], " ");
        }
        Ok(true)
    })?;
    let [[last, _], [right, bottom]] = corners;
    if fills == 0 || has_ground && fills <= values {
        if fills > 0 {
            diagnostics.say("the sheet's values were read, and its colours were not");
        }
        // As Excel saves it as text, so that both are read alike.
        let lines = rows.into_iter().map(|(column, row)| row + &"\t".repeat((last - column) as usize) + "\n");
        return read_plain(&String::from_iter(lines), size, diagnostics);
    }
    let mut tokens =
        Tokens { has_open_blanks: true, ..Tokens::blank(u64::from(right) + 1, u64::from(bottom) + 1)? };
    each_cell(&mut workbook, sheet, |[x, y], value, fill| {
        let token = fill.filter(|_| value.is_empty()).map_or_else(|| Token::of(value.trim()), Token::Colour);
        tokens.put(y as usize * tokens.width + x as usize, token);
        Ok(true)
    })?;
    Ok(tokens)
}
