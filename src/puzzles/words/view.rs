//! The grid with its capsules, and the list beside or under it.

use super::{Words, list_view, model::Board};
use crate::{
    base::{
        grid::{Cell, Span},
        letters,
    },
    gfx::{Canvas, Color, Font, GOLD, Point, RAINBOW, Rect, ease},
    kit::{Look, Reaction, View, draw_hint_ring},
    say::{Msg, msg},
    sound::Cue,
    ui::{Cursor, Event, GridView, Key},
};

const LARGEST_CELL: i32 = 48;

#[derive(Default)]
pub struct WordsView {
    cursor: Cursor,
    /// The end that has been picked.
    anchor: Option<Cell>,
    /// While the pointer is down: the two ends that it makes if it turns out to be a click.
    drag: Option<Option<Span>>,
    /// The word whose capsule is still growing, and how far it is.
    growing: Option<(usize, f32)>,
    page: usize,
}

/// The grid, and the list's panel.
fn layout(board: &Board, mut area: Rect) -> (GridView, Rect) {
    let grid = &board.grid;
    let is_beside = area.w > area.h;
    if area.h < 120 {
        return (GridView::fit(area.inset(4), grid.shape, LARGEST_CELL), Rect::default());
    }
    // Text is not measured here, so that input needs no canvas; a capital is about 8 wide.
    let width = |text: &str| {
        text.chars()
            .map(|letter| if Font::is_square(letter) { 2 } else { 1 })
            .sum::<i32>()
    };
    let widest = grid
        .words
        .iter()
        .map(|word| width(&word.text).min(20))
        .max()
        .unwrap_or(0);
    let column = if grid.by_clues { 150 } else { 8 * widest + 8 };
    let lines = grid.words.len() as i32 * if grid.by_clues { 2 } else { 1 };
    let list = if is_beside {
        let wanted = (1 + (lines - 1) / ((area.h - 24) / Font::Small.line_height()).max(1)) * column + 10;
        let natural = GridView::fit(area.inset(4), grid.shape, LARGEST_CELL).area.w + 14;
        // A dense grid needs every pixel; its list takes pages instead. So does one with no room for two columns.
        let across = grid.shape.width as i32;
        let spare = (area.w * 42 / 100).min(area.w - 14 - 11 * across);
        let most = if natural < 13 * across {
            column.min(110)
        } else if !grid.by_clues && spare < 2 * (7 * widest + 6) + 6 {
            column.min(spare)
        } else {
            spare
        };
        area.cut_right(wanted.min(most).max((area.w - natural).min(170)).max(84), 6)
    } else {
        let wanted = (1 + (lines - 1) / ((area.w - 10) / column).max(1)) * 13 + 24;
        area.cut_bottom(
            wanted
                .min(area.h * 36 / 100)
                .max((area.h - area.w - 6).min(wanted + 30)),
            6,
        )
    };
    (GridView::fit(area.inset(4), grid.shape, LARGEST_CELL), list)
}

pub fn draw_capsule(canvas: &mut Canvas, grid: GridView, span: Span, share: f32, color: Color, look: &Look) {
    let from = grid.center(span.from);
    let to = grid.center(span.to);
    let color = if look.theme.is_light { color.darker(8) } else { color };
    canvas.capsule(
        from,
        from.towards(to, share),
        grid.pitch as f32 * 0.44,
        color,
        if look.theme.is_light { 50 } else { 30 },
    );
}

pub fn letter_font(canvas: &mut Canvas, grid: GridView) -> Font {
    match canvas.font_for("W", grid.pitch - 1, (grid.pitch * 56 / 100).max(8)) {
        Font::Tiny if grid.pitch >= 8 => Font::Mono,
        font => font,
    }
}

/// The straight line from `from` that ends nearest to the pointer.
fn snap(grid: GridView, from: Cell, at: Point) -> Span {
    let steps = super::model::DIRECTIONS.into_iter();
    let ends = steps.flat_map(|step| {
        (0..)
            .map(move |times| from.stepped(step, times))
            .take_while(|&cell| grid.shape.contains(cell))
    });
    Span::new(
        from,
        ends.min_by_key(|&cell| (grid.center(cell).distance(at) * 16.0) as i32)
            .unwrap_or(from),
    )
}

