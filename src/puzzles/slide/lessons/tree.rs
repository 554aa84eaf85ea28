//! How a search is shown: the board in hand, the tree around it, and the frontier.

use super::{
    draw_board,
    search::{Event, MOST_EXPANDED, MOST_HELD, Node, Search, Strategy},
};
use crate::{
    base::phrase::{counted, grouped},
    gfx::{CORAL, Canvas, Color, Font, GOLD, INK, MINT, Point, Rect},
    puzzle::lesson::{Lesson, Question, Stage},
    puzzles::slide::{rules::Board, view},
    ui::GridView,
};

const DONE: Color = Color::hex(0xa9aec4);

fn draw_tiles(canvas: &mut Canvas, grid: GridView, node: &Node) {
    for (cell, &tile) in grid.shape.cells().zip(node.tiles.iter()) {
        if tile == 0 {
            canvas.fill(grid.rect(cell).inset(1), INK);
        } else {
            canvas.label(grid.rect(cell), &tile.to_string(), Font::Tiny.centered(INK));
        }
    }
}

/// A board too small for its numbers is named as in the frontier's list, by the tile that slid.
fn draw_slide(canvas: &mut Canvas, mut face: Rect, node: &Node) {
    if node.moved != 0 && face.h >= 19 {
        canvas.label(face.cut_top(face.h / 2 - 1, 0), "slide", Font::Tiny.centered(INK));
    }
    let (text, font) = if node.moved == 0 {
        ("start".into(), Font::Tiny)
    } else {
        (node.moved.to_string(), Font::Bold)
    };
    canvas.label(face, &text, font.centered(INK));
}

impl Search {
    fn score(&self, node: &Node) -> String {
        match self.strategy {
            Strategy::BreadthFirst => format!("g = {}", node.g),
            _ => format!("f = g + h = {} + {} = {}", node.g, node.h, node.g + node.h),
        }
    }

    /// The part of h that no tile's corner shows.
    fn conflict_note(&self) -> String {
        let node = self.node();
        let corners: i32 = node
            .tiles
            .iter()
            .enumerate()
            .map(|(index, &tile)| self.share(tile, index))
            .sum();
        match node.h - corners {
            ..=0 => String::new(),
            extra => format!(" Conflicts add {extra} to the corners' {corners}."),
        }
    }

    /// Returns the room that it took, and its label.
    fn draw_small(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        node: &Node,
        stage: &Stage,
        is_on_path: bool,
    ) -> (Rect, String) {
        let grid = GridView::fit(area, self.start.shape, 10);
        let is_done = !is_on_path && !self.is_waiting(node);
        // Not before the search has tested it, or the tree would answer the class's question.
        let is_tested = is_done || is_on_path && self.event == Event::Cut;
        let is_over = is_tested && self.strategy == Strategy::Deepening && node.g + node.h > self.bound;
        let color = if is_on_path {
            GOLD
        } else if is_over {
            CORAL
        } else if is_done {
            DONE
        } else {
            MINT
        };
        let has_numbers = grid.pitch >= if node.tiles.len() > 10 { 10 } else { 7 };
        // The margin keeps the smallest numbers from touching the frame.
        let face = match has_numbers {
            true => grid.area.inset(-i32::from(grid.pitch < 9)),
            false => Rect::around(area.center(), 29, area.h.min(24)),
        };
        canvas.fill(face.inset(-1), if is_on_path { stage.theme.text } else { INK });
        canvas.fill(face, color);
        if has_numbers {
            draw_tiles(canvas, grid, node);
        } else {
            draw_slide(canvas, face, node);
        }
        let score = match self.strategy {
            Strategy::BreadthFirst => format!("g={}", node.g),
            _ => format!("f={}", node.g + node.h),
        };
        let note = match (is_over, is_done) {
            (true, _) => "\ncut",
            (_, true) => "\ndone",
            _ => "",
        };
        (face, score + note)
    }

