//! What the tests ask of every place out of doors.

use crate::gfx::{
    Canvas, Color, RAINBOW, Rect,
    scenery::{FLOURISH_SECONDS, Life, Scene, Set},
};

/// As WCAG 2 defines it.
fn contrast(one: Color, other: Color) -> f64 {
    let linear = |byte: u8| match f64::from(byte) / 255.0 {
        value if value <= 0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let luminance = |Color([r, g, b, _])| 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    (luminance(one) / luminance(other)).max(luminance(other) / luminance(one))
}

pub fn text_is_readable(scene: &Scene) {
    for is_day in [false, true] {
        let theme = (scene.theme)(is_day);
        assert_eq!(theme.is_light, is_day);
        for text in [theme.text, theme.dim]
            .into_iter()
            .chain(RAINBOW.map(|accent| theme.ink(accent)))
        {
            for ground in [theme.background, theme.panel, theme.well] {
                assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
            }
        }
    }
}

pub fn covers_any_canvas(scene: &Scene) {
    const UNPAINTED: Color = Color::hex(0xff00ff);
    for (width, height) in [(64, 64), (640, 360), (390, 844), (4096, 64), (64, 4096)] {
        let mut canvas = Canvas::new(width, height);
        let all = canvas.bounds();
        let far = i32::MAX / 4;
        let boards = [
            Rect::default(),
            all,
            all.inset(30),
            all.moved(-far, -far),
            Rect::new(far, far, far, far),
        ];
        for (index, board) in boards.into_iter().enumerate() {
            let set = Set {
                is_day: index % 2 == 0,
                board,
            };
            canvas.fill(all, UNPAINTED);
            (scene.paint)(&mut canvas, set);
            assert!(
                canvas.rgba().chunks(4).all(|pixel| pixel != UNPAINTED.0),
                "{all:?} with {board:?}"
            );
            for seconds in [0.0, 0.7, 1.9, 3.1, 1e7] {
                (scene.live)(&mut canvas, set, Life { seconds, vigour: 1.0 });
                (scene.flourish)(&mut canvas, set, seconds);
            }
        }
    }
}

pub fn flourish_comes_and_goes(scene: &Scene) {
    let blank = Canvas::new(640, 360);
    let set = Set {
        is_day: false,
        board: blank.bounds().middle(320, 320),
    };
    for (seconds, shows) in [
        (0.0, false),
        (1.5, true),
        (FLOURISH_SECONDS - 0.01, false),
        (60.0, false),
    ] {
        let mut canvas = Canvas::new(640, 360);
        (scene.flourish)(&mut canvas, set, seconds);
        assert_eq!(canvas.rgba() != blank.rgba(), shows, "after {seconds} seconds");
    }
}

pub fn covers_and_flourish_leaves_nothing(scene: &Scene) {
    let unpainted = Color::hex(0xff00ff);
    for (width, height) in [(64, 64), (640, 360), (320, 560), (2000, 64), (64, 2000)] {
        for board in [
            Rect::default(),
            Rect::new(150, 18, 324, 324),
            Rect::new(-900, -900, 9000, 930),
        ] {
            let mut canvas = Canvas::new(width, height);
            let set = Set {
                is_day: width > height,
                board,
            };
            canvas.fill(canvas.bounds(), unpainted);
            (scene.paint)(&mut canvas, set);
            (scene.live)(
                &mut canvas,
                set,
                Life {
                    seconds: 7.0,
                    vigour: 1.0,
                },
            );
            assert!(canvas.rgba().chunks(4).all(|pixel| pixel != unpainted.0));
            let before = canvas.rgba().to_vec();
            (scene.flourish)(&mut canvas, set, FLOURISH_SECONDS);
            assert!(canvas.rgba() == before);
            (scene.flourish)(&mut canvas, set, 1.0);
            assert!(canvas.rgba() != before || width.min(height) == 64);
        }
    }
}
