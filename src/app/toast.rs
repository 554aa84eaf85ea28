//! A message over whatever is on screen.

use crate::{
    gfx::{Font, GOLD, INK, Rect},
    say::Msg,
    shell::chrome::MARGIN,
    ui::{Event, Ui},
};

pub struct Toast {
    pub message: Msg,
    /// How long it stays, once its length in words is known.
    lifetime: f32,
    age: f32,
    area: Rect,
}

impl Toast {
    pub fn new(message: Msg) -> Self {
        Self {
            message,
            lifetime: 3.0,
            age: 0.0,
            area: Rect::default(),
        }
    }

    /// Returns whether its time is up.
    pub fn grow_older(&mut self, seconds: f32) -> bool {
        self.age += seconds;
        self.age >= self.lifetime
    }

    pub fn has_been_seen(&self) -> bool {
        self.age > 0.0
    }

    /// Takes a press on it.
    pub fn is_dismissed(&self, ui: &mut Ui) -> bool {
        let is_pressed = matches!(ui.event, Some(Event::Press(at)) if self.area.contains(at));
        if is_pressed {
            ui.swallow_press();
        }
        is_pressed
    }

    pub fn draw(&mut self, ui: &mut Ui) {
        let text = ui.canvas.voice.say(&self.message);
        self.lifetime = 3.0 + text.len().min(400) as f32 / 14.0;
        let screen = ui.canvas.bounds();
        // It keeps clear of the header's buttons: between them, or on a phone under them.
        let top = if ui.is_portrait() { ui.unit + 8 } else { 4 };
        let margin = if ui.is_portrait() { MARGIN } else { 3 * ui.unit + 18 };
        let width = (ui.canvas.width_of(&text, Font::Bold) + 20)
            .min(screen.w - 2 * margin)
            .min(460);
        let height = ui.canvas.height_of(&text, Font::Bold, width - 16).min(screen.h / 3) + 14;
        self.area = Rect::new((screen.w - width) / 2, top, width, height);
        ui.canvas.round(self.area, 5, GOLD);
        ui.canvas.round(self.area.inset(2), 3, INK);
        ui.canvas
            .paragraph(self.area.inset_xy(8, 2), &text, Font::Bold.centered(GOLD).or_dots());
        ui.wake_in((self.lifetime - self.age).min(1.0));
    }
}
