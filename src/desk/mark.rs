//! What marking a file starts from: its text, and the board's fewest moves.

use crate::{
    read::{
        marking::{MOST_BYTES, excess},
        text,
    },
    say::{Msg, msg},
    search::{Effort, Fuel},
    session::AnyBoard,
};

pub async fn decode(bytes: &[u8], fuel: &Fuel) -> Result<String, Msg> {
    if bytes.len() > MOST_BYTES {
        return Err(msg!("output-too-large"));
    }
    if let Some(reason) = excess(bytes, fuel).await {
        return Err(reason);
    }
    text::decode(bytes).map_err(|kind| msg!("output-foreign-file", kind))
}

/// The fewest moves, where that can be proven.
pub async fn fewest(board: &dyn AnyBoard, fuel: &Fuel) -> Option<u64> {
    let solution = fuel.run(board.solve(Effort::Best)).await.answer.solution()?;
    solution.optimal.then_some(solution.length)
}
