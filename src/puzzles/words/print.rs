//! On paper: the grid over its list, with each word ringed on the key.

use super::model::{Board, Word, Words};
use crate::{
    base::grid::Span,
    kit::Printed,
    paper::{Frame, worksheet::Sheet},
    say::{Joint, Msg, msg},
};

impl Printed for Words {
    fn print(board: &Board, _: &[Span], sheet: &mut Sheet) {
        let grid = &board.grid;
        let secret = match &grid.message {
            Some(message) if sheet.is_key => msg!("words-sheet-message", message),
            Some(_) => match grid.message_cells() {
                (cells, 1) => msg!("words-sheet-leftovers", count = cells.len()),
                (cells, stride) => msg!("words-sheet-spread", skip = stride - 1, count = cells.len()),
            },
            None => Msg::EMPTY,
        };
        let task = msg!("words-sheet", count = grid.words.len(), ways = grid.ways());
        sheet.instruct(Msg::joined(Joint::Space, [task, secret]));
        let item = |(number, word): (usize, &Word)| match grid.prompt(word) {
            Some(clue) if sheet.is_key => format!("{number}. {clue}: {}", word.text),
            Some(clue) => format!("{number}. {clue}: {}", "__".repeat(word.letters.len().clamp(5, 12))),
            None => word.text.clone(),
        };
        let items: Vec<String> = (1..).zip(&grid.words).map(item).collect();
        // The grid gives way to the list, but not so far that its letters get smaller than the list's.
        let least = (grid.shape.height as f32 * sheet.size * 1.35).min(sheet.room.h);
        let height = (sheet.room.h - sheet.list_height(&items, 1.5) - 1.5 * sheet.size).max(least);
        let squares = Frame {
            h: height,
            ..sheet.room
        }
        .inset(5.0)
        .grid(grid.shape, 3.6 * sheet.size);
        sheet.room.cut_top(squares.frame.h + 10.0 + 1.4 * sheet.size);
        if grid.is_shaped() {
            for cell in grid.shape.cells().filter(|&cell| grid.letter(cell).is_some()) {
                sheet.page.rectangle(squares.cell(cell), Some(242), 0.3);
            }
        } else {
            sheet.page.rectangle(squares.frame.inset(-5.0), None, 1.3);
        }
        for word in grid.words.iter().filter(|_| sheet.is_key) {
            sheet.page.capsule(
                squares.cell(word.place.from).center(),
                squares.cell(word.place.to).center(),
                squares.pitch * 0.41,
                None,
            );
        }
        for (cell, letter) in grid.shape.cells().filter_map(|cell| Some((cell, grid.letter(cell)?))) {
            sheet.page.centered(squares.cell(cell), letter, squares.pitch * 0.6);
        }
        sheet.list(&items, 1.5);
    }
}
