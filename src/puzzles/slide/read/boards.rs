//! Finds the whole boards in a file.

use crate::{
    base::grid::Shape,
    read::{
        marking::{MOST_MOVES, Skipped, has_digit, is_chatter, is_rule, records, tells_of_search, without_count},
        tokens::{Token, Vocabulary, tokens},
    },
    search::Fuel,
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Caption {
    #[default]
    None,
    Start,
    /// The goal as an aim, and not as something reached.
    Goal,
    /// Before any move an aim, and after them their result.
    Final,
    /// A board that the search looked at, which need not be on its path.
    Visited,
}

static CAPTIONS: Vocabulary<Caption> = Vocabulary::new(&[
    (Caption::Start, "initial start starting input 初"),
    (Caption::Goal, "goal target desired expected 标"),
    (Caption::Final, "final end reached found achieved solved 终 达 到"),
]);

fn caption_of(line: &str) -> Caption {
    let words = || tokens(line).take(8).take_while(|token| token.number().is_none());
    let has = |caption| words().any(|token| CAPTIONS.meaning(token) == Some(caption));
    if tells_of_search(line) {
        return Caption::Visited;
    }
    // "Distance to goal" and "From start to goal" name no board.
    if words().any(|token| token.is_any("to from")) {
        return Caption::None;
    }
    [Caption::Final, Caption::Start, Caption::Goal]
        .into_iter()
        .find(|&caption| has(caption))
        .unwrap_or_default()
}

pub struct Shown {
    /// Where its tiles start among all the file's; `None` if they don't make a board.
    pub start: Option<u32>,
    /// Whether it has as many cells as a board.
    pub is_full: bool,
    pub first_line: u32,
    last_line: u32,
    pub caption: Caption,
    /// Whether any words stand between it and the board before.
    pub has_heading: bool,
}

#[derive(Default)]
pub struct ShownBoards {
    pub tiles: Vec<u8>,
    pub boards: Vec<Shown>,
    pub skipped: Skipped,
}

impl ShownBoards {
    /// A board takes several times the room of a move.
    pub fn is_overfull(&self) -> bool {
        self.boards.len() > MOST_MOVES / 5
    }

    pub fn whole_count(&self) -> usize {
        self.boards.iter().filter(|board| board.start.is_some()).count()
    }

    /// Whether a line is part of a whole board.
    pub fn covers(&self, line: usize) -> bool {
        let index = self.boards.partition_point(|board| (board.last_line as usize) < line);
        self.boards
            .get(index)
            .is_some_and(|board| board.start.is_some() && board.first_line as usize <= line)
    }
}

/// A tile, and how far along its line it ends.
type Spot = (u8, usize);

/// The cells of a text that has nothing else but punctuation.
fn cells(text: &str, shape: Shape) -> Option<Vec<Spot>> {
    let mut cells = Vec::new();
    let mut rest = tokens(text);
    let mut has_number = false;
    let is_packed = !text.trim().contains([' ', ',', '\t']);
    let mut was_gap = false;
    loop {
        let before = rest.rest();
        let Some(token) = rest.next() else { break };
        let end = text.len() - rest.rest().len();
        let written = before[..before.len() - rest.rest().len()].trim_ascii_start();
        let is_gap =
            matches!(token, Token::Symbol('_' | '.' | '*' | '#' | '-' | '□' | '·')) || token.is_any("x b o none null");
        match token {
            // On a small board, "103" is three tiles.
            Token::Number(_) if shape.area() < 10 && (written.len() > 2 || written.len() == 2 && is_packed) => {
                cells.extend(written.bytes().map(|digit| (digit - b'0', end)))
            }
            Token::Number(number) => cells.push((number.min(255) as u8, end)),
            Token::Symbol('-') if rest.rest().starts_with('1') => {
                rest.next();
                cells.push((0, end));
            }
            _ if is_gap && was_gap => {}
            _ if is_gap => cells.push((0, end)),
            Token::Word(_) | Token::Decimal => return None,
            _ => {}
        }
        has_number |= token.number().is_some();
        was_gap = is_gap;
    }
    has_number.then_some(cells)
}

/// The cells on a line, which may have a label before them or statistics after them.
fn cells_on(line: &str, shape: Shape) -> Option<Vec<Spot>> {
    let fits = |cells: &Vec<Spot>| {
        cells.len() == shape.width
            || cells.len().is_multiple_of(shape.area())
            || cells.len() + 1 == shape.width && cells.len() > 1
    };
    let is_whole = |cells: &Vec<Spot>| cells.len().is_multiple_of(shape.area());
    let after_label = || cells(line.rsplit_once([':', '='])?.1, shape).filter(is_whole);
    let in_brackets = || cells(line.get(line.find(['[', '('])?..line.rfind([']', ')'])?)?, shape).filter(is_whole);
    let before_words = || {
        cells(&line[..line.find(char::is_alphabetic)?], shape).filter(|cells| cells.len() >= shape.width && fits(cells))
    };
    let opening_row = || cells(line.split_once("[[")?.1, shape).filter(fits);
    cells(without_count(line), shape)
        .filter(fits)
        .or_else(after_label)
        .or_else(in_brackets)
        .or_else(before_words)
        .or_else(opening_row)
}

/// The rows of a board that is still being gathered.
#[derive(Default)]
struct Rows {
    rows: Vec<Vec<Spot>>,
    lines: Vec<usize>,
    caption: Option<Caption>,
}

impl Rows {
    fn goes_on_at(&self, line: usize) -> bool {
        match self.lines[..] {
            [.., before, last] => line - last == last - before,
            [last] => line - last <= 2,
            [] => true,
        }
    }

    /// Puts a gap that was left blank where the tiles line up best with a full row's.
    fn fill_blank(&mut self, width: usize) -> Option<()> {
        let full = self.rows.iter().find(|row| row.len() == width)?.clone();
        let short = self.rows.iter_mut().find(|row| row.len() < width)?;
        let misfit = |gap: &usize| -> usize {
            let above = full
                .iter()
                .enumerate()
                .filter(|(column, _)| column != gap)
                .map(|(_, spot)| spot.1);
            // A gap narrower than a tile pulls the others to the left, never to the right.
            short
                .iter()
                .zip(above)
                .map(|(&(_, end), above)| end.abs_diff(above) * if end > above { 3 } else { 1 })
                .sum()
        };
        let gap = (0..width).min_by_key(misfit)?;
        short.insert(gap, (0, 0));
        Some(())
    }

    fn close(&mut self, shape: Shape, printed: &mut ShownBoards) {
        let has_blank = self.rows.len() == shape.height && self.fill_blank(shape.width).is_some();
        let Self { rows, lines, caption } = std::mem::take(self);
        let (Some(&first), Some(&last)) = (lines.first(), lines.last()) else {
            return;
        };
        let mut tiles: Vec<u8> = rows.iter().flatten().map(|spot| spot.0).collect();
        if !has_blank && !tiles.contains(&0) {
            for tile in tiles.iter_mut().filter(|tile| usize::from(**tile) == shape.area()) {
                *tile = 0;
            }
        }
        let is_whole = tiles.len() == shape.area() && (0..tiles.len() as u8).all(|tile| tiles.contains(&tile));
        // A few numbers before the first board are the program's input.
        if is_whole || tiles.len() > shape.width || !printed.boards.is_empty() {
            let start = is_whole.then_some(printed.tiles.len() as u32);
            printed.boards.push(Shown {
                start,
                is_full: tiles.len() == shape.area() && !has_blank,
                first_line: first as u32,
                last_line: last as u32,
                caption: caption.unwrap_or_default(),
                has_heading: caption.is_some(),
            });
            printed.tiles.append(&mut tiles);
            printed.skipped.note_move();
        }
    }
}

pub async fn find(shape: Shape, text: &str, fuel: &Fuel) -> ShownBoards {
    let mut printed = ShownBoards::default();
    let mut open = Rows::default();
    let mut caption = None;
    for (number, line) in records(text) {
        fuel.burn(5 + 3 * line.len()).await;
        if printed.is_overfull() {
            break;
        }
        if is_rule(line) {
            continue;
        }
        if line.contains(char::is_alphabetic) {
            caption = Some(caption_of(line));
        }
        let Some(cells) = has_digit(line).then(|| cells_on(line, shape)).flatten() else {
            open.close(shape, &mut printed);
            let before_words = without_count(line).split(char::is_alphabetic).next().unwrap_or(line);
            let tiles = if line.contains([':', '=']) || has_digit(line) && is_chatter(line) {
                before_words
            } else {
                line
            };
            let is_mostly_tiles = has_digit(tiles)
                && tokens(tiles).take(4 * shape.area()).filter_map(Token::number).count() > shape.area() / 2;
            let is_cut = line.trim_start().starts_with(['[', '(']) && !line.contains([']', ')']);
            if (is_mostly_tiles || is_cut) && !printed.boards.is_empty() {
                printed.boards.push(Shown {
                    start: None,
                    is_full: false,
                    first_line: number as u32,
                    last_line: number as u32,
                    caption: Caption::None,
                    has_heading: false,
                });
            }
            printed.skipped.pass(number, line);
            continue;
        };
        for part in cells.chunks(shape.area()) {
            fuel.burn(30).await;
            if part.len() == shape.area() || !open.goes_on_at(number) && !line.contains('\n') {
                open.close(shape, &mut printed);
            }
            if open.rows.is_empty() {
                open.caption = std::mem::take(&mut caption);
            }
            open.rows.push(part.into());
            open.lines.push(number);
            if part.len() == shape.area() || open.rows.len() == shape.height {
                open.close(shape, &mut printed);
            }
        }
    }
    open.close(shape, &mut printed);
    printed
}
