//! What the stars of a journey add to its place.

use crate::{
    gfx::{Canvas, GOLD, INK, Point, RAINBOW, Rect},
    kit::Info,
    say::{Msg, msg},
};

/// Each with the stars that win it.
const KEEPSAKES: [(u32, Msg); 3] = [
    (12, msg!("keepsake-bunting")),
    (40, msg!("keepsake-pet")),
    (75, msg!("keepsake-crown")),
];

pub fn count(stars: u32) -> usize {
    KEEPSAKES.iter().filter(|(price, _)| *price <= stars).count()
}

/// The next thing that stars will unlock, pictures included.
pub fn next(info: &Info, stars: u32) -> Msg {
    let pictures = info
        .pictures()
        .iter()
        .map(|picture| (picture.price, msg!("keepsake-picture")));
    let next = KEEPSAKES
        .into_iter()
        .chain(pictures)
        .filter(|(price, _)| *price > stars)
        .min_by_key(|(price, _)| *price);
    next.map_or(Msg::EMPTY, |(stars, what)| msg!("keepsake-next", stars, what))
}

fn draw_bunting(canvas: &mut Canvas) {
    const SWAG: i32 = 96;
    let sag = |x: i32| (x % SWAG) * (SWAG - x % SWAG) / 380;
    for x in 0..canvas.bounds().w {
        canvas.dot(Point::new(x, sag(x)), INK);
        let within = x % 12;
        let flag = Rect::new(x, sag(x) + 1, 1, 2 * within.min(9 - within).max(0));
        canvas.fill(
            flag,
            RAINBOW[x as usize / 12 % RAINBOW.len()].darker(if within > 4 { 18 } else { 0 }),
        );
    }
}

/// The pet sits beside the corner button, `indent` from the edge.
pub fn draw(canvas: &mut Canvas, info: &Info, count: usize, indent: i32) {
    let pet = Rect::new(indent, canvas.bounds().h - 34, 32, 32);
    if count >= 1 {
        draw_bunting(canvas);
    }
    if count >= 2 {
        canvas.shadow(Rect::new(pet.x + 3, pet.bottom() - 5, 26, 6), 3);
        canvas.sprite(pet, info.place.pet, INK);
    }
    if count >= 3 {
        canvas.sprite(Rect::new(pet.x + 8, pet.y - 10, 16, 16), "crown", GOLD);
    }
}
