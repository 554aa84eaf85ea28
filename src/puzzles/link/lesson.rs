//! The search for a line, trying the very candidates that the rules do, in their order.

use super::{Link, pairs::pairs, rules::Board, view};
use crate::{
    base::{
        grid::{Cell, SIDES, Span},
        phrase::{counted, grouped, joined},
        random::Random,
    },
    gfx::{CORAL, Canvas, GOLD, MINT, Point, RED, Rect, SKY},
    puzzle::{
        Look,
        lesson::{About, Lesson, Plan, Question, Stage, show},
    },
    search::timeline::Algorithm,
    ui::GridView,
};

pub const PLAN: Plan<Link> = Plan {
    about: About {
        name: "link-path",
        title: "Finding the line",
        summary: "How Link Up looks for a line with no, one or two corners",
        example: "link:7x4:A.B..CD/.E.F.A./C..B.E./.F.D...",
        choices: &[],
    },
    start: |board, _| show(LinkPath::new(board.clone())),
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Started,
    Chosen,
    Trying,
    Blocked(Cell),
    Joined,
    Apart,
    Finished,
}

#[derive(Clone)]
pub struct LinkPath {
    pub board: Board,
    pub event: Event,
    pub pair: Option<Span>,
    lines: Vec<Vec<Cell>>,
    index: usize,
    /// The first tile of a pair that the teacher is picking.
    picked: Option<Cell>,
    tried: u64,
    cleared: u64,
    random: Random,
}

impl LinkPath {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            event: Event::Started,
            pair: None,
            lines: Vec::new(),
            index: 0,
            picked: None,
            tried: 0,
            cleared: 0,
            random: Random::new(1),
        }
    }

    fn ask_about(&mut self, pair: Span) -> Event {
        (self.pair, self.lines, self.index, self.picked) = (Some(pair), self.board.candidate_lines(pair), 0, None);
        Event::Chosen
    }

    /// Every other pair is sure to join, so that the board does get cleared.
    fn choose(&mut self) -> Event {
        let joinable = pairs(&self.board);
        if joinable.is_empty() {
            self.pair = None;
            return Event::Finished;
        }
        let tiles: Vec<Cell> = self.board.occupied().collect();
        let one = *self.random.pick(&tiles);
        let alike: Vec<Cell> = tiles
            .into_iter()
            .filter(|&other| other != one && self.board.tile(other) == self.board.tile(one))
            .collect();
        let is_free = self.event != Event::Apart && !alike.is_empty();
        let pair = if is_free {
            Span::new(one, *self.random.pick(&alike))
        } else {
            *self.random.pick(&joinable)
        };
        self.ask_about(pair)
    }

    fn present_line(&self) -> Option<&[Cell]> {
        matches!(self.event, Event::Trying | Event::Blocked(_) | Event::Joined)
            .then(|| self.lines[self.index].as_slice())
    }

    fn kind(line: &[Cell]) -> &'static str {
        ["straight", "one corner", "two corners"][line.len() - 2]
    }
}

impl Algorithm for LinkPath {
    fn step(&mut self) -> bool {
        self.event = match (self.event, self.pair) {
            (Event::Finished, _) => return false,
            (Event::Chosen, _) => Event::Trying,
            (Event::Trying, _) => {
                self.tried += 1;
                self.board
                    .blocker(&self.lines[self.index])
                    .map_or(Event::Joined, Event::Blocked)
            }
            (Event::Blocked(_), _) if self.index + 1 == self.lines.len() => Event::Apart,
            (Event::Blocked(_), _) => {
                self.index += 1;
                Event::Trying
            }
            (Event::Joined, Some(pair)) => {
                (self.board, self.cleared) = (self.board.without(pair), self.cleared + 1);
                self.choose()
            }
            _ => self.choose(),
        };
        true
    }

    fn cost(&self) -> usize {
        2 * self.board.shape.area()
    }
}

impl Lesson for LinkPath {
    fn code(&self) -> String {
        include_str!("../../../assets/lessons/link-path.txt").into()
    }