impl View<Words> for WordsView {
    fn input(&mut self, board: &Board, area: Rect, _: &Look, event: &Event) -> Reaction<Span> {
        let (grid, list) = layout(board, area);
        match (event, self.anchor) {
            (Event::Press(at), _) if list.contains(*at) => self.page += 1,
            (Event::Key(Key::PageDown) | Event::Wheel(1), _) => self.page += 1,
            (Event::Key(Key::PageUp) | Event::Wheel(_), _) => self.page = self.page.saturating_sub(1),
            (Event::Release(at), Some(from)) => {
                let dragged = Some(snap(grid, from, *at)).filter(|span| span.to != from);
                if let Some(span) = self
                    .drag
                    .take()
                    .and_then(|clicked| dragged.or(clicked))
                    .filter(|span| span.line().is_some())
                {
                    self.anchor = None;
                    return if span.from == span.to {
                        Reaction::Picked
                    } else {
                        Reaction::Play(vec![span])
                    };
                }
            }
            (Event::Leave, _) if self.drag.take().is_some() => self.anchor = None,
            _ => {}
        }
        let Some(cell) = self.cursor.pick(grid, event) else {
            return Reaction::Nothing;
        };
        let second_end = self.anchor.map(|from| Span::new(from, cell));
        let is_press = matches!(event, Event::Press(_));
        match second_end {
            Some(span) if board.play(span).is_ok() || !is_press && span.from != cell => {
                self.anchor = None;
                return Reaction::Play(vec![span]);
            }
            // This press may be a wrong second end, or the start of a fresh drag. The release tells.
            _ if is_press => {
                self.anchor = Some(cell);
                self.drag = Some(second_end);
            }
            _ => self.anchor = Some(cell).filter(|_| second_end.is_none()),
        }
        Reaction::Picked
    }

    fn changed(&mut self, before: &Board, after: &Board, _: &[Span], _: f32) -> Cue {
        let new = (0..after.found.len()).find(|&word| after.found[word].is_some() && before.found[word].is_none());
        self.growing = new.map(|word| (word, 0.0));
        self.anchor = None;
        self.drag = None;
        if new.is_some() { Cue::Found } else { Cue::Slide }
    }

    fn animate(&mut self, seconds: f32) -> bool {
        self.growing = self
            .growing
            .map(|(word, share)| (word, share + seconds / 0.25))
            .filter(|(_, share)| *share < 1.0);
        self.growing.is_some()
    }

    fn draw(&mut self, canvas: &mut Canvas, board: &Board, area: Rect, look: &Look, hint: Option<&Span>) {
        let (grid, list) = layout(board, area);
        grid.draw_well(canvas, 4, look.theme);
        for (word, span) in board
            .found
            .iter()
            .enumerate()
            .filter_map(|(word, span)| Some((word, (*span)?)))
        {
            let share = self
                .growing
                .filter(|(growing, _)| *growing == word && !look.is_calm)
                .map_or(1.0, |(_, share)| ease(share));
            draw_capsule(canvas, grid, span, share, RAINBOW[word % RAINBOW.len()], look);
        }
        let hovered = look.pointer.and_then(|at| grid.cell_at(at));
        if let Some(from) = self.anchor {
            let at = self
                .cursor
                .shown()
                .map(|cell| grid.center(cell))
                .or(look.pointer.filter(|_| hovered.is_some() || self.drag.is_some()));
            draw_capsule(
                canvas,
                grid,
                at.map_or(Span::new(from, from), |at| snap(grid, from, at)),
                1.0,
                look.theme.dim,
                look,
            );
        } else if let Some(cell) = hovered {
            canvas.round_tint(grid.rect(cell).inset(1), grid.pitch / 2, look.theme.text, 14);
        }
        let message = board
            .grid
            .message
            .as_ref()
            .filter(|_| board.is_solved())
            .map_or(0, |text| letters::cells(text).len());
        let secret: Vec<Cell> = if message > 0 {
            board.grid.unused_cells().into_iter().take(message).collect()
        } else {
            Vec::new()
        };
        let font = letter_font(canvas, grid);
        for (cell, letter) in grid.shape.cells().zip(&board.grid.cells) {
            let place = grid.rect(cell).moved(0, -look.wave(cell, grid.shape.width));
            let is_secret = secret.contains(&cell);
            if is_secret {
                canvas.round(place.inset(1), 2, GOLD);
            }
            let color = if is_secret { crate::gfx::INK } else { look.theme.text };
            if look.pieces == 0 {
                canvas.letter(place, letter, font, color)
            } else {
                canvas.letter(place, &letter.to_lowercase(), font, color)
            }
        }
        if let Some(span) = hint {
            draw_hint_ring(canvas, grid.rect(span.from));
        }
        self.cursor.draw(canvas, grid, look.theme);
        if !list.is_empty() {
            list_view::draw(canvas, board, list, self.page, look);
        }
    }

    fn prompt(&self, _: &Board) -> Option<Msg> {
        self.anchor.map(|_| msg!("words-prompt"))
    }

    fn describe_cursor(&self, board: &Board, _: usize) -> Option<Msg> {
        let cell = self.cursor.shown()?;
        Some(msg!(
            "cursor-on",
            place = cell.spoken(),
            state = board.grid.letter(cell)?
        ))
    }

    fn clicks(board: &Board, area: Rect, span: &Span) -> Vec<Point> {
        [span.from, span.to].map(|end| layout(board, area).0.center(end)).into()
    }
}
