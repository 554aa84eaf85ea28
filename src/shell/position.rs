//! Puzzles and their boards with the types erased: the one place where that happens.

use super::{
    Game,
    play::{Play, solving},
};
use crate::{
    base::id::Id,
    paper::{
        Page,
        worksheet::{Options, Sheet},
    },
    puzzle::{
        Handout, Info, Puzzle,
        lesson::{About, Show},
        marking::Judgement,
    },
    search::{Answer, Effort, Job, Solution},
};
use std::rc::Rc;

/// A row of the catalogue.
pub trait Kind: Send + Sync {
    fn info(&self) -> &'static Info;
    fn lessons(&self) -> Vec<&'static About>;
    fn label(&self, class: &Id) -> String;
    /// The boards in a text that is written in another program's way.
    fn adopt(&self, text: &str) -> Result<Handout, String>;
    fn is_secret(&self, id: &Id) -> bool;
    fn open(&self, id: Id, fresh_seed: u64) -> Job<Result<Box<dyn Position>, String>>;
}

/// A solver's answer, with the solved board where that says more than the moves.
pub struct Solved {
    pub answer: Answer<String>,
    pub board: Option<String>,
}

/// One board of some puzzle.
pub trait Position: Send + Sync {
    fn info(&self) -> &'static Info;
    fn id(&self) -> String;
    fn class(&self) -> String;
    fn is_classic(&self) -> bool;
    fn recipe(&self) -> String;
    fn json(&self) -> serde_json::Value;
    fn text(&self) -> String;
    fn remarks(&self) -> Vec<String>;
    fn solve(&self, effort: Effort) -> Job<Solved>;
    fn count(&self) -> Job<Result<(u64, Option<u64>), String>>;
    /// The values that may be forced on [`Position::judge`], if this puzzle can be marked.
    fn readings(&self) -> Result<&'static [&'static str], String>;
    fn judge(&self, text: Rc<String>, reading: Option<&'static str>) -> Job<Judgement<String>>;
    /// The worksheet's pages, and its key's.
    fn print(&self, options: &Options, number: Option<usize>) -> Job<Result<[Vec<Page>; 2], String>>;
    fn start(&self) -> Result<Box<dyn Game>, String>;
    fn teach(&self, lesson: &str, picks: &[usize]) -> Result<Box<dyn Show>, String>;
}

pub struct Row<P: Puzzle>(P::Tables);

impl<P: Puzzle> Row<P> {
    pub fn boxed() -> Box<dyn Kind> {
        Box::new(Self(P::Tables::default()))
    }
}

impl<P: Puzzle> Kind for Row<P> {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn lessons(&self) -> Vec<&'static About> {
        P::EXTRAS.lessons.iter().map(|plan| &plan.about).collect()
    }

    fn label(&self, class: &Id) -> String {
        P::label(class)
    }

    fn adopt(&self, text: &str) -> Result<Handout, String> {
        P::EXTRAS.adopt.map_or(Ok(Handout::default()), |adopt| adopt(text))
    }

    fn is_secret(&self, id: &Id) -> bool {
        P::EXTRAS.is_secret.is_some_and(|is_secret| is_secret(id))
    }

    fn open(&self, id: Id, fresh_seed: u64) -> Job<Result<Box<dyn Position>, String>> {
        let tables = self.0.clone();
        Job::new(async move |fuel| {
            let board = P::open(&id, fresh_seed, fuel).await?;
            Ok(Box::new(Placed::<P> { board, tables }) as Box<dyn Position>)
        })
    }
}

pub struct Placed<P: Puzzle> {
    pub board: P::Board,
    pub tables: P::Tables,
}

impl<P: Puzzle> Placed<P> {
    fn showable(&self) -> Result<&P::Board, String> {
        P::EXTRAS
            .unshowable
            .and_then(|why| why(&self.board))
            .map_or(Ok(&self.board), Err)
    }
}

