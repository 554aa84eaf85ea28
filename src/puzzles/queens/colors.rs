//! The colour and the name of each region. Ink reads on all of them.

use super::model::Regions;
use crate::{
    gfx::Color,
    say::{Msg, msg},
};

const COLORS: [(u32, Msg); 20] = [
    (0xff8a78, msg!("queens-red")),
    (0x84c0ff, msg!("queens-blue")),
    (0xffe268, msg!("queens-yellow")),
    (0x7ed47e, msg!("queens-green")),
    (0xbf9cf4, msg!("queens-purple")),
    (0xffb45c, msg!("queens-orange")),
    (0xffb4dc, msg!("queens-pink")),
    (0xf6f2ea, msg!("queens-white")),
    (0x54d0cc, msg!("queens-teal")),
    (0xa8a8b4, msg!("queens-grey")),
    (0xc49468, msg!("queens-brown")),
    (0xd0f060, msg!("queens-lime")),
    (0xf070d0, msg!("queens-magenta")),
    (0xc4f4f8, msg!("queens-ice")),
    (0xa4a848, msg!("queens-olive")),
    (0x8490f0, msg!("queens-indigo")),
    (0xe4d0a4, msg!("queens-sand")),
    (0xb4ecbc, msg!("queens-mint")),
    (0xcc8898, msg!("queens-rose")),
    (0xdcd0ff, msg!("queens-lilac")),
];

pub fn color(region: usize) -> Color {
    Color::hex(COLORS[region].0)
}

pub fn name(regions: &Regions, region: usize) -> Msg {
    msg!(
        "queens-region",
        color = COLORS[region].1,
        letter = regions.letter(region)
    )
}
