//! On paper: the start beside the goal, and a blank for each move.

use super::{Board, Slide, model::goal::WALL};
use crate::{
    kit::Printed,
    paper::{Frame, worksheet::Sheet},
    say::msg,
};

impl Printed for Slide {
    fn print(board: &Board, solution: &[u8], sheet: &mut Sheet) {
        sheet.instruct(msg!("slide-sheet", moves = solution.len()));
        let pitch = ((sheet.room.w / 2.0 - 28.0) / board.shape.width as f32).min(76.0);
        let height = (board.shape.height as f32 * pitch).min(sheet.room_above_moves(solution.len()).max(220.0));
        let mut strip = sheet.room.cut_top(height + 3.0 * sheet.size);
        for (caption, board) in [
            (msg!("slide-sheet-start"), board),
            (msg!("slide-sheet-goal"), &board.solved()),
        ] {
            let mut half = strip.cut_left(sheet.room.w / 2.0);
            sheet
                .page
                .centered(half.cut_top(1.6 * sheet.size), &sheet.voice.say(&caption), sheet.size);
            let grid = Frame {
                x: half.x + 14.0,
                w: half.w - 28.0,
                h: half.h - 1.4 * sheet.size,
                ..half
            }
            .grid(board.shape, pitch);
            sheet.page.rectangle(grid.frame, Some(225), 1.5);
            for (cell, tile) in board.shape.cells().zip(&board.tiles).filter(|(_, tile)| **tile != 0) {
                if *tile == WALL {
                    sheet.page.rectangle(grid.cell(cell), Some(60), 1.0);
                    continue;
                }
                sheet
                    .page
                    .rectangle(grid.cell(cell).inset(grid.pitch / 20.0), Some(255), 1.0);
                sheet.page.bold(
                    grid.cell(cell).inset(grid.pitch / 10.0),
                    &tile.to_string(),
                    grid.pitch * 0.48,
                );
            }
        }
        sheet.moves(&solution.iter().map(u8::to_string).collect::<Vec<_>>());
    }
}
