//! How a search is shown: the board in hand, the tree around it, and the frontier.

use super::{
    draw_board,
    search::{Latest, MOST_EXPANDED, MOST_HELD, Reached, Search, Strategy},
};
use crate::{
    gfx::{CORAL, Canvas, Color, Font, GOLD, INK, MINT, Point, Rect},
    kit::lesson::{Counter, Lesson, Question, Stage},
    puzzles::slide::view,
    say::{Msg, msg},
    ui::GridView,
};

const DONE: Color = Color::hex(0xa9aec4);

fn draw_tiles(canvas: &mut Canvas, grid: GridView, node: &Reached) {
    for (cell, &tile) in grid.shape.cells().zip(node.tiles.iter()) {
        if tile == 0 {
            canvas.fill(grid.rect(cell).inset(1), INK);
        } else {
            canvas.label(grid.rect(cell), tile.to_string(), Font::Tiny.centered(INK));
        }
    }
}

/// A board too small for its numbers is named as in the frontier's list, by the tile that slid.
fn draw_slide(canvas: &mut Canvas, mut face: Rect, node: &Reached) {
    if node.moved != 0 && face.h >= 19 {
        canvas.label(
            face.cut_top(face.h / 2 - 1, 0),
            msg!("slide-node-slide"),
            Font::Tiny.centered(INK).or_dots(),
        );
    }
    let (text, font) = if node.moved == 0 {
        (msg!("slide-node-start"), Font::Tiny)
    } else {
        (Msg::number(node.moved), Font::Bold)
    };
    canvas.label(face, &text, font.centered(INK).or_dots());
}

impl Search {
    fn score(&self, node: &Reached) -> String {
        match self.strategy {
            Strategy::BreadthFirst => format!("g = {}", node.g),
            _ => format!("f = g + h = {} + {} = {}", node.g, node.h, node.g + node.h),
        }
    }

    /// The part of h that no tile's corner shows.
    fn conflict_note(&self) -> Msg {
        let node = self.node();
        let corners: i32 = node
            .tiles
            .iter()
            .enumerate()
            .map(|(index, &tile)| self.share(tile, index))
            .sum();
        match node.h - corners {
            ..=0 => Msg::EMPTY,
            extra => msg!("slide-conflict-note", extra, corners),
        }
    }

