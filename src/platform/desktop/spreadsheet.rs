//! A spreadsheet as tab-separated text.

use crate::base::{phrase::joined, word_list};
use calamine::Reader;
use std::io::Cursor;

/// The first sheet of an xlsx file that has anything in it.
pub fn spreadsheet_text(bytes: &[u8]) -> Option<String> {
    let is_candidate = bytes.starts_with(b"PK") && bytes.len() <= word_list::MOST_BYTES;
    let mut workbook = calamine::Xlsx::new(Cursor::new(is_candidate.then_some(bytes)?)).ok()?;
    workbook.sheet_names().into_iter().find_map(|sheet| {
        // Cell by cell: one stray cell far away would make a whole range enormous.
        let mut reader = workbook.worksheet_cells_reader(&sheet).ok()?;
        let (mut rows, mut last_row, mut size): (Vec<Vec<String>>, Option<u32>, usize) = (Vec::new(), None, 0);
        // Just over the limit is enough for the list to be refused.
        while let Some(cell) = reader.next_cell().ok()?.filter(|_| size <= word_list::MOST_BYTES) {
            let ((row, column), text) =
                (cell.get_position(), calamine::Data::from(cell.get_value().clone()).to_string());
            if text.trim().is_empty() || column >= 100 {
                continue;
            }
            // An empty row sets a title apart, so one is kept.
            let new_rows = last_row.replace(row).map_or(1, |last| row.saturating_sub(last).min(2));
            rows.extend((0..new_rows).map(|_| Vec::new()));
            size += text.len() + 1;
            let text = text.replace(['\t', '\n', '\r'], " ");
            rows.last_mut()?.resize(column as usize, String::new());
            rows.last_mut()?.push(if text.contains('"') { format!("\"{}\"", text.replace('"', "\"\"")) } else { text });
        }
        // Every row has every tab, so that a column of few clues is still a column.
        let width = rows.iter().map(Vec::len).max()?;
        Some(joined(rows.iter().map(|row| row.join("\t") + &"\t".repeat(width - row.len().max(1))), "\n"))
    })
}