impl<P: Puzzle> Position for Placed<P> {
    fn info(&self) -> &'static Info {
        P::INFO
    }

    fn id(&self) -> String {
        self.board.to_string()
    }

    fn class(&self) -> String {
        P::class(&self.board).to_string()
    }

    fn is_classic(&self) -> bool {
        P::is_classic(&self.board)
    }

    fn recipe(&self) -> String {
        P::recipe(&self.board)
    }

    fn json(&self) -> serde_json::Value {
        P::json(&self.board)
    }

    fn text(&self) -> String {
        P::text(&self.board)
    }

    fn remarks(&self) -> Vec<String> {
        P::EXTRAS.remarks.map_or(Vec::new(), |remarks| remarks(&self.board))
    }

    fn solve(&self, effort: Effort) -> Job<Solved> {
        let (start, tables) = (self.board.clone(), self.tables.clone());
        Job::new(async move |fuel| {
            let mut board = None;
            let answer = match P::solve(&start, effort, &tables, fuel).await {
                Answer::Solved(Solution {
                    length,
                    optimal,
                    nodes,
                    mut moves,
                }) => {
                    if P::EXTRAS.shows_solved_board {
                        let all: Vec<P::Move> = moves.collect();
                        board = all
                            .iter()
                            .try_fold(start, |board, step| P::play(&board, step))
                            .ok()
                            .map(|end| P::text(&end));
                        moves = Box::new(all.into_iter());
                    }
                    Answer::Solved(Solution {
                        length,
                        optimal,
                        nodes,
                        moves: Box::new(moves.map(|step| step.to_string())),
                    })
                }
                Answer::Impossible(reason) => Answer::Impossible(reason),
                Answer::GaveUp(reason) => Answer::GaveUp(reason),
            };
            Solved { answer, board }
        })
    }

    fn count(&self) -> Job<Result<(u64, Option<u64>), String>> {
        let refusal = || Job::new(async |_| Err(format!("{} solutions can't be counted; try queens:8", P::INFO.name)));
        P::EXTRAS.count.map_or_else(refusal, |count| count(&self.board))
    }

    fn readings(&self) -> Result<&'static [&'static str], String> {
        let refusal = || {
            format!(
                "programs for {} can't be marked; use a hanoi, queens or slide board",
                P::INFO.name
            )
        };
        P::EXTRAS.marker.map(|marker| marker.readings).ok_or_else(refusal)
    }

    fn judge(&self, text: Rc<String>, reading: Option<&'static str>) -> Job<Judgement<String>> {
        let (board, refusal) = (self.board.clone(), self.readings().err().unwrap_or_default());
        Job::new(async move |fuel| match P::EXTRAS.marker {
            Some(marker) => fuel
                .run((marker.judge)(board, text, reading))
                .await
                .map(|step| step.to_string()),
            None => Judgement::unreadable(refusal),
        })
    }

    fn print(&self, options: &Options, number: Option<usize>) -> Job<Result<[Vec<Page>; 2], String>> {
        let (board, options, search) = (
            self.board.clone(),
            options.clone(),
            solving::<P>(&self.board, Effort::Best, &self.tables),
        );
        Job::new(async move |fuel| {
            if let Some(reason) = P::EXTRAS.unprintable.and_then(|why| why(&board)) {
                return Err(reason);
            }
            let solution: Vec<P::Move> = match fuel.run(search).await {
                Answer::Solved(solution) => solution.moves.collect(),
                Answer::Impossible(reason) | Answer::GaveUp(reason) => {
                    return Err(format!("it has no answer to print: {reason}"));
                }
            };
            fuel.burn(40_000).await;
            Ok([false, true].map(|is_key| {
                let mut sheet = Sheet::new(&options, P::INFO.title, number, is_key);
                P::print(&board, &solution, &mut sheet);
                sheet.finish()
            }))
        })
    }

    fn start(&self) -> Result<Box<dyn Game>, String> {
        Ok(Box::new(Play::<P>::new(self.showable()?.clone(), self.tables.clone())))
    }

    fn teach(&self, lesson: &str, picks: &[usize]) -> Result<Box<dyn Show>, String> {
        let plan = P::EXTRAS.lessons.iter().find(|plan| plan.about.name == lesson);
        let plan = plan.ok_or_else(|| {
            format!(
                "the lesson {lesson} is not about {}; give it a board of its own puzzle",
                P::INFO.name
            )
        })?;
        Ok((plan.start)(self.showable()?, picks))
    }
}
