//! Slides at random and counts the inversions: their parity never changes. A swap flips it.

use super::draw_board;
use crate::{
    base::{order, phrase::counted, random::Random},
    gfx::{CORAL, Canvas, Font, GOLD, INK, MINT, Point, Rect, hop},
    puzzle::lesson::{Lesson, Question, Stage},
    puzzles::slide::{rules::Board, view},
    search::timeline::Algorithm,
};

const SLIDES: usize = 40;

#[derive(Clone)]
pub struct Parity {
    board: Board,
    /// The tile that moved, and the inversions before it did.
    last: Option<(u8, usize)>,
    slides: usize,
    /// The first tile of the teacher's swap, and the two once it is made.
    chosen: Vec<u8>,
    random: Random,
}

impl Parity {
    pub fn new(board: Board) -> Self {
        Self {
            board,
            last: None,
            slides: 0,
            chosen: Vec::new(),
            random: Random::new(3),
        }
    }

    fn total(&self) -> usize {
        self.board.inversions().count() + self.board.gap_rows().unwrap_or(0)
    }

    fn verdict(&self) -> &'static str {
        if self.board.is_solvable() {
            "even, so it can be solved"
        } else {
            "odd, so it can't be solved"
        }
    }

    /// The tile that slides next, and whether that changes the number of inversions.
    fn next_slide(&self) -> Option<(u8, bool)> {
        let mut next = self.clone();
        let (tile, before) = next.step().then_some(next.last)??;
        Some((tile, next.board.inversions().count() != before))
    }

    fn draw_arcs(&self, canvas: &mut Canvas, mut area: Rect, lit: Option<u8>, stage: &Stage) {
        let (row, count) = (area.cut_bottom(14, 0), self.board.tiles.len());
        let is_lit = |index: usize| lit == Some(self.board.tiles[index]);
        let mut arcs: Vec<(usize, usize)> = self.board.inversions().take(400).collect();
        order::sort_by_key(&mut arcs, |&(early, late)| is_lit(early) || is_lit(late));
        for (early, late) in arcs {
            let (from, to) = (
                row.column(early, count, 1).center().x,
                row.column(late, count, 1).center().x,
            );
            let height = area.h as f32 * ((late - early) as f32 / count as f32).sqrt();
            let point = |part: i32| {
                Point::new(
                    from + (to - from) * part / 16,
                    row.y - (height * hop(part as f32 / 16.0)) as i32,
                )
            };
            let (width, color) = if is_lit(early) || is_lit(late) {
                (2, GOLD)
            } else {
                (1, CORAL)
            };
            (0..16).for_each(|part| canvas.line(point(part), point(part + 1), width, stage.theme.ink(color)));
        }
        for (index, tile) in self.board.tiles.iter().enumerate().filter(|(_, tile)| **tile != 0) {
            let cell = row.column(index, count, 1);
            canvas.round(cell, 2, if is_lit(index) { GOLD } else { MINT });
            if cell.w >= 12 {
                canvas.label(cell, &tile.to_string(), Font::Bold.centered(INK));
            }
        }
    }
}

impl Algorithm for Parity {
    fn step(&mut self) -> bool {
        if self.slides == SLIDES {
            return false;
        }
        let beside = self
            .board
            .shape
            .neighbours(self.board.position(0))
            .map(|index| self.board.tiles[index]);
        let tiles: Vec<u8> = beside
            .filter(|&tile| self.last.is_none_or(|(last, _)| last != tile))
            .collect();
        let tile = *self.random.pick(&tiles);
        (self.last, self.slides) = (Some((tile, self.board.inversions().count())), self.slides + 1);
        self.chosen.clear();
        self.board.slide(tile).is_ok()
    }

    fn cost(&self) -> usize {
        self.board.tiles.len().pow(2) / 8
    }
}

impl Lesson for Parity {
    fn code(&self) -> String {
        include_str!("../../../../assets/lessons/parity.txt").into()
    }

    fn line(&self) -> &'static str {
        match self.last {
            None if self.chosen.len() == 2 => "swap",
            None => "count",
            Some((tile, _)) if self.board.cell_of(tile).row == self.board.cell_of(0).row => "sideways",
            Some(_) => "upright",
        }
    }

    fn sentence(&self) -> String {
        let (now, total, verdict) = (self.board.inversions().count(), self.total(), self.verdict());
        match (self.last, self.chosen.as_slice()) {
            (None, [tile]) => format!("Click another tile to swap with {tile}."),
            (None, [one, other]) => format!("Swapping {one} and {other} flipped the parity: {total} is {verdict}."),
            (None, _) => format!("The total is {total}: {verdict}. Step to slide, or click two tiles to swap them."),
            (Some(_), _) if self.slides == SLIDES => {
                format!("{SLIDES} slides, and none changed the parity: the total, {total}, is still {verdict}.")
            }
            (Some((tile, _)), _) if self.line() == "sideways" => {
                format!("Tile {tile} slid sideways and passed no one. The total is still {total}: {verdict}.")
            }
            (Some((tile, before)), _) => {
                let passed = counted(self.board.shape.width - 1, "tile");
                format!(
                    "Tile {tile} passed {passed}: inversions {before} to {now}. The total, {total}, is still {verdict}."
                )
            }
        }
    }

    fn counters(&self) -> Vec<(&'static str, String)> {
        let parity = if self.board.is_solvable() { "even" } else { "odd" };
        vec![
            ("Slides", self.slides.to_string()),
            ("Total", self.total().to_string()),
            ("Parity", parity.into()),
        ]
    }

    fn question(&self) -> Option<Question> {
        let (tile, changes) = self.next_slide()?;
        let prompt = format!("Tile {tile} slides next. Will the number of inversions change?");
        Some(Question {
            line: Some("count"),
            ..Question::yes_or_no(prompt, changes)?
        })
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let lit = if stage.is_asking {
            self.next_slide().map(|(tile, _)| tile)
        } else {
            self.last.map(|(tile, _)| tile)
        };
        let is_lit = |tile: u8| lit.map_or(self.chosen.contains(&tile), |lit| lit == tile);
        draw_board(canvas, stage.board, &self.board, stage.theme, |index| {
            (if is_lit(self.board.tiles[index]) { GOLD } else { MINT }, None)
        });
        let room = stage.pane(canvas, stage.figure, "Row by row: an arc is an inversion");
        self.draw_arcs(canvas, room, lit, stage);
        let room = stage.pane(canvas, stage.data, "The sum");
        let rows = [
            format!("inversions:       {}", self.board.inversions().count()),
            format!(
                "gap's rows away:  {}",
                self.board.gap_rows().map_or("not used".into(), |rows| rows.to_string())
            ),
            format!("total:            {}", self.total()),
        ];
        stage.rows(canvas, room, 3, |index| (rows[index].clone(), index == 2));
    }

    fn click(&self, stage: &Stage, at: Point) -> Option<(Self, String)> {
        let index = self
            .board
            .shape
            .index(view::layout(&self.board, stage.board).cell_at(at)?);
        let (tile, mut next) = (
            Some(self.board.tiles[index]).filter(|&tile| tile != 0)?,
            Self::new(self.board.clone()),
        );
        match *self.chosen {
            [first] if first == tile => {}
            [first] => {
                next.board.tiles.swap(index, self.board.position(first));
                next.chosen = vec![first, tile];
            }
            _ => next.chosen = vec![tile],
        }
        let id = next.board.to_string();
        Some((next, id))
    }
}
