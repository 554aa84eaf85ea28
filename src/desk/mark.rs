//! Marking one student's file.

use crate::{
    read::{
        marking::{Judgement, MOST_BYTES, excess},
        text,
    },
    say::msg,
    search::{Effort, Fuel},
    session::AnyBoard,
};

pub async fn mark(board: &dyn AnyBoard, bytes: &[u8], reading: Option<&'static str>, fuel: &Fuel) -> Judgement<String> {
    if bytes.len() > MOST_BYTES {
        return Judgement::unreadable(msg!("output-too-large"));
    }
    if let Some(reason) = excess(bytes, fuel).await {
        return Judgement::unreadable(reason);
    }
    match text::decode(bytes) {
        Ok(text) => fuel.run(board.judge(text.into(), reading)).await,
        Err(kind) => Judgement::unreadable(msg!("output-foreign-file", kind)),
    }
}

/// The fewest moves, where that can be proven.
pub async fn fewest(board: &dyn AnyBoard, fuel: &Fuel) -> Option<u64> {
    let solution = fuel.run(board.solve(Effort::Best)).await.answer.solution()?;
    solution.optimal.then_some(solution.length)
}
