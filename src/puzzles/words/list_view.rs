//! The panel that lists the words or their clues, in columns and pages.

use super::rules::Board;
use crate::{
    base::{letters, phrase::capitalised},
    gfx::{Canvas, Font, GOLD, RAINBOW, Rect},
    puzzle::Look,
};

fn cased(text: &str, look: &Look) -> String {
    if look.pieces == 0 { letters::capitals(text) } else { text.to_lowercase() }
}

/// `page` counts on past the last page, and so comes round to the first.
pub fn draw(canvas: &mut Canvas, board: &Board, panel: Rect, page: usize, look: &Look) {
    let (grid, theme) = (&board.grid, look.theme);
    canvas.framed(panel, theme.panel, theme.panel.mix(theme.edge, 55));
    let mut room = panel.inset_xy(6, 3);
    let heading = room.cut_top(15, 2);
    let item = |(index, word): (usize, &super::Word)| {
        let text =
            grid.prompt(word).filter(|_| board.found[index].is_none()).unwrap_or_else(|| cased(&word.text, look));
        if grid.by_clues { format!("{}. {text}", index + 1) } else { text }
    };
    let items: Vec<String> = grid.words.iter().enumerate().map(item).collect();
    let widest = |canvas: &mut Canvas, font| items.iter().map(|item| canvas.width_of(item, font)).max().unwrap_or(0);
    let columns_of = |width: i32| ((room.w + 6) / (width + 6)).max(1) as usize;
    let fits = |&(font, pitch): &(Font, i32)| {
        let width = widest(canvas, font);
        width <= room.w && items.len() <= columns_of(width) * (room.h / pitch) as usize
    };
    let larger = [(Font::Strong, 17), (Font::Bold, 13)].into_iter().filter(|_| !grid.by_clues).find(fits);
    let font = larger.map_or(Font::Small, |(font, _)| font);
    let is_one_column =
        grid.by_clues && items.iter().map(|item| canvas.height_of(item, font, room.w) + 2).sum::<i32>() <= room.h;
    let columns = if is_one_column { 1 } else { columns_of(if grid.by_clues { 140 } else { widest(canvas, font) }) };
    let spacing = if is_one_column {
        2
    } else if grid.by_clues {
        4
    } else {
        i32::from(font != Font::Small) + i32::from(font == Font::Strong)
    };
    // Words that fit on one page share its columns evenly.
    let pitch = canvas.height_of(&items.concat(), font, i32::MAX) + spacing;
    let needed = items.len().div_ceil((room.h / pitch).max(1) as usize).max(1);
    if !grid.by_clues && needed <= columns && widest(canvas, font) <= room.column(0, columns, 6).w {
        room.h = room.h.min(items.len().div_ceil(needed) as i32 * pitch);
    }
    // Items flow down each column, and the columns across each page.
    let (mut column, mut y, mut places) = (0, 0, Vec::new());
    for item in &items {
        let height = (canvas.height_of(item, font, room.column(0, columns, 6).w) + spacing).min(room.h);
        if y + height > room.h {
            (column, y) = (column + 1, 0);
        }
        places.push((column / columns, Rect { y: room.y + y, h: height, ..room.column(column % columns, columns, 6) }));
        y += height;
    }
    let pages = column / columns + 1;
    let title = match grid.theme() {
        _ if pages > 1 => format!("More ({}/{pages}) >", page % pages + 1),
        Some(theme) => capitalised(theme),
        None => if grid.by_clues { "Clues" } else { "Words" }.into(),
    };
    canvas.label(heading, &title, Font::Bold.left(theme.ink(GOLD)));
    for (index, (item, (_, place))) in
        items.iter().zip(places).enumerate().filter(|(_, (_, (on, _)))| *on == page % pages)
    {
        let is_found = board.found[index].is_some();
        canvas.paragraph(place, item, font.left(if is_found { theme.dim } else { theme.text }).or_dots());
        if is_found {
            let width = canvas.width_of(item, font).min(place.w);
            canvas.fill(
                Rect::new(place.x - 1, place.center().y - 1, width + 2, if font == Font::Small { 1 } else { 2 }),
                theme.ink(RAINBOW[index % RAINBOW.len()]),
            );
        }
    }
}
