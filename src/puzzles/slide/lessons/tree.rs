//! How a search is shown: the board in hand, the tree around it, and the frontier.

use super::{
    draw_board,
    engine::{Latest, Node},
    search::Search,
    setup::Strategy,
};
use crate::{
    gfx::{CORAL, Canvas, Color, Font, GOLD, INK, MINT, Point, Rect, SKY},
    kit::lesson::{MOST_TWIGS, Stage, Twig},
    say::{Msg, msg},
    ui::GridView,
};

const DONE: Color = Color::hex(0xa9aec4);

fn draw_tiles(canvas: &mut Canvas, grid: GridView, tiles: &[u8]) {
    for (cell, &tile) in grid.shape.cells().zip(tiles) {
        if tile == 0 {
            canvas.fill(grid.rect(cell).inset(1), INK);
        } else {
            canvas.label(grid.rect(cell), tile.to_string(), Font::Tiny.centered(INK));
        }
    }
}

/// A board too small for its numbers is named as in the frontier's list, by the tile that slid.
fn draw_slide(canvas: &mut Canvas, mut face: Rect, node: Node) {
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
    fn color(&self, index: u32, is_on_path: bool) -> Color {
        match index {
            _ if is_on_path => GOLD,
            _ if self.is_cut(index) => CORAL,
            _ if !self.is_waiting(index) => DONE,
            _ if self.node(index).is_backward => SKY,
            _ => MINT,
        }
    }

    pub fn twigs(&self) -> Vec<Twig> {
        let mut path = self.path();
        path.sort_unstable();
        let twig = |index: u32| {
            let node = self.node(index);
            let parent = (node.parent != index).then(|| (node.parent - self.now.first) as usize);
            let tile = if node.moved == 0 {
                String::new()
            } else {
                format!("{}: ", node.moved)
            };
            Twig {
                parent,
                color: self.color(index, path.binary_search(&index).is_ok()),
                label: tile + &self.score(node),
            }
        };
        (self.now.first..self.now.end).take(MOST_TWIGS).map(twig).collect()
    }

    /// Returns the room that it took, and its label.
    fn draw_small(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        index: u32,
        stage: &Stage,
        is_on_path: bool,
    ) -> (Rect, [Msg; 2]) {
        let node = self.node(index);
        let board = self.board(index);
        let grid = GridView::fit(area, board.shape, 10);
        let is_done = !is_on_path && !self.is_waiting(index);
        let is_over = self.is_cut(index);
        let color = self.color(index, is_on_path);
        let has_numbers = grid.pitch >= if board.tiles.len() > 10 { 10 } else { 7 };
        // The margin keeps the smallest numbers from touching the frame.
        let face = match has_numbers {
            true => grid.area.inset(-i32::from(grid.pitch < 9)),
            false => Rect::around(area.center(), 29, area.h.min(24)),
        };
        canvas.fill(face.inset(-1), if is_on_path { stage.theme.text } else { INK });
        canvas.fill(face, color);
        if has_numbers {
            draw_tiles(canvas, grid, &board.tiles);
        } else {
            draw_slide(canvas, face, node);
        }
        let score = self.score(node);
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
        let mut columns = vec![vec![path[0]]];
        let shown = (area.w / 76).max(2) as usize;
        let parents = &path[..path.len() - usize::from(!matches!(self.now.event, Latest::Expanded { .. }))];
        let first = (parents.len() + 1).saturating_sub(shown);
        if first > 0 {
            columns[0] = vec![path[first]];
        }
        columns.extend(parents[first..].iter().map(|&parent| self.children(parent)));
        let mut parent_at: Option<Point> = None;
        let mut labels = Vec::new();
        for (depth, nodes) in columns.iter().enumerate() {
            let column = area.column(depth, shown, 0);
            let from = parent_at.take();
            let side = (area.h / nodes.len().max(3) as i32 - 5).min(32);
            for (index, &node) in nodes.iter().enumerate() {
                let place = Rect::around(column.row(index, nodes.len(), 0).center().moved(-18, 0), side, side);
                let is_on_path = path.get(first + depth) == Some(&node);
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

    fn draw_frontier(&self, canvas: &mut Canvas, stage: &Stage) {
        let caption = match self.setup.strategy {
            Strategy::BreadthFirst | Strategy::Bidirectional => msg!("slide-queue"),
            strategy if strategy.is_depth_first() => msg!("slide-stack"),
            _ => msg!("slide-frontier"),
        };
        let room = stage.pane(canvas, stage.data, caption);
        // The board just taken stays on top for this one step, lit, so that the class sees it chosen.
        let taken = (self.now.event == Latest::Taken).then_some(self.now.current);
        let next: Vec<u32> = taken.into_iter().chain(self.next_up((room.h / 9) as usize)).collect();
        stage.rows(
            canvas,
            room,
            self.now.waiting as usize + usize::from(taken.is_some()),
            |index| {
                let node @ Node { moved, g, h, .. } = self.node(next[index]);
                let slide = if moved == 0 {
                    msg!("slide-row-start", padding = "   ")
                } else {
                    msg!("slide-row-slide", tile = format!("{moved:<2}"))
                };
                let own = self.score(node);
                let score = if own.starts_with('f') {
                    format!("g={g:<2} h={h:<2} {own}")
                } else {
                    own
                };
                let is_taken = index == 0 && taken.is_some();
                (msg!("slide-frontier-row", slide, score, is_taken), is_taken)
            },
        );
    }

    pub fn draw_all(&self, canvas: &mut Canvas, stage: &Stage) {
        let node = self.current();
        let board = self.board(self.now.current);
        let own = if node.is_backward { SKY } else { MINT };
        draw_board(canvas, stage.board, &board, stage.theme, |index| {
            let share = self.engine().gauge.share(board.tiles[index], index);
            (
                if board.tiles[index] == node.moved { GOLD } else { own },
                (share > 0 && self.setup.strategy.is_informed()).then_some(share),
            )
        });
        let room = stage.pane(canvas, stage.figure, msg!("slide-search-tree"));
        self.draw_tree(canvas, room, stage);
        self.draw_frontier(canvas, stage);
    }
}