    /// The last few boards of the path, each column with the alternatives that its parent had.
    fn draw_tree(&self, canvas: &mut Canvas, area: Rect, stage: &Stage) {
        let path = self.path();
        let mut columns = vec![vec![path[0].clone()]];
        let shown = (area.w / 76).max(2) as usize;
        let parents = &path[..path.len() - usize::from(!matches!(self.event, Event::Expanded { .. }))];
        let first = (parents.len() + 1).saturating_sub(shown);
        if first > 0 {
            columns[0] = vec![path[first].clone()];
        }
        columns.extend(parents[first..].iter().map(|parent| self.children(parent)));
        let (mut parent_at, mut labels): (Option<Point>, _) = (None, Vec::new());
        for (depth, nodes) in columns.iter().enumerate() {
            let (column, from) = (area.column(depth, shown, 0), parent_at.take());
            let side = (area.h / nodes.len().max(3) as i32 - 5).min(32);
            for (index, node) in nodes.iter().enumerate() {
                let place = Rect::around(column.row(index, nodes.len(), 0).center().moved(-18, 0), side, side);
                let is_on_path = path.get(first + depth).is_some_and(|step| step.tiles == node.tiles);
                let (face, label) = self.draw_small(canvas, place, node, stage, is_on_path);
                labels.push((Point::new(face.right() + 2, face.y), label));
                // Lines run under the label's first row, and fan out only past it.
                let y = (face.y + 11).max(face.center().y);
                if let Some(from) = from {
                    let color = if is_on_path {
                        stage.theme.text
                    } else {
                        stage.theme.edge.mix(stage.theme.dim, 45)
                    };
                    let fork = Point::new(column.x - 14, from.y);
                    canvas.line(from, fork, 1, stage.theme.text);
                    canvas.line(fork, Point::new(face.x - 2, y), 1, color);
                }
                parent_at = parent_at.or(is_on_path.then(|| Point::new(face.right(), y)));
            }
        }
        // Last, so that no line runs through them.
        for (at, label) in labels {
            for (row, line) in (0..).zip(label.lines()) {
                let place = Rect::new(at.x, at.y + 11 * row, canvas.width_of(line, Font::Small) + 2, 10);
                canvas.fill(place, stage.theme.panel);
                canvas.label(place, line, Font::Small.centered(stage.theme.dim));
            }
        }
    }
}

impl Lesson for Search {
    fn code(&self) -> String {
        match self.strategy {
            Strategy::BreadthFirst => include_str!("../../../../assets/lessons/bfs.txt"),
            Strategy::AStar => include_str!("../../../../assets/lessons/astar.txt"),
            Strategy::Deepening => include_str!("../../../../assets/lessons/idastar.txt"),
        }
        .into()
    }

