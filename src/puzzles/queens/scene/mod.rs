//! The Castle: on a crag in a mountain lake, under the moon.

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

pub static LANDMARK: Props = Props::new(include_str!("../../../../assets/scenes/landmark-castle.txt"));
pub static TUNE: Tune = Tune::new(include_str!("../../../../assets/music/castle.txt"));
pub static SCENE: Scene = Scene {
    theme,
    paint: paint::paint,
    live: life::live,
    flourish: flourish::flourish,
};

static PROPS: Props = Props::new(include_str!("../../../../assets/scenes/castle.txt"));

const NIGHT: Theme = Theme {
    is_light: false,
    background: Color::hex(0x141a3c),
    panel: Color::hex(0x242a58),
    well: Color::hex(0x0d1030),
    edge: Color::hex(0x4e568a),
    text: Color::hex(0xf4f2ea),
    dim: Color::hex(0xb0bce4),
};
const DAY: Theme = Theme {
    is_light: true,
    background: Color::hex(0xeceefa),
    panel: Color::hex(0xfcfcff),
    well: Color::hex(0xdcdff2),
    edge: Color::hex(0xa09cc8),
    text: Color::hex(0x221e48),
    dim: Color::hex(0x504e7c),
};

fn theme(is_day: bool) -> Theme {
    if is_day { DAY } else { NIGHT }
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