    /// Returns the room that it took, and its label.
    fn draw_small(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        node: &Reached,
        stage: &Stage,
        is_on_path: bool,
    ) -> (Rect, [Msg; 2]) {
        let grid = GridView::fit(area, self.start.shape, 10);
        let is_done = !is_on_path && !self.is_waiting(node);
        // Not before the search has tested it, or the tree would answer the class's question.
        let is_tested = is_done || is_on_path && self.event == Latest::Cut;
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
            (true, _) => msg!("slide-node-cut"),
            (_, true) => msg!("slide-node-done"),
            _ => Msg::EMPTY,
        };
        (face, [Msg::verbatim(score), note])
    }

    /// The last few boards of the path, each column with the alternatives that its parent had.
    fn draw_tree(&self, canvas: &mut Canvas, area: Rect, stage: &Stage) {
        let path = self.path();
        let mut columns = vec![vec![path[0].clone()]];
        let shown = (area.w / 76).max(2) as usize;
        let parents = &path[..path.len() - usize::from(!matches!(self.event, Latest::Expanded { .. }))];
        let first = (parents.len() + 1).saturating_sub(shown);
        if first > 0 {
            columns[0] = vec![path[first].clone()];
        }
        columns.extend(parents[first..].iter().map(|parent| self.children(parent)));
        let mut parent_at: Option<Point> = None;
        let mut labels = Vec::new();
        for (depth, nodes) in columns.iter().enumerate() {
            let column = area.column(depth, shown, 0);
            let from = parent_at.take();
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
            for (row, line) in (0..).zip(label.iter().filter(|line| !line.is_empty())) {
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
            Latest::Started => "start",
            Latest::Taken => "take",
            Latest::Expanded { .. } | Latest::OutOfRoom => "expand",
            Latest::Cut => "cut",
            Latest::Raised => "raise",
            Latest::Found => "found",
            Latest::Exhausted => "none",
        }
    }

    fn sentence(&self) -> Msg {
        let node = self.node();
        let is_deepening = self.strategy == Strategy::Deepening;
        let score = self.score(node);
        let moves = msg!("moves", count = node.g);
        let note = self.conflict_note();
        match (self.event, self.strategy) {
            (Latest::Started, Strategy::BreadthFirst) => {
                msg!("slide-bfs-start")
            }
            (Latest::Started, _) => {
                msg!("slide-search-start", h = node.h, note)
            }
            (Latest::Taken, Strategy::BreadthFirst) => {
                msg!("slide-bfs-taken", moves)
            }
            (Latest::Taken, Strategy::AStar) => {
                msg!("slide-astar-taken", score, note)
            }
            (Latest::Taken, Strategy::Deepening) => {
                msg!("slide-idastar-taken", bound = self.bound, score, note)
            }
            (Latest::Expanded { added }, _) if is_deepening => {
                msg!("slide-idastar-expanded", added)
            }
            (Latest::Expanded { added }, _) => {
                msg!("slide-search-expanded", boards = added)
            }
            (Latest::Cut, _) => {
                msg!("slide-idastar-cut", f = node.g + node.h, bound = self.bound)
            }
            (Latest::Raised, _) => {
                msg!("slide-idastar-raised", bound = self.bound)
            }
            (Latest::Found, _) => {
                msg!("slide-search-found", boards = self.expanded, moves)
            }
            (Latest::Exhausted, _) => {
                msg!("slide-search-exhausted")
            }
            (Latest::OutOfRoom, _) if !self.start.is_solvable() => {
                msg!("slide-search-limit-unsolvable")
            }
            (Latest::OutOfRoom, _) if is_deepening => {
                msg!("slide-search-limit-time", most = MOST_EXPANDED)
            }
            (Latest::OutOfRoom, _) => {
                msg!("slide-search-limit-memory", most = MOST_HELD)
            }
        }
    }

    fn counters(&self) -> Vec<Counter> {
        let last = match self.strategy {
            Strategy::Deepening => Counter::new(msg!("counter-bound"), self.bound),
            _ => Counter::new(msg!("counter-frontier"), self.waiting()),
        };
        vec![
            Counter::new(msg!("counter-expanded"), self.expanded),
            Counter::new(msg!("counter-held"), self.nodes.len()),
            last,
        ]
    }

    /// Before the first step, a click slides a tile.
    fn click(&self, stage: &Stage, at: Point) -> Option<(Self, String)> {
        let cell = view::layout(&self.start, stage.board)
            .cell_at(at)
            .filter(|_| self.event == Latest::Started)?;
        let board = self.start.play(self.start.tiles[self.start.shape.index(cell)]).ok()?;
        Some((Self::new(&board, self.strategy, self.heuristic), board.to_string()))
    }

    fn question(&self) -> Option<Question> {
        let node = self.node();
        if self.event != Latest::Taken || node.h == 0 {
            return None;
        } else if self.strategy == Strategy::Deepening {
            let prompt = msg!("slide-idastar-question", g = node.g, h = node.h, bound = self.bound);
            return Question::yes_or_no(prompt, node.g + node.h <= self.bound);
        }
        let prompt = msg!("slide-search-question");
        Some(Question {
            prompt,
            choices: (0..=4).map(Msg::number).collect(),
            answer: self.new_children().len(),
            ..Question::default()
        })
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let node = self.node();
        let is_blind = self.strategy == Strategy::BreadthFirst;
        let board = self.start.with_tiles(&node.tiles);
        draw_board(canvas, stage.board, &board, stage.theme, |index| {
            let share = self.share(board.tiles[index], index);
            (
                if board.tiles[index] == node.moved { GOLD } else { MINT },
                (share > 0 && !is_blind).then_some(share),
            )
        });
        let room = stage.pane(canvas, stage.figure, msg!("slide-search-tree"));
        self.draw_tree(canvas, room, stage);
        let room = stage.pane(
            canvas,
            stage.data,
            [msg!("slide-queue"), msg!("slide-frontier"), msg!("slide-stack")][self.strategy as usize].clone(),
        );
        // The board just taken stays on top for this one step, lit, so that the class sees it chosen.
        let taken = (self.event == Latest::Taken).then_some(node);
        let next: Vec<&Reached> = taken.into_iter().chain(self.next_up((room.h / 11) as usize)).collect();
        stage.rows(canvas, room, self.waiting() + usize::from(taken.is_some()), |index| {
            let Reached { moved, g, h, .. } = next[index];
            let slide = if *moved == 0 {
                msg!("slide-row-start", padding = "   ")
            } else {
                msg!("slide-row-slide", tile = format!("{moved:<2}"))
            };
            let score = if is_blind {
                format!("g={g}")
            } else {
                format!("g={g:<2} h={h:<2} f={}", g + h)
            };
            let is_taken = index == 0 && taken.is_some();
            (msg!("slide-frontier-row", slide, score, is_taken), is_taken)
        });
    }
}
