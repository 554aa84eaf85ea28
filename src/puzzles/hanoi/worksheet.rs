//! On paper: the towers, and a blank for each move.

use super::rules::{Board, Move, peg_name};
use crate::{
    base::phrase::counted,
    paper::{Frame, worksheet::Sheet},
};

pub fn print(board: &Board, solution: &[Move], sheet: &mut Sheet) {
    let (target, moves) = (peg_name(board.target), counted(solution.len(), "move"));
    sheet.instruct(&format!(
        "Take all disks to {target} in {moves}, never onto a smaller disk. Write moves like A-{target}."
    ));
    let count = board.disks.len() as f32;
    let (height, lane_width) = (
        sheet.room_above_moves(solution.len()).clamp(210.0, 330.0),
        sheet.room.w / f32::from(board.pegs),
    );
    let thickness = (height / (count + 1.2)).min(lane_width / 5.0);
    let (mut towers, mut names) = (
        sheet.room.cut_top(thickness * (count + 1.2)),
        sheet.room.cut_top(3.0 * sheet.size),
    );
    let floor = towers.y + towers.h;
    sheet
        .page
        .line(&[(towers.x, floor), (towers.x + towers.w, floor)], 0, 2.5);
    for peg in 0..board.pegs {
        let lane = towers.cut_left(lane_width);
        let middle = lane.center().0;
        sheet.page.line(&[(middle, lane.y), (middle, floor)], 0, 2.5);
        sheet
            .page
            .bold(names.cut_left(lane.w), &peg_name(peg).to_string(), 1.3 * sheet.size);
        for (level, disk) in board.stack(peg).into_iter().enumerate() {
            let (reach, y) = (
                (lane.w / 2.0 - thickness * 0.7) * f32::from(disk) / count,
                floor - (level as f32 + 0.5) * thickness - 1.0,
            );
            sheet
                .page
                .capsule((middle - reach, y), (middle + reach, y), thickness / 2.0, Some(240));
            sheet.page.centered(
                Frame {
                    y: y - 5.0,
                    h: 10.0,
                    ..lane
                },
                &disk.to_string(),
                thickness * 0.62,
            );
        }
    }
    sheet.moves(&solution.iter().map(Move::to_string).collect::<Vec<_>>());
}
