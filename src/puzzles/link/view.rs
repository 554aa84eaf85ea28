//! The tiles, the red box, and the line that lingers after a match.

use super::{
    Link,
    model::{Board, Move},
};
use crate::{
    base::grid::{Cell, Span},
    gfx::{CREAM, Canvas, Color, GOLD, INK, Point, RAINBOW, RED, Rect, WHITE, ease},
    kit::{Look, Reaction, View, draw_hint_ring},
    say::{Msg, msg},
    sound::Cue,
    ui::{Cursor, Event, GridView},
};

const ANIMALS: [&str; 10] = [
    "cat",
    "frog",
    "fish",
    "owl",
    "rabbit",
    "crab",
    "duck",
    "elephant",
    "octopus",
    "butterfly",
];
const SHAPES: [(&str, u32); 10] = [
    ("heart", 0xf0483f),
    ("star", 0xffc52e),
    ("drop", 0x3f9df5),
    ("triangle", 0x4fbf4a),
    ("gem", 0x2fd0c0),
    ("moon", 0xb07cf5),
    ("bolt", 0xff9a3c),
    ("ring", 0xf565b8),
    ("cross", 0x8792b3),
    ("square", 0xa86a3c),
];
/// Past ten kinds the pictures repeat, on tiles of another shade and with dots.
const TILE_COLORS: [Color; 3] = [CREAM, Color::hex(0x5b6bb0), Color::hex(0x9fd8b8)];
const LINE_SECONDS: f32 = 0.5;

#[derive(Default)]
pub struct LinkView {
    cursor: Cursor,
    selected: Option<Cell>,
    /// Pairs that have left the board but not yet the screen.
    leaving: Vec<Leaving>,
    /// Tiles on their way down, as (from, to), and how far they are.
    falls: (Vec<(usize, usize)>, f32),
    streak: u8,
    since_match: f32,
}

struct Leaving {
    line: Vec<Cell>,
    tile: u8,
    age: f32,
}

pub fn layout(board: &Board, area: Rect) -> GridView {
    GridView::fit(area.inset(if area.h > 120 { 9 } else { 4 }), board.shape, 54)
}

pub fn draw_well(canvas: &mut Canvas, grid: GridView, area: Rect, look: &Look) {
    grid.draw_well(canvas, if area.h > 120 { 9 } else { 4 }, look.theme);
}

pub fn draw_tile(canvas: &mut Canvas, cell: Rect, tile: u8, pieces: usize) {
    draw_lit_tile(canvas, cell, tile, pieces, false);
}

fn draw_lit_tile(canvas: &mut Canvas, cell: Rect, tile: u8, pieces: usize, is_lit: bool) {
    let kind = usize::from(tile - b'A');
    let body = Rect::new(cell.x, cell.y, cell.w - 1, cell.h - 1);
    if pieces == 2 || cell.w < 12 {
        let own = RAINBOW[kind % RAINBOW.len()].lighter(kind as i32 / 8 * 22);
        let face = canvas.tile(body, if is_lit { WHITE } else { own });
        let font = canvas.font_for("W", face.w - 1, face.h * 3 / 5);
        return canvas.letter(face, &char::from(tile).to_string(), font, INK);
    }
    let face = canvas.tile(body, if is_lit { GOLD } else { TILE_COLORS[kind / 10] });
    match pieces {
        0 => canvas.sprite(if face.w < 36 { body } else { face.inset(1) }, ANIMALS[kind % 10], INK),
        _ => canvas.sprite(
            face.inset(face.w / 9),
            SHAPES[kind % 10].0,
            Color::hex(SHAPES[kind % 10].1),
        ),
    }
    if is_lit {
        // An animal can hide nearly all of its tile.
        canvas.outline(body, 3, 2, GOLD.darker(12));
    }
    for dot in 0..kind as i32 / 10 {
        canvas.fill(
            Rect::new(face.x + 2 + 4 * dot, face.y + 2, 3, 3),
            if kind < 20 { WHITE } else { INK },
        );
    }
}

/// The ring outside the board is drawn narrower than a cell.
pub fn line_point(grid: GridView, cell: Cell) -> Point {
    let at = grid.center(cell);
    let limit = grid.area.inset(-(grid.pitch / 4).min(5));
    Point::new(at.x.clamp(limit.x, limit.right()), at.y.clamp(limit.y, limit.bottom()))
}

pub fn draw_line(canvas: &mut Canvas, grid: GridView, line: &[Cell], color: Color) {
    for (thickness, color) in [(5, INK), (3, color)] {
        for leg in line.windows(2) {
            canvas.line(line_point(grid, leg[0]), line_point(grid, leg[1]), thickness, color);
        }
    }
}

pub fn draw_selection(canvas: &mut Canvas, cell: Rect) {
    canvas.outline(Rect::new(cell.x - 2, cell.y - 2, cell.w + 3, cell.h + 3), 3, 3, RED);
}

impl View<Link> for LinkView {
    fn input(&mut self, board: &Board, area: Rect, _: &Look, event: &Event) -> Reaction<Move> {
        let Some(cell) = self.cursor.pick(layout(board, area), event) else {
            return Reaction::Nothing;
        };
        match std::mem::replace(&mut self.selected, board.tile(cell).map(|_| cell)) {
            Some(first) if first == cell => self.selected = None,
            // If the line is blocked the move is refused, and the selection stays on the new tile.
            Some(first) if board.tile(first) == board.tile(cell) => {
                return Reaction::Play(vec![Move::Pair(Span::new(first, cell))]);
            }
            None if self.selected.is_none() => return Reaction::Nothing,
            _ => {}
        }
        Reaction::Picked
    }

