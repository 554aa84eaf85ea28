//! On paper: the board, with the answer's queens in white on the key.

use super::{Board, Queens};
use crate::{
    base::grid::Cell,
    kit::Printed,
    paper::worksheet::Sheet,
    say::{Msg, msg},
};

const MOST_ON_PAPER: usize = 40;

impl Printed for Queens {
    fn check_printable(board: &Board) -> Result<(), Msg> {
        if board.size > MOST_ON_PAPER {
            return Err(msg!("queens-too-many-to-print", most = MOST_ON_PAPER));
        }
        Ok(())
    }

    fn print(board: &Board, solution: &[Cell], sheet: &mut Sheet) {
        const CROWN: [(f32, f32); 9] = [
            (-0.26, 0.28),
            (-0.36, -0.2),
            (-0.16, 0.02),
            (0.0, -0.32),
            (0.16, 0.02),
            (0.36, -0.2),
            (0.26, 0.28),
            (0.0, 0.28),
            (-0.26, 0.28),
        ];
        sheet.instruct(msg!(
            "queens-sheet",
            count = solution.len(),
            has_given = board.given > 0
        ));
        let grid = sheet.room.grid(board.shape(), 62.0);
        for cell in board.shape().cells() {
            sheet.page.rectangle(
                grid.cell(cell),
                Some(if (cell.row + cell.column) % 2 == 0 { 255 } else { 222 }),
                0.4,
            );
        }
        sheet.page.rectangle(grid.frame, None, 1.8);
        let added = solution.iter().filter(|_| sheet.is_key).map(|&queen| (queen, 255));
        for (queen, grey) in board.queens.iter().map(|&queen| (queen, 0)).chain(added) {
            let (x, y) = grid.cell(queen).center();
            sheet.page.polygon(
                CROWN
                    .map(|(right, down)| (x + right * grid.pitch, y + down * grid.pitch))
                    .into(),
                Some(grey),
                1.4,
            );
        }
    }
}
