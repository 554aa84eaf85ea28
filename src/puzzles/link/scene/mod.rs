//! The Garden: a koi pond with a red bridge, under a cherry tree.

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

pub static LANDMARK: Props = Props::new(include_str!("../../../../assets/scenes/landmark-garden.txt"));
pub static TUNE: Tune = Tune::new(include_str!("../../../../assets/music/garden.txt"));
pub static SCENE: Scene = Scene {
    theme,
    paint: paint::paint,
    live: life::live,
    flourish: flourish::flourish,
};

static PROPS: Props = Props::new(include_str!("../../../../assets/scenes/garden.txt"));

const NIGHT: Theme = Theme {
    is_light: false,
    background: Color::hex(0x10262f),
    panel: Color::hex(0x1a3842),
    well: Color::hex(0x0b1a24),
    edge: Color::hex(0x3c6c70),
    text: Color::hex(0xfcf2e8),
    dim: Color::hex(0xa8ccc8),
};
const DAY: Theme = Theme {
    is_light: true,
    background: Color::hex(0xeef4e2),
    panel: Color::hex(0xfffcf6),
    well: Color::hex(0xdae6cc),
    edge: Color::hex(0x94b490),
    text: Color::hex(0x1c3430),
    dim: Color::hex(0x44605a),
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
