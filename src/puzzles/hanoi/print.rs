//! On paper: the towers, and a blank for each move.

use super::model::{Board, Hanoi, MOST_ON_SCREEN, Move, Rule, peg_name};
use crate::{
    base::join::joined,
    kit::Printed,
    paper::{Frame, worksheet::Sheet},
    say::{Joint, Msg, msg},
};

impl Printed for Hanoi {
    fn check_printable(board: &Board) -> Result<(), Msg> {
        let most = match (board.rule, board.pegs) {
            (Rule::Free, 3) => 10,
            (Rule::Free, _) => MOST_ON_SCREEN,
            _ => 6,
        };
        if board.disks.len() > most {
            return Err(msg!("hanoi-too-many-to-print", most));
        }
        Ok(())
    }

    fn print(board: &Board, solution: &[Move], sheet: &mut Sheet) {
        let target = peg_name(board.target);
        let moves = solution.len();
        let task = match board.goal {
            Some(_) => msg!("hanoi-sheet-goal", moves),
            None => msg!("hanoi-sheet", moves, target),
        };
        sheet.instruct(Msg::joined(Joint::Space, [task, super::rule_in_words(board.rule)]));
        let count = board.disks.len() as f32;
        let height = sheet.room_above_moves(solution.len()).clamp(210.0, 330.0);
        let lane_width = sheet.room.w / f32::from(board.pegs);
        let thickness = (height / (count + 1.2)).min(lane_width / 5.0);
        let mut towers = sheet.room.cut_top(thickness * (count + 1.2));
        let mut names = sheet.room.cut_top(3.0 * sheet.size);
        let floor = towers.y + towers.h;
        sheet
            .page
            .line(&[(towers.x, floor), (towers.x + towers.w, floor)], 0, 2.5);
        for peg in 0..board.pegs {
            let lane = towers.cut_left(lane_width);
            let middle = lane.center().0;
            sheet.page.line(&[(middle, lane.y), (middle, floor)], 0, 2.5);
            let ghosts = board
                .goal
                .as_ref()
                .map(|_| board.solved().stack(peg))
                .filter(|stack| !stack.is_empty());
            let name = ghosts.map_or(peg_name(peg).to_string(), |stack| {
                format!("{}: {}", peg_name(peg), joined(stack, " "))
            });
            sheet.page.bold(names.cut_left(lane.w), &name, 1.3 * sheet.size);
            for (level, disk) in board.stack(peg).into_iter().enumerate() {
                let reach = (lane.w / 2.0 - thickness * 0.7) * f32::from(disk) / count;
                let y = floor - (level as f32 + 0.5) * thickness - 1.0;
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
}