    fn line(&self) -> &'static str {
        match self.event {
            Event::Started => "start",
            Event::Taken => "take",
            Event::Expanded { .. } | Event::OutOfRoom => "expand",
            Event::Cut => "cut",
            Event::Raised => "raise",
            Event::Found => "found",
            Event::Exhausted => "none",
        }
    }

    fn sentence(&self) -> String {
        let (node, is_deepening) = (self.node(), self.strategy == Strategy::Deepening);
        let (score, moves, note) = (self.score(node), counted(node.g, "move"), self.conflict_note());
        match (self.event, self.strategy) {
            (Event::Started, Strategy::BreadthFirst) => {
                "The queue holds only the start. g counts the moves made so far.".into()
            }
            (Event::Started, _) => {
                format!(
                    "g counts the moves so far, and h = {} is the least that can remain.{note}",
                    node.h
                )
            }
            (Event::Taken, Strategy::BreadthFirst) => {
                format!("Take the oldest board from the queue: it is {moves} from the start.")
            }
            (Event::Taken, Strategy::AStar) => format!("Take the board with the lowest score: {score}.{note}"),
            (Event::Taken, Strategy::Deepening) => {
                format!(
                    "Take the newest board: {score}, against a bound of {}.{note}",
                    self.bound
                )
            }
            (Event::Expanded { added }, _) if is_deepening => {
                format!(
                    "This board is within the bound, so go deeper: {} to try.",
                    counted(added, "slide")
                )
            }
            (Event::Expanded { added }, _) => {
                format!(
                    "This board is not the goal, so expand it: its slides give {}.",
                    counted(added, "new board")
                )
            }
            (Event::Cut, _) => {
                format!(
                    "f = {} is over the bound of {}, so turn back here.",
                    node.g + node.h,
                    self.bound
                )
            }
            (Event::Raised, _) => {
                format!(
                    "No way home fits the old bound. Raise it to {} and start again.",
                    self.bound
                )
            }
            (Event::Found, _) => format!(
                "The goal, in {moves}: the fewest possible, after expanding {}.",
                counted(self.expanded, "board")
            ),
            (Event::Exhausted, _) => {
                "No board is left waiting: every reachable one was tried, and none is the goal.".into()
            }
            (Event::OutOfRoom, _) if !self.start.is_solvable() => {
                "Stopped at the limit. This board has no solution, which the parity lesson shows with no search at all."
                    .into()
            }
            (Event::OutOfRoom, _) if is_deepening => {
                format!(
                    "Stopped at the limit of {} expansions: too slow for this board.",
                    grouped(MOST_EXPANDED)
                )
            }
            (Event::OutOfRoom, _) => format!(
                "Stopped at the limit of {} boards held: memory is this search's weakness.",
                grouped(MOST_HELD as u64)
            ),
        }
    }

    fn counters(&self) -> Vec<(&'static str, String)> {
        let last = match self.strategy {
            Strategy::Deepening => ("Bound", self.bound.to_string()),
            _ => ("Frontier", grouped(self.waiting() as u64)),
        };
        vec![
            ("Expanded", grouped(self.expanded)),
            ("Held", grouped(self.nodes.len() as u64)),
            last,
        ]
    }

    /// Before the first step, a click slides a tile.
    fn click(&self, stage: &Stage, at: Point) -> Option<(Self, String)> {
        let cell = view::layout(&self.start, stage.board)
            .cell_at(at)
            .filter(|_| self.event == Event::Started)?;
        let board = self.start.play(self.start.tiles[self.start.shape.index(cell)]).ok()?;
        Some((Self::new(&board, self.strategy, self.heuristic), board.to_string()))
    }

    fn question(&self) -> Option<Question> {
        let node = self.node();
        if self.event != Event::Taken || node.h == 0 {
            return None;
        } else if self.strategy == Strategy::Deepening {
            let prompt = format!(
                "g = {}, h = {}, and the bound is {}. Do we go deeper?",
                node.g, node.h, self.bound
            );
            return Question::yes_or_no(prompt, node.g + node.h <= self.bound);
        }
        let prompt = "How many new boards will this board's slides add?".into();
        Some(Question {
            prompt,
            choices: (0..=4).map(|count| count.to_string()).collect(),
            answer: self.new_children().len(),
            ..Question::default()
        })
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let (node, is_blind) = (self.node(), self.strategy == Strategy::BreadthFirst);
        let board = Board {
            tiles: node.tiles.to_vec(),
            ..*self.start
        };
        draw_board(canvas, stage.board, &board, stage.theme, |index| {
            let share = self.share(board.tiles[index], index);
            (
                if board.tiles[index] == node.moved { GOLD } else { MINT },
                (share > 0 && !is_blind).then_some(share),
            )
        });
        let room = stage.pane(canvas, stage.figure, "Search tree; gold is the path here");
        self.draw_tree(canvas, room, stage);
        let room = stage.pane(
            canvas,
            stage.data,
            ["Queue, oldest first", "Frontier, lowest f first", "Stack, newest first"][self.strategy as usize],
        );
        // The board just taken stays on top for this one step, lit, so that the class sees it chosen.
        let taken = (self.event == Event::Taken).then_some(node);
        let next: Vec<&Node> = taken.into_iter().chain(self.next_up((room.h / 11) as usize)).collect();
        stage.rows(canvas, room, self.waiting() + usize::from(taken.is_some()), |index| {
            let Node { moved, g, h, .. } = next[index];
            let slide = if *moved == 0 {
                "start   ".into()
            } else {
                format!("slide {moved:<2}")
            };
            let score = if is_blind {
                format!("g={g}")
            } else {
                format!("g={g:<2} h={h:<2} f={}", g + h)
            };
            let is_taken = index == 0 && taken.is_some();
            (
                format!("{slide}  {score}{}", if is_taken { "  taken" } else { "" }),
                is_taken,
            )
        });
    }
}
