//! The built-in pictures, kept as figures in `assets/pictures` and painted to suit any board's size.

mod easel;
mod outline;
mod paint;
mod sheet;

use crate::{kit::BuiltInPicture, say::msg};

macro_rules! picture {
    ($key:literal, $name:expr) => {
        picture!($key, $name, 0)
    };
    ($key:literal, $name:expr, $price:literal) => {
        BuiltInPicture {
            key: $key,
            name: $name,
            price: $price,
            paint: |canvas| {
                easel::paint(
                    canvas,
                    include_str!(concat!("../../../../assets/pictures/", $key, ".txt")),
                )
            },
        }
    };
}

pub const PICTURES: &[BuiltInPicture] = &[
    picture!("harbour", msg!("slide-harbour")),
    picture!("reef", msg!("slide-reef")),
    picture!("balloons", msg!("slide-balloons")),
    picture!("fox", msg!("slide-fox")),
    picture!("market", msg!("slide-market")),
    picture!("window", msg!("slide-window")),
    picture!("rocket", msg!("slide-rocket"), 25),
    picture!("peacock", msg!("slide-peacock"), 55),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Canvas, Color, Point, Rect};

    const SIZES: [(i32, i32); 8] = [
        (60, 60),
        (150, 150),
        (320, 320),
        (420, 420),
        (420, 168),
        (168, 420),
        (150, 60),
        (60, 150),
    ];
    /// Of 255, in one channel. Below this, the board puts numbers on two tiles to tell them apart.
    const PLAIN_TO_SEE: i32 = 26;

    /// The mean colour of each of its `count` by `count` parts, in which dither is no detail.
    fn parts(canvas: &Canvas, tile: Rect, count: usize) -> Vec<[i32; 3]> {
        let mean = |part: Rect, channel: usize| {
            let pixels = (0..part.w * part.h).map(|index| Point::new(part.x + index % part.w, part.y + index / part.w));
            pixels.map(|at| i32::from(canvas.pixel(at).0[channel])).sum::<i32>() / (part.w * part.h)
        };
        cut(tile, count)
            .map(|part| [0, 1, 2].map(|channel| mean(part, channel)))
            .collect()
    }

    fn cut(area: Rect, count: usize) -> impl Iterator<Item = Rect> {
        (0..count * count).map(move |index| area.row(index / count, count, 0).column(index % count, count, 0))
    }

    fn differ(one: &[i32; 3], other: &[i32; 3]) -> bool {
        one.iter()
            .zip(other)
            .any(|(one, other)| (one - other).abs() >= PLAIN_TO_SEE)
    }

    /// The tiles that are flat, or that look like another.
    fn poor_tiles(canvas: &Canvas, count: usize) -> Vec<usize> {
        let looks: Vec<_> = cut(canvas.bounds(), count).map(|tile| parts(canvas, tile, 3)).collect();
        let mut poor = Vec::new();
        for (index, tile) in cut(canvas.bounds(), count).enumerate() {
            let is_alike = |other: &&Vec<[i32; 3]>| !other.iter().zip(&looks[index]).any(|(a, b)| differ(a, b));
            let detail = parts(canvas, tile, 8);
            let edges = (1..64_usize)
                .filter(|&at| !at.is_multiple_of(8) && differ(&detail[at - 1], &detail[at]))
                .count()
                + (8..64).filter(|&at| differ(&detail[at - 8], &detail[at])).count();
            if edges < 6 || looks.iter().filter(is_alike).count() > 1 {
                poor.push(index);
            }
        }
        poor
    }

    #[test]
    fn no_tile_of_a_five_by_five_is_flat_or_like_another_and_few_of_a_seven_by_seven() {
        let mut faults = Vec::new();
        for BuiltInPicture { key, paint, .. } in PICTURES {
            for (width, height) in SIZES {
                let mut canvas = Canvas::new(width, height);
                paint(&mut canvas);
                for (count, allowed) in [(5, 0), (7, 4)] {
                    let poor = poor_tiles(&canvas, count);
                    if poor.len() > allowed {
                        faults.push(format!("{key} at {width}x{height}, {count} a side: {poor:?}"));
                    }
                }
            }
        }
        assert!(faults.is_empty(), "{faults:#?}");
    }

    #[test]
    fn a_bare_sky_makes_poor_tiles() {
        let mut canvas = Canvas::new(200, 200);
        canvas.bands(canvas.bounds(), &[Color::hex(0x4288dc), Color::hex(0x8ed0fa)]);
        assert_eq!(poor_tiles(&canvas, 5).len(), 25);
    }

    #[test]
    fn every_pixel_is_painted() {
        let bare = Color::hex(0xff00ff);
        for BuiltInPicture { key, paint, .. } in PICTURES {
            for (width, height) in SIZES.into_iter().chain([(1, 1), (61, 149)]) {
                let mut canvas = Canvas::new(width, height);
                canvas.fill(canvas.bounds(), bare);
                paint(&mut canvas);
                assert!(
                    canvas.rgba().chunks(4).all(|pixel| pixel != bare.0),
                    "{key} at {width}x{height}"
                );
            }
        }
    }
}