    fn changed(&mut self, before: &Board, _: &Board, moves: &[Move], seconds: f32) -> Cue {
        self.selected = None;
        self.falls = Default::default();
        let [Move::Pair(span)] = moves else {
            self.leaving.clear();
            return Cue::Slide;
        };
        if let (Some(line), Some(tile)) = (before.line(*span), before.tile(span.from)) {
            // A fast Solve shows each line more briefly.
            self.leaving.push(Leaving {
                line,
                tile,
                age: if seconds < 0.2 { 0.35 } else { 0.0 },
            });
        }
        self.falls = (before.falls(*span), 0.0);
        self.streak = if self.since_match < 3.0 {
            (self.streak + 1).min(Cue::HIGHEST_STREAK)
        } else {
            0
        };
        self.since_match = 0.0;
        Cue::Match(self.streak)
    }

    fn animate(&mut self, seconds: f32) -> bool {
        self.since_match += seconds;
        self.falls.1 += seconds / 0.22;
        for pair in &mut self.leaving {
            pair.age += seconds;
        }
        self.leaving.retain(|pair| pair.age < LINE_SECONDS + 0.15);
        !self.leaving.is_empty()
    }

    fn draw(&mut self, canvas: &mut Canvas, board: &Board, area: Rect, look: &Look, hint: Option<&Move>) {
        let grid = layout(board, area);
        draw_well(canvas, grid, area, look);
        let hovered = look.pointer.and_then(|at| grid.cell_at(at));
        for cell in board.shape.cells() {
            canvas.fill(
                Rect::around(grid.center(cell).moved(0, -look.wave(cell, board.shape.width)), 2, 2),
                look.theme.edge,
            );
        }
        for (cell, tile) in board.shape.cells().filter_map(|cell| Some((cell, board.tile(cell)?))) {
            let fall = self
                .falls
                .0
                .iter()
                .find(|(_, to)| *to == board.shape.index(cell))
                .filter(|_| !look.is_calm);
            let place = fall.map_or(grid.rect(cell), |&(from, _)| {
                grid.between(board.shape.cell(from), cell, ease(self.falls.1))
            });
            let is_lit = self.selected.is_some_and(|selected| board.tile(selected) == Some(tile));
            draw_lit_tile(
                canvas,
                place.moved(0, -i32::from(hovered == Some(cell))),
                tile,
                look.pieces,
                is_lit,
            );
        }
        for Leaving { line, tile, age } in &self.leaving {
            let burst = (age - LINE_SECONDS) / 0.15;
            if burst < 0.0 {
                draw_line(canvas, grid, line, GOLD);
            }
            for end in [line[0], line[line.len() - 1]] {
                if burst < 0.0 {
                    // Where another tile has fallen in, it must stay visible to be played.
                    let place = grid
                        .rect(end)
                        .inset(if board.tile(end).is_some() { grid.pitch / 4 } else { 0 });
                    draw_tile(canvas, place, *tile, look.pieces);
                    draw_hint_ring(canvas, Rect::new(place.x + 1, place.y + 1, place.w - 3, place.h - 3));
                } else if !look.is_calm {
                    let reach = (grid.pitch as f32 * (0.25 + 0.4 * burst)) as i32;
                    for (x, y) in [(-2, -2), (0, -3), (2, -2), (3, 0), (2, 2), (0, 3), (-2, 2), (-3, 0)] {
                        canvas.fill(
                            Rect::around(grid.center(end).moved(x * reach / 3, y * reach / 3), 3, 3),
                            GOLD,
                        );
                    }
                }
            }
        }
        if let Some(Move::Pair(span)) = hint {
            for end in [span.from, span.to] {
                draw_hint_ring(canvas, grid.rect(end));
            }
        }
        if let Some(cell) = self.selected {
            draw_selection(canvas, grid.rect(cell));
        }
        self.cursor.draw(canvas, grid, look.theme);
    }

    fn prompt(&self, _: &Board) -> Option<Msg> {
        self.selected.map(|_| msg!("link-prompt"))
    }

    fn describe_cursor(&self, board: &Board, pieces: usize) -> Option<Msg> {
        let cell = self.cursor.shown()?;
        // The letter tells apart kinds that share a picture.
        let Some(tile) = board.tile(cell) else {
            return Some(msg!("cursor-on", place = cell.spoken(), state = msg!("link-empty")));
        };
        let kind = usize::from(tile - b'A') % 10;
        let letter = char::from(tile);
        let name = match pieces {
            0 => {
                msg!("link-picture-and-letter", picture = ANIMALS[kind], letter)
            }
            1 => msg!("link-picture-and-letter", picture = SHAPES[kind].0, letter),
            _ => Msg::verbatim(letter),
        };
        Some(msg!(
            "link-cursor",
            place = cell.spoken(),
            is_selected = self.selected == Some(cell),
            name
        ))
    }

    fn clicks(board: &Board, area: Rect, step: &Move) -> Vec<Point> {
        let ends = if let Move::Pair(span) = step {
            vec![span.from, span.to]
        } else {
            Vec::new()
        };
        ends.into_iter().map(|end| layout(board, area).center(end)).collect()
    }
}
