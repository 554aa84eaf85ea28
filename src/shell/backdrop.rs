//! What lies behind a screen. A scene is painted once and then copied; only its life is drawn in each frame.

use crate::{
    gfx::{
        Canvas, Point, Rect,
        scenery::{FLOURISH_SECONDS, Life, Scene, Set},
    },
    kit::Place,
    ui::Ui,
};

/// The life fades once the player has been still for this long, so that an idle game draws nothing.
const LIVELY_SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 1.5;
const FRAME_SECONDS: f32 = 1.0 / 20.0;
/// How much of a quiet scene is covered by the theme's background.
const HUSH_PERCENT: i32 = 88;

/// Where a screen takes place, which decides its backdrop, its colours and its music.
#[derive(Clone, Copy)]
pub enum Setting {
    /// The screen draws the title scene itself.
    Title,
    Menu,
    /// The teacher's screens have no music.
    Desk,
    /// The screen draws the scene itself.
    Place(&'static Place),
    /// The screen draws the valley itself, to the place's music.
    Map(&'static Place),
    Lesson(&'static Place),
}

/// What the painting was made for.
#[derive(PartialEq)]
struct Sitter {
    scene: *const Scene,
    bounds: Rect,
    set: Set,
    /// None for a quiet scene.
    dressing: Option<usize>,
}

pub struct Backdrop {
    painting: Canvas,
    sitter: Option<Sitter>,
    life: Life,
    is_lively: bool,
    pub is_plain: bool,
    pub is_calm: bool,
}

impl Backdrop {
    pub fn new() -> Self {
        Self {
            painting: Canvas::new(1, 1),
            sitter: None,
            life: Life {
                seconds: 20.0,
                vigour: 0.0,
            },
            is_lively: false,
            is_plain: false,
            is_calm: false,
        }
    }

    /// `rest` is the seconds since the player did anything.
    pub fn pass_time(&mut self, seconds: f32, rest: f32) {
        self.is_lively = rest < LIVELY_SECONDS && !self.is_calm;
        let change = if self.is_lively { seconds.min(0.1) } else { -seconds } / FADE_SECONDS;
        self.life.vigour = if self.is_calm {
            0.0
        } else {
            (self.life.vigour + change).clamp(0.0, 1.0)
        };
        self.life.seconds += seconds.min(0.1) * self.life.vigour;
    }

    /// A scene around a board. `add` paints whatever else stays as long as the board keeps its place, and
    /// `dressing` tells apart the things that it may add.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: &'static Scene,
        board: Rect,
        dressing: usize,
        add: impl FnOnce(&mut Canvas, Set),
    ) {
        let set = Set {
            is_day: ui.theme.is_light,
            board,
        };
        if self.copy(ui, scene, set, Some(dressing), add) {
            (scene.live)(ui.canvas, set, self.life);
            if self.is_lively || self.life.vigour > 0.0 {
                ui.wake_in(FRAME_SECONDS);
            }
        }
    }

    /// A scene so faint that any text can lie on it.
    pub fn show_quiet(&mut self, ui: &mut Ui, scene: &'static Scene) {
        let theme = ui.theme;
        let set = Set {
            is_day: theme.is_light,
            board: Rect::default(),
        };
        self.copy(ui, scene, set, None, |canvas, _| {
            canvas.tint(canvas.bounds(), theme.background, HUSH_PERCENT)
        });
    }

    /// Whatever was painted last, for a moment between two screens.
    pub fn show_again(&self, ui: &mut Ui) {
        let whole = ui.canvas.bounds();
        ui.canvas.fill(whole, ui.theme.background);
        if !self.is_plain && self.sitter.is_some() {
            ui.canvas.copy(whole, &self.painting, Point::default());
        }
    }

    /// The scene's answer to a win, over the board.
    pub fn celebrate(&self, ui: &mut Ui, scene: &Scene, board: Rect, seconds: f32) {
        if seconds < FLOURISH_SECONDS && !self.is_plain && !self.is_calm {
            (scene.flourish)(
                ui.canvas,
                Set {
                    is_day: ui.theme.is_light,
                    board,
                },
                seconds,
            );
            ui.wake_in(0.0);
        }
    }

    /// Returns whether the scene shows.
    fn copy(
        &mut self,
        ui: &mut Ui,
        scene: &'static Scene,
        set: Set,
        dressing: Option<usize>,
        add: impl FnOnce(&mut Canvas, Set),
    ) -> bool {
        let bounds = ui.canvas.bounds();
        if self.is_plain || !ui.canvas.is_drawing() {
            ui.canvas.fill(bounds, ui.theme.background);
            return false;
        }
        let sitter = Some(Sitter {
            scene,
            bounds,
            set,
            dressing,
        });
        if self.sitter != sitter {
            self.sitter = sitter;
            self.painting.resize(bounds.w, bounds.h);
            (scene.paint)(&mut self.painting, set);
            add(&mut self.painting, set);
        }
        ui.canvas.copy(bounds, &self.painting, Point::default());
        true
    }
}
