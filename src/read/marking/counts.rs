//! The count that a program prints: of its moves, or of the solutions.

use crate::read::tokens::{Token, tokens};

const OF_MOVES: &str =
    "moves steps length movements pasos movimientos passos movimentos coups mouvements deplacements 步 次";
const OF_SOLUTIONS: &str = "solutions ways arrangements placements soluciones soluções 种 个 解";
const OF_EITHER: &str = "total count number minimum answer 共";
const OF_OTHER_THINGS: &str = "time seconds ms nodes states expanded explored visited generated calls memory depth disks limit max maximum enter unique distinct fundamental iterations move step solution 第 盘 秒";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub line: usize,
    pub count: u64,
}

/// The count on a line, and whether the line names the board's size too.
fn count_on(line: &str, size: Option<u64>) -> Option<(u64, bool)> {
    let has = |words: &str| tokens(line).any(|token| token.is_any(words));
    let is_counted = has(if size.is_some() { OF_SOLUTIONS } else { OF_MOVES })
        || has(OF_EITHER) && !has(if size.is_some() { "moves steps" } else { "solutions" });
    let names_size_alone = size.is_some() && has("queens size") && !has(OF_SOLUTIONS);
    if !is_counted || has(OF_OTHER_THINGS) || names_size_alone || line.contains(['[', '(']) {
        return None;
    }
    match tokens(line).filter_map(Token::number).collect::<Vec<_>>()[..] {
        [count] if size != Some(count) || !has("n for") => Some((count, false)),
        [one, count] | [count, one] if Some(one) == size => Some((count, true)),
        [one, other, count] | [count, one, other] if Some(one) == size && one == other => Some((count, true)),
        _ => None,
    }
}

/// With a `size`, the count is of that board's solutions. None if the file gives different ones.
pub fn claimed_count(text: &str, size: Option<u64>) -> Option<Claim> {
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    if let (Some((line, only)), None) = (lines().next(), lines().nth(1))
        && let Ok(count) = only.trim().parse()
    {
        return Some(Claim { line, count });
    }
    let worded = lines().filter(|(_, line)| line.len() < 120 && line.bytes().any(|byte| byte.is_ascii_digit()));
    let mut claims: Vec<(Claim, bool)> = worded
        .filter_map(|(line, text)| count_on(text, size).map(|(count, is_sized)| (Claim { line, count }, is_sized)))
        .collect();
    if claims.iter().any(|(_, is_sized)| *is_sized) {
        claims.retain(|(_, is_sized)| *is_sized);
    }
    let (last, _) = *claims.last()?;
    claims
        .iter()
        .all(|(claim, _)| claim.count == last.count)
        .then_some(last)
}
