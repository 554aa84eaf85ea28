//! On paper: the board, with the answer's queens in white on the key.

use super::{
    Board, Queens,
    model::{Regions, Step},
};
use crate::{
    kit::Printed,
    paper::{Frame, Page, Squares, worksheet::Sheet},
    say::{Msg, msg},
};

const MOST_ON_PAPER: usize = 40;

/// Thick lines part the regions. Each has a light grey, and its letter on every square.
fn print_regions(page: &mut Page, grid: Squares, regions: &Regions) {
    for cell in regions.shape().cells() {
        let frame = grid.cell(cell);
        page.rectangle(frame, Some(255 - 12 * (regions.at(cell) % 4) as u8), 0.4);
        let corner = Frame {
            w: frame.w * 0.3,
            h: frame.h * 0.3,
            ..frame
        };
        page.centered(corner, &regions.letter(regions.at(cell)).to_string(), frame.h * 0.17);
    }
    for cell in regions.shape().cells() {
        let Frame { x, y, w, h } = grid.cell(cell);
        for (step, start) in [((0, 1), (x + w, y)), ((1, 0), (x, y + h))] {
            let next = cell.stepped(step, 1);
            if regions.shape().contains(next) && regions.at(next) != regions.at(cell) {
                page.line(&[start, (x + w, y + h)], 0, 2.4);
            }
        }
    }
}

impl Printed for Queens {
    fn check_printable(board: &Board) -> Result<(), Msg> {
        if board.size > MOST_ON_PAPER {
            return Err(msg!("queens-too-many-to-print", most = MOST_ON_PAPER));
        }
        Ok(())
    }

    fn print(board: &Board, solution: &[Step], sheet: &mut Sheet) {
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
        sheet.instruct(match board.regions {
            Some(_) => msg!("queens-regions-goal"),
            None => msg!("queens-sheet", count = solution.len(), has_given = board.given > 0),
        });
        let grid = sheet.room.grid(board.shape(), 62.0);
        for cell in board.shape().cells() {
            sheet.page.rectangle(
                grid.cell(cell),
                Some(if (cell.row + cell.column) % 2 == 0 { 255 } else { 222 }),
                0.4,
            );
        }
        if let Some(regions) = &board.regions {
            print_regions(&mut sheet.page, grid, regions);
        }
        sheet.page.rectangle(grid.frame, None, 1.8);
        let added = solution
            .iter()
            .filter(|_| sheet.is_key)
            .map(|step| (step.square(), 255));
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
