//! A spreadsheet as tab-separated text: what its owner sees of it, and nothing else.

mod hidden;
mod shown;

use crate::{
    base::join::joined,
    read::word_list,
    say::{Msg, msg},
};
use calamine::{Reader, SheetType, SheetVisible, Xlsx};
use hidden::Hidden;
use std::{
    error::Error,
    io::{self, Cursor, Read},
};
use zip::ZipArchive;

const MOST_UNPACKED_BYTES: u64 = 32 << 20;
const MOST_COLUMNS: u32 = 100;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;
type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;
type Outcome<T> = Result<T, Box<dyn Error>>;

/// The first visible sheet that shows anything, if the file is an xlsx of a word list's size.
pub fn spreadsheet_text(bytes: &[u8]) -> Result<Option<String>, Msg> {
    if bytes.len() > word_list::MOST_BYTES || !word_list::is_workbook(bytes) {
        return Ok(None);
    }
    let unreadable = |_| msg!("spreadsheet-unreadable");
    if unpacked_size(bytes).map_err(unreadable)? > MOST_UNPACKED_BYTES {
        return Err(msg!("spreadsheet-too-large"));
    }
    Ok(Some(first_filled_sheet(bytes).map_err(unreadable)?))
}

/// Measured first, and only to just past the limit, because calamine unpacks every string at once.
fn unpacked_size(bytes: &[u8]) -> Outcome<u64> {
    let mut archive = Archive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        let mut part = archive.by_index(index)?.take(MOST_UNPACKED_BYTES + 1 - size);
        size += io::copy(&mut part, &mut io::sink())?;
    }
    Ok(size)
}

fn first_filled_sheet(bytes: &[u8]) -> Outcome<String> {
    let mut archive = Archive::new(Cursor::new(bytes))?;
    let mut workbook = Workbook::new(Cursor::new(bytes))?;
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        let hidden = Hidden::in_sheet(&mut archive, &sheet.name)?;
        let rows = visible_rows(&mut workbook, &sheet.name, &hidden)?;
        // Every row has every tab, so that a column of few clues is still a column.
        if let Some(width) = rows.iter().map(Vec::len).max() {
            return Ok(joined(
                rows.iter()
                    .map(|row| row.join("\t") + &"\t".repeat(width - row.len().max(1))),
                "\n",
            ));
        }
    }
    Ok(String::new())
}

/// A hidden column stays as an empty one, so that the others keep their numbers.
fn visible_rows(workbook: &mut Workbook, sheet: &str, hidden: &Hidden) -> Outcome<Vec<Vec<String>>> {
    let is_1904 = workbook.has_1904_epoch();
    // Cell by cell: one stray cell far away would make a whole range enormous.
    let mut reader = workbook.worksheet_cells_reader(sheet)?;
    let mut rows: Vec<Vec<String>> = Vec::new();
    let mut last_row = None;
    let mut size = 0;
    while let Some((cell, style)) = reader.next_cell_with_style_id()? {
        let (row, column) = cell.get_position();
        if column >= MOST_COLUMNS || hidden.has_cell(row, column) {
            continue;
        }
        let format = reader
            .styles()
            .get(style)
            .and_then(|style| style.number_format.as_ref());
        let text = shown::text(cell.get_value(), format, is_1904).replace(['\t', '\n', '\r'], " ");
        if text.trim().is_empty() {
            continue;
        }
        if last_row != Some(row) {
            // An empty row sets a title apart, so one is kept.
            if last_row.is_some_and(|last| hidden.shows_a_row_between(last, row)) {
                rows.push(Vec::new());
            }
            rows.push(Vec::new());
            last_row = Some(row);
        }
        size += text.len() + 1;
        if let Some(cells) = rows.last_mut() {
            cells.resize(column as usize, String::new());
            cells.push(if text.contains('"') {
                format!("\"{}\"", text.replace('"', "\"\""))
            } else {
                text
            });
        }
        // Just over the limit is enough for the list to be refused.
        if size > word_list::MOST_BYTES {
            break;
        }
    }
    Ok(rows)
}