    fn line(&self) -> &'static str {
        match (self.event, self.present_line()) {
            (Event::Joined, _) => "joined",
            (Event::Apart, _) => "apart",
            (Event::Finished, _) => "end",
            (_, Some(line)) => ["straight", "one", "two"][line.len() - 2],
            _ => "pair",
        }
    }

    fn sentence(&self) -> String {
        let corners = |line: &[Cell]| joined(&line[1..line.len() - 1], " and ");
        match (self.event, self.pair, self.present_line()) {
            (Event::Started, ..) if self.picked.is_some() => "Now click a tile like it.".into(),
            (Event::Chosen, Some(pair), _) => format!(
                "Can {} and {} be joined? The search has {} to try.",
                pair.from,
                pair.to,
                counted(self.lines.len(), "line")
            ),
            // These two follow the answer to the class's question, which may be another line.
            (Event::Trying, _, Some([_, _])) => "To find out, the search first tries going straight.".into(),
            (Event::Trying, _, Some(line)) if self.index == 0 => {
                format!(
                    "To find out, the search first tries {}, at {}.",
                    Self::kind(line),
                    corners(line)
                )
            }
            (Event::Trying, _, Some(line)) => format!("Try {}, at {}.", Self::kind(line), corners(line)),
            (Event::Blocked(cell), ..) => format!("The tile at {cell} is in the way."),
            (Event::Joined, _, Some(line)) => {
                format!("Every cell on it is empty ({}), so the pair clears.", Self::kind(line))
            }
            (Event::Apart, ..) => "Every line is blocked, so these two stay for now.".into(),
            (Event::Finished, ..) if self.board.is_solved() => {
                format!("The board is clear, after trying {}.", counted(self.tried, "line"))
            }
            (Event::Finished, ..) => "No pair can be joined: the board is stuck.".into(),
            _ => "Step to test a pair, or click two like tiles yourself. Cells are row,column from 0.".into(),
        }
    }

    fn counters(&self) -> Vec<(&'static str, String)> {
        vec![("Lines tried", grouped(self.tried)), ("Pairs", grouped(self.cleared))]
    }

    fn question(&self) -> Option<Question> {
        let line = self.board.line(self.pair.filter(|_| self.event == Event::Chosen)?);
        let choices = ["Straight", "1 corner", "2 corners", "No line"]
            .map(String::from)
            .into();
        Some(Question {
            prompt: "What is the simplest line that joins the two marked tiles?".into(),
            choices,
            answer: line.map_or(3, |line| line.len() - 2),
            ..Question::default()
        })
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let area = GridView::inside_numbers(stage.whole_left());
        let grid = view::layout(&self.board, area);
        grid.draw_numbers(canvas, 9, stage.theme);
        view::draw_well(canvas, grid, area, &Look::plain(stage.theme));
        for (end, color) in self.pair.iter().flat_map(|pair| [(pair.from, SKY), (pair.to, MINT)]) {
            for cell in SIDES.into_iter().flat_map(|step| self.board.ray(end, step)) {
                let shift = if color == SKY { -2 } else { 2 };
                canvas.fill(
                    Rect::around(view::line_point(grid, cell).moved(shift, shift), 4, 4),
                    stage.theme.ink(color),
                );
            }
        }
        for cell in self.board.occupied() {
            view::draw_tile(canvas, grid.rect(cell), self.board.tile(cell).unwrap_or(b'A'), 0);
            if self.pair.is_some_and(|pair| cell != pair.from && cell != pair.to) {
                canvas.tint(grid.rect(cell), stage.theme.well, 35);
            }
        }
        if let Some(line) = self.present_line() {
            view::draw_line(
                canvas,
                grid,
                line,
                if self.event == Event::Joined {
                    MINT
                } else if self.event == Event::Trying {
                    GOLD
                } else {
                    CORAL
                },
            );
        }
        if let Event::Blocked(cell) = self.event {
            canvas.disc(grid.center(cell), 8, RED);
            canvas.icon(grid.center(cell), "wrong", crate::gfx::WHITE);
        }
        for cell in self
            .pair
            .iter()
            .flat_map(|pair| [pair.from, pair.to])
            .chain(self.picked)
        {
            view::draw_selection(canvas, grid.rect(cell));
        }
        let room = stage.pane(canvas, stage.data, "Lines to try; dots are the rays");
        let lines = if self.pair.is_some() {
            &self.lines[self.index..]
        } else {
            &[]
        };
        stage.rows(canvas, room, lines.len(), |index| {
            (
                joined(&lines[index], " > "),
                index == 0 && self.present_line().is_some(),
            )
        });
    }

    fn click(&self, stage: &Stage, at: Point) -> Option<(Self, String)> {
        let cell = view::layout(&self.board, GridView::inside_numbers(stage.whole_left()))
            .cell_at(at)
            .filter(|&cell| self.board.tile(cell).is_some())?;
        let mut next = Self::new(self.board.clone());
        match self
            .picked
            .filter(|&first| first != cell && self.board.tile(first) == self.board.tile(cell))
        {
            Some(first) => next.event = next.ask_about(Span::new(first, cell)),
            None => next.picked = Some(cell),
        }
        Some((next, self.board.to_string()))
    }
}
