//! Tells a plain claim that there is no solution from a mere mention of one.

use crate::read::tokens::{Token, Vocabulary, tokens};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Denies,
    /// A value such as -1, which denies only if it is all that the program answers.
    Bare,
    /// The search gave up, or says that there is a solution.
    Hedges,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sense {
    Solution,
    Solvable,
    Unsolvable,
    Not,
    Plain,
    /// What follows gives the grounds, in any words.
    Because,
    GaveUp,
}

/// A claim is made of these words alone, so that one with any condition on it earns nothing.
static WORDS: Vocabulary<Sense> = Vocabulary::new(&[
    (
        Sense::Solution,
        "solution solutions answer answers path placement arrangement way 解 案",
    ),
    (
        Sense::Solvable,
        "solvable solveable soluble solved solve possible reachable reached reach 达 原",
    ),
    (
        Sense::Unsolvable,
        "unsolvable unsolveable insolvable insoluble impossible unreachable",
    ),
    (Sense::Not, "no not t cannot false none never 无 没 不 否"),
    (
        Sense::Plain,
        "the this that a an it there is are was be has have does do can could doesn isn don couldn s any",
    ),
    (
        Sense::Plain,
        "puzzle board state configuration problem instance input given initial start starting goal final",
    ),
    (
        Sense::Plain,
        "exist exists found find valid feasible sorry result output status true yes total number count of",
    ),
    (
        Sense::Plain,
        "for to from with in n x queen queens size odd even inversion inversions parity so and error",
    ),
    (
        Sense::Plain,
        "unfortunately entered provided your target place such distinct available",
    ),
    (
        Sense::Plain,
        "该 此 这 个 问 题 有 可 法 存 在 初 始 状 态 目 标 到 找 八 数 码 皇 后 共 总 种 组 方 决 的 是",
    ),
    (
        Sense::Plain,
        "拼 图 还 结 果 为 一 抱 歉 当 前 棋 盘 局 面 逆 序 奇 偶 性 能 求 路 径 从",
    ),
    (Sense::Because, "because since as due 因"),
    (
        Sense::GaveUp,
        "timeout timed exceeded gave giving aborted aborting interrupted cutoff stuck 超 弃",
    ),
]);

pub fn stance(line: &str) -> Stance {
    if ["0", "-1", "[]", "none", "null", "false"]
        .iter()
        .any(|value| line.eq_ignore_ascii_case(value))
    {
        return Stance::Bare;
    }
    if line.len() < 6 {
        return Stance::Other;
    }
    let Some(claim) = Claim::of(line) else {
        return Stance::Hedges;
    };
    // Chinese asks with "is or is not", and then the "not" denies nothing.
    let asks = line.contains("是否");
    let is_on_topic = claim.count(Sense::Solution) + claim.count(Sense::Solvable) + claim.count(Sense::Unsolvable) > 0;
    if !is_on_topic || line.ends_with('?') || asks && !line.contains(':') {
        return Stance::Other;
    }
    let negations = (claim.count(Sense::Not) + claim.count(Sense::Unsolvable)).saturating_sub(usize::from(asks));
    if claim.is_plain {
        return plain_stance(line, &claim, negations);
    }
    let tells_of_success =
        negations == 0 && !claim.has_zero && has_any(line, "solved found") && !has_any(line, "if whether");
    if tells_of_success {
        Stance::Hedges
    } else {
        Stance::Other
    }
}

/// What a line says before it gives its grounds.
struct Claim {
    senses: Vec<Sense>,
    /// Whether it has no strange word and no condition.
    is_plain: bool,
    has_zero: bool,
}

impl Claim {
    /// `None` if the line says that the search gave up.
    fn of(line: &str) -> Option<Self> {
        let mut claim = Self {
            senses: Vec::new(),
            is_plain: true,
            has_zero: false,
        };
        let mut is_in_grounds = false;
        for token in tokens(line) {
            let sense = WORDS.meaning(token);
            let is_limit = token.is_any("limit maximum max 限");
            if sense == Some(Sense::GaveUp) || is_limit && has_any(line, "reached hit within 达 到") {
                return None;
            }
            is_in_grounds |= sense == Some(Sense::Because) || token == Token::Symbol('(') && claim.senses.len() > 1;
            if is_in_grounds {
                claim.is_plain &= !is_limit && !token.is_any("depth time memory iterations steps moves if maybe 深 时");
                continue;
            }
            claim.has_zero |= token == Token::Number(0);
            match sense {
                Some(sense) => claim.senses.push(sense),
                None => claim.is_plain &= !matches!(token, Token::Word(_)),
            }
        }
        Some(claim)
    }

    fn count(&self, wanted: Sense) -> usize {
        self.senses.iter().filter(|&&sense| sense == wanted).count()
    }
}

fn has_any(line: &str, words: &str) -> bool {
    tokens(line).any(|token| token.is_any(words))
}

fn plain_stance(line: &str, claim: &Claim, negations: usize) -> Stance {
    let has = |words| has_any(line, words);
    let is_about_a_file = has("error") && has("path");
    // "Solutions: 0" counts them, "Solution 0:" heads the first, and "Unsolvable: 0" is a flag.
    let ends_in_zero = line.ends_with(" 0") && line.contains([':', '=']) || line.ends_with(":0");
    let counts_none = claim.has_zero && !line.contains(['[', '(']) && (has("solutions 共 数") || ends_in_zero);
    let is_numbered = has("no") && line.to_ascii_lowercase().contains("no. ");
    match negations {
        _ if is_numbered || is_about_a_file => Stance::Other,
        0 if counts_none && tokens(line).filter_map(Token::number).count() < 3 => Stance::Denies,
        0 if has("found solvable exists") => Stance::Hedges,
        1 if !ends_in_zero && !line.ends_with(':') => Stance::Denies,
        // "Unsolvable: no solution exists" says it twice, where "Unsolvable: False" takes it back.
        2 if claim.count(Sense::Solution) > 0 && !has("false 否") && !tokens(line).last().is_some_and(is_no) => {
            Stance::Denies
        }
        2 => Stance::Hedges,
        _ => Stance::Other,
    }
}

fn is_no(token: Token) -> bool {
    token.is_any("no none")
}
