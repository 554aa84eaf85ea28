//! Decides which lines are the moves: the largest run of one shape, and not the headings and traces around it.

use super::{
    Board, Move,
    gather::{Selection, gather},
    judge_script,
};
use crate::{
    read::{
        marking::{Family, Judgement, Verdict, is_chatter_word, line_at},
        tokens::{Token, tokens},
    },
    search::Fuel,
};

pub struct Transcript<'a> {
    pub board: &'a Board,
    pub text: &'a str,
    pub forced: Option<&'a str>,
    pub fuel: &'a Fuel,
}

impl Transcript<'_> {
    pub async fn judge(&self) -> Judgement<Move> {
        let all = gather(self.text, self.board.pegs, Selection::All, self.fuel).await;
        let Some(main) = all.census.main().filter(|_| !all.script.is_overfull()) else {
            return judge_script(self, &all.script).await;
        };
        let mut others = all.census.families;
        others.retain(|family| family.shape != main.shape);
        let is_lone = main.moves == 1 && !all.naming_disks.contains(&main.shape);
        if main.moves < 3 && !all.naming_disks.contains(&main.shape) && all.number_moves > 2 * main.moves {
            return self.judge_only(&[]).await;
        }
        if is_lone && (main.shape.ends_in_colon || opens_as_remark(line_at(self.text, main.first_line))) {
            return Judgement::nothing().stopped_at(main.first_line, self.text);
        }
        if others.is_empty() && !all.has_near_moves {
            return judge_script(self, &all.script).await;
        }
        drop(all.script);
        let alone = self.judge_only(&[main]).await;
        if alone.is_solved() {
            self.beside_rivals(alone, main, &others).await
        } else {
            self.with_other_shapes(alone, main, &others, |family| all.naming_disks.contains(&family.shape))
                .await
        }
    }

    async fn judge_only(&self, families: &[Family]) -> Judgement<Move> {
        let gathered = gather(self.text, self.board.pegs, Selection::Only(families), self.fuel).await;
        judge_script(self, &gathered.script).await
    }

    /// A second run of about the same length must be right too, since it may be the answer.
    async fn beside_rivals(&self, mut solved: Judgement<Move>, main: Family, others: &[Family]) -> Judgement<Move> {
        for &rival in others
            .iter()
            .filter(|family| family.moves > 1 && 4 * family.moves > main.moves)
        {
            if rival.shape.ends_in_colon || rival.moves == 2 && main.moves > 3 {
                continue;
            }
            let judgement = self.judge_only(&[rival]).await;
            if !judgement.is_solved() {
                return solved.stopped_at(rival.first_line, self.text);
            }
            solved = solved.or_shorter(judgement);
        }
        solved
    }

    /// The main run fails alone. Some programs word their moves in two ways, so the fault may be in our choice.
    async fn with_other_shapes(
        &self,
        alone: Judgement<Move>,
        main: Family,
        others: &[Family],
        names_disks: impl Fn(&Family) -> bool,
    ) -> Judgement<Move> {
        let mut others = others.to_vec();
        others.retain(|family| !family.shape.ends_in_colon || names_disks(family));
        let is_woven = |family: &Family| family.first_line < main.last_line && family.last_line > main.first_line;
        let mut surest = vec![main];
        surest.extend(
            others
                .iter()
                .filter(|family| is_woven(family) && 3 * family.moves >= main.moves),
        );
        let mut best = alone;
        let mut used = &surest[..1];
        if surest.len() > 1 {
            let woven = self.judge_only(&surest).await;
            if woven.is_solved() {
                return woven;
            }
            if woven.moves > best.moves.max(2) {
                best = woven;
                used = &surest;
            }
        }
        others.retain(|family| used.iter().all(|kept| kept.shape != family.shape));
        if matches!(best.verdict, Verdict::Unreadable { .. }) {
            return best;
        }
        for (index, family) in others.iter().enumerate() {
            let is_run = family.moves > 1 || main.moves == 1 || is_woven(family);
            let is_summary =
                family.first_line > main.last_line && opens_as_remark(line_at(self.text, family.first_line));
            // Each trial reads the file again, so only a few are made.
            if is_run || index > 3 || !is_summary && self.would_help(used, *family, &best).await {
                return best.stopped_at(family.first_line, self.text);
            }
        }
        best
    }

    async fn would_help(&self, used: &[Family], odd: Family, without: &Judgement<Move>) -> bool {
        let with = self.judge_only(&[used, &[odd]].concat()).await;
        with.is_solved() || with.moves > without.moves + 1
    }
}

/// Whether a line speaks of a total or a goal before it names any peg or disk. A last move may have a total after it.
fn opens_as_remark(line: &str) -> bool {
    let is_word = |token: &Token| matches!(token, Token::Word(word) if word.len() > 1);
    tokens(line)
        .take_while(is_word)
        .any(|token| is_chatter_word(token) || token.is_any("goal task problem"))
}
