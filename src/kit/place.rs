//! Where a puzzle is played.

use crate::{
    gfx::scenery::{Props, Scene},
    say::Msg,
    sound::Tune,
};

pub struct Place {
    pub name: Msg,
    pub scene: &'static Scene,
    /// Its building on the home screen, as the props `still` and `lit`.
    pub landmark: &'static Props,
    /// The sprite of the animal that moves in, and that walks its map.
    pub pet: &'static str,
    pub tune: &'static Tune,
}
