//! The Temple: a terrace above a bay of limestone peaks, at sunset.

mod flourish;
mod layout;
mod life;
mod paint;

use crate::{
    gfx::{
        Color, Theme,
        scenery::{Props, Scene},
    },
    sound::Tune,
};

pub static LANDMARK: Props = Props::new(include_str!("../../../../assets/scenes/landmark-temple.txt"));
pub static TUNE: Tune = Tune::new(include_str!("../../../../assets/music/temple.txt"));
pub static SCENE: Scene = Scene {
    theme,
    paint: paint::paint,
    live: life::live,
    flourish: flourish::flourish,
};

static PROPS: Props = Props::new(include_str!("../../../../assets/scenes/temple.txt"));

const DUSK: Theme = Theme {
    is_light: false,
    background: Color::hex(0x271a3c),
    panel: Color::hex(0x3a2650),
    well: Color::hex(0x1c1230),
    edge: Color::hex(0x6e4c80),
    text: Color::hex(0xfff2dc),
    dim: Color::hex(0xd4b4d4),
};
const DAY: Theme = Theme {
    is_light: true,
    background: Color::hex(0xf8eed8),
    panel: Color::hex(0xfffaee),
    well: Color::hex(0xecdec2),
    edge: Color::hex(0xc09c78),
    text: Color::hex(0x3a1c2c),
    dim: Color::hex(0x6c4850),
};

fn theme(is_day: bool) -> Theme {
    if is_day { DAY } else { DUSK }
}

#[cfg(test)]
mod tests {
    use super::SCENE;
    use crate::gfx::scenery::outdoors::checks;

    #[test]
    fn text_is_readable() {
        checks::text_is_readable(&SCENE);
    }

    #[test]
    fn covers_any_canvas() {
        checks::covers_any_canvas(&SCENE);
    }

    #[test]
    fn flourish_comes_and_goes() {
        checks::flourish_comes_and_goes(&SCENE);
    }
}
