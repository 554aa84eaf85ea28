//! The three searches side by side. In each step, each expands one board.

use super::{
    draw_board,
    search::{Heuristic, Latest, Search, Strategy},
};
use crate::{
    gfx::{CORAL, Canvas, Color, Font, MINT, SKY},
    kit::lesson::{Counter, Lesson, Question, Stage},
    puzzles::slide::model::Board,
    say::{Joint, Msg, msg},
    search::timeline::Algorithm,
};
use std::rc::Rc;

const RUNNERS: [(&str, Strategy, Color); 3] = [
    ("BFS", Strategy::BreadthFirst, CORAL),
    ("A*", Strategy::AStar, MINT),
    ("IDA*", Strategy::Deepening, SKY),
];
const MOST_SAMPLES: usize = 128;
/// The class is asked for the winner only if so many rounds, which fit in a frame, settle it.
const MOST_LOOKED_AHEAD: u64 = 400;
/// When the class is asked about memory.
const ROUND_OF_MEMORY: u64 = 8;

#[derive(Clone)]
pub struct Race {
    /// Shared, so that checkpoints do not copy a runner who has finished.
    searches: [Rc<Search>; 3],
    rounds: u64,
    /// Each runner's boards expanded and held, every `spacing` rounds.
    samples: Vec<[[u32; 2]; 3]>,
    spacing: u64,
}

fn is_running(search: &Search) -> bool {
    !matches!(search.event, Latest::Found | Latest::Exhausted | Latest::OutOfRoom)
}

/// A tie makes no question.
fn only_least(figures: [u32; 3]) -> Option<usize> {
    (0..3).find(|&runner| figures.iter().filter(|&&other| other <= figures[runner]).count() == 1)
}

impl Race {
    pub fn new(board: &Board, heuristic: Heuristic) -> Self {
        let searches = RUNNERS.map(|(_, strategy, _)| Rc::new(Search::new(board, strategy, heuristic)));
        Self {
            searches,
            rounds: 0,
            samples: vec![[[0, 1]; 3]],
            spacing: 1,
        }
    }

    fn figures(&self) -> [[u32; 2]; 3] {
        self.searches
            .each_ref()
            .map(|search| [search.expanded as u32, search.nodes.len() as u32])
    }
}

impl Algorithm for Race {
    fn step(&mut self) -> bool {
        if !self.searches.iter().any(|search| is_running(search)) {
            return false;
        }
        for search in self
            .searches
            .iter_mut()
            .filter(|search| is_running(search))
            .map(Rc::make_mut)
        {
            while search.step() && !matches!(search.event, Latest::Expanded { .. }) {}
        }
        self.rounds += 1;
        if self.rounds.is_multiple_of(self.spacing) {
            self.samples.push(self.figures());
        }
        if self.samples.len() > MOST_SAMPLES {
            self.samples = self.samples.iter().copied().step_by(2).collect();
            self.spacing *= 2;
        }
        true
    }

    fn cost(&self) -> usize {
        6 * self.searches[0].cost()
    }
}

impl Lesson for Race {
    fn code(&self) -> String {
        include_str!("../../../../assets/lessons/race.txt").into()
    }

    fn line(&self) -> &'static str {
        match self.rounds {
            _ if !self.searches.iter().any(|search| is_running(search)) => "end",
            0 => "start",
            _ => "round",
        }
    }

    fn sentence(&self) -> Msg {
        let state = |(search, (name, ..)): (&Rc<Search>, (&str, Strategy, Color))| match search.event {
            Latest::Found => {
                msg!(
                    "slide-race-found",
                    moves = search.node().g,
                    expanded = search.expanded,
                    name
                )
            }
            Latest::OutOfRoom => msg!("slide-race-limit", name),
            Latest::Exhausted => msg!("slide-race-exhausted", name),
            _ => msg!("slide-race-holds", boards = search.nodes.len(), name),
        };
        msg!(
            "slide-race-round",
            round = self.rounds,
            states = Msg::joined(Joint::Semicolon, self.searches.iter().zip(RUNNERS).map(state))
        )
    }

    fn counters(&self) -> Vec<Counter> {
        RUNNERS
            .iter()
            .zip(&self.searches)
            .map(|((name, ..), search)| Counter::new(Msg::verbatim(name), search.expanded))
            .collect()
    }

    fn question(&self) -> Option<Question> {
        let mut next = matches!(self.rounds, 0 | ROUND_OF_MEMORY).then(|| self.clone())?;
        let (prompt, answer) = if self.rounds == 0 {
            let has_won = |race: &Self| race.searches.each_ref().map(|search| search.event == Latest::Found);
            while !has_won(&next).contains(&true) && next.rounds < MOST_LOOKED_AHEAD && next.step() {}
            (
                msg!("slide-race-who-wins"),
                only_least(has_won(&next).map(|has_won| u32::from(!has_won))),
            )
        } else {
            next.step().then_some(())?;
            (
                msg!("slide-race-who-holds"),
                only_least(next.figures().map(|[_, held]| held)),
            )
        };
        Some(Question {
            prompt,
            choices: RUNNERS.map(|(name, ..)| Msg::verbatim(name)).into(),
            answer: answer?,
            reason: (self.rounds == 0).then(|| msg!("slide-race-winning-round", round = next.rounds)),
            ..Question::default()
        })
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        for (index, (search, (name, _, color))) in self.searches.iter().zip(RUNNERS).enumerate() {
            let width = (stage.board.w - 4) / 3;
            let mut lane = stage.board.column(index, 3, 2).middle(width, width + 16);
            canvas.label(lane.cut_top(16, 0), name, Font::Strong.centered(stage.theme.ink(color)));
            let board = search.start.with_tiles(&search.node().tiles);
            draw_board(canvas, lane, &board, stage.theme, |_| (color, None));
        }
        let samples = [&self.samples[..], &[self.figures()]].concat();
        for (figure, caption) in [msg!("counter-expanded"), msg!("counter-held")].into_iter().enumerate() {
            let highest = samples
                .iter()
                .flatten()
                .map(|pair| pair[figure])
                .max()
                .unwrap_or(0)
                .max(10);
            let mut room = stage.pane(canvas, stage.figure.column(figure, 2, 4), caption);
            canvas.label(
                room.cut_top(10, 3),
                msg!("slide-race-scale", highest),
                Font::Small.left(stage.theme.dim),
            );
            let line = |runner: usize| {
                samples
                    .iter()
                    .map(|all| (all[runner][figure] as f32).max(1.0).log(highest as f32))
                    .collect()
            };
            stage.plot(
                canvas,
                room,
                samples.len().max(20),
                &[0, 1, 2].map(|runner| {
                    (
                        RUNNERS[runner].2.darker(12 * i32::from(stage.theme.is_light)),
                        line(runner),
                    )
                }),
            );
        }
        let room = stage.pane(canvas, stage.data, msg!("slide-race-boards"));
        stage.rows(canvas, room, 4, |row| {
            let Some(runner) = row.checked_sub(1) else {
                return (msg!("slide-race-heading", indent = " ".repeat(6)), false);
            };
            let [expanded, held] = self.figures()[runner].map(Msg::number);
            (
                Msg::verbatim(format!("{:<5}{expanded:>9}{held:>9}", RUNNERS[runner].0)),
                self.searches[runner].event == Latest::Found,
            )
        });
    }
}
