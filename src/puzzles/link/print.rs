//! On paper: lettered tiles, and on the key an order that clears them.

use super::{Board, Link, Move};
use crate::{
    base::grid::Cell,
    kit::Printed,
    paper::{Frame, worksheet::Sheet},
    say::{Joint, Msg, msg},
};

impl Printed for Link {
    fn print(board: &Board, solution: &[Move], sheet: &mut Sheet) {
        let falls = board
            .gravity
            .map(|gravity| msg!("link-sheet-way", way = gravity.name()));
        let rocks = (board.rocks() > 0).then_some(msg!("link-sheet-rocks"));
        sheet.instruct(Msg::joined(
            Joint::Space,
            [msg!("link-sheet", falls = falls.is_some())]
                .into_iter()
                .chain(falls)
                .chain(rocks),
        ));
        let margin = 2.0 * sheet.size;
        let height = if sheet.is_key {
            sheet.room.h * 0.62
        } else {
            sheet.room.h
        };
        let grid = Frame {
            h: height,
            ..sheet.room
        }
        .inset(margin)
        .grid(board.shape, 52.0);
        sheet.room.cut_top(grid.frame.h + 2.0 * margin);
        let column = |cell: Cell| {
            format!(
                "{}{}",
                if cell.column < 26 { "" } else { "a" },
                char::from(b'a' + cell.column as u8 % 26)
            )
        };
        let name = |cell: Cell| format!("{}{}", column(cell), cell.row + 1);
        for cell in board.shape.cells() {
            let frame = grid.cell(cell);
            let small = sheet.size * 0.7;
            if cell.row == 0 {
                sheet.page.centered(
                    Frame {
                        y: frame.y - margin,
                        h: margin / 2.0,
                        ..frame
                    },
                    &column(cell),
                    small,
                );
            }
            if cell.column == 0 {
                sheet.page.centered(
                    Frame {
                        x: frame.x - margin * 1.1,
                        w: margin * 0.7,
                        ..frame
                    },
                    &(cell.row + 1).to_string(),
                    small,
                );
            }
            if board.is_rock(cell) {
                sheet
                    .page
                    .capsule(frame.center(), frame.center(), grid.pitch * 0.4, Some(150));
            }
            if let Some(tile) = board.tile(cell) {
                sheet.page.rectangle(frame.inset(grid.pitch * 0.09), None, 0.9);
                sheet.page.bold(frame, &char::from(tile).to_string(), grid.pitch * 0.48);
            }
        }
        if sheet.is_key {
            let pairs = solution
                .iter()
                .filter_map(|step| if let Move::Pair(span) = step { Some(span) } else { None });
            sheet.moves(
                &pairs
                    .map(|span| format!("{}-{}", name(span.from), name(span.to)))
                    .collect::<Vec<_>>(),
            );
        }
    }
}
