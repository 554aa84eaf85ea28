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
    pub tune: &'static Tune,
}
