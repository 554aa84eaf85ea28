//! Buttons, and the controls made from them.

use super::{Key, Ui};
use crate::gfx::{CORAL, Color, Font, GOLD, INK, Point, Rect, SKY};

#[derive(Clone, Copy, Default)]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<&'static str>,
    key: Option<Key>,
    accent: Option<Color>,
    is_bare: bool,
    is_off: bool,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self {
            label,
            ..Self::default()
        }
    }

    /// Shows only its icon; the label becomes the tooltip.
    pub fn bare(label: &'a str, icon: &'static str) -> Self {
        Self {
            is_bare: true,
            ..Self::new(label).icon(icon)
        }
    }

    pub fn icon(self, icon: &'static str) -> Self {
        Self {
            icon: Some(icon),
            ..self
        }
    }

    pub fn key(self, key: Key) -> Self {
        Self { key: Some(key), ..self }
    }

    pub fn letter(self, letter: char) -> Self {
        self.key(Key::Char(letter))
    }

    pub fn accent(self, accent: impl Into<Option<Color>>) -> Self {
        Self {
            accent: accent.into(),
            ..self
        }
    }

    pub fn only_if(self, is_possible: bool) -> Self {
        Self {
            is_off: !is_possible,
            ..self
        }
    }
}

impl Ui<'_> {
    pub fn button(&mut self, area: Rect, button: Button) -> bool {
        let (theme, first, touch) = (self.theme, self.widgets.len(), self.interact(area, button.label));
        self.widgets[first..]
            .iter_mut()
            .for_each(|widget| widget.is_off = button.is_off);
        // Enter and Space belong to the button with the focus, even if it comes later.
        let shortcut = button
            .key
            .filter(|key| !(self.has_focus() && matches!(key, Key::Enter | Key::Char(' '))));
        let is_clicked = !button.is_off && (touch.is_clicked || shortcut.is_some_and(|key| self.key(key)));
        self.clicked |= is_clicked;
        let is_lit = touch.is_hovered && !button.is_off;
        let sink = i32::from(is_lit && touch.is_held);
        let body = Rect::new(area.x, area.y + sink, area.w, area.h - sink);
        let (face, ink) = match button.accent.filter(|_| !button.is_off) {
            Some(accent) => (self.canvas.tile(body, accent.lighter(if is_lit { 22 } else { 0 })), INK),
            None => {
                let fill = if button.is_off {
                    theme.background
                } else if is_lit && theme.is_light {
                    // The edge's beige would look switched off.
                    theme.panel.mix(SKY, 22)
                } else {
                    theme.panel.mix(theme.edge, if is_lit { 45 } else { 0 })
                };
                self.canvas
                    .framed(body, fill, if is_lit { theme.dim } else { theme.edge });
                (body, if button.is_off { theme.dim } else { theme.text })
            }
        };
        if touch.is_focused {
            self.canvas.outline(area.inset(-2), 5, 2, theme.text);
        }
        let mut inside = face.inset_xy(3, 0);
        let icon_room = if button.icon.is_some() { 14 } else { 0 };
        let is_roomy = area.h >= 32
            && area.w >= 100
            && button.accent.is_some()
            && button.icon.is_some()
            && self.canvas.width_of(button.label, Font::Strong) + icon_room + 8 <= inside.w;
        let font = if is_roomy { Font::Strong } else { Font::Bold };
        let width = self.canvas.width_of(button.label, font);
        match button.icon {
            Some(icon) if button.is_bare => self.canvas.icon(face.center(), icon, ink),
            Some(icon) if width + icon_room + 2 <= inside.w => {
                inside = inside.middle(width + icon_room, inside.h);
                self.canvas.icon(Point::new(inside.x + 5, face.center().y), icon, ink);
                self.canvas.label(inside, button.label, font.right(ink));
            }
            _ => self.canvas.paragraph(inside, button.label, font.centered(ink)),
        }
        if (touch.is_hovered && self.memory.clicked_at.is_none()) || touch.is_focused {
            match button.key {
                Some(key) => self.tooltip = Some((area, format!("{} ({})", button.label, key.name()))),
                None if button.is_bare => self.tooltip = Some((area, button.label.to_owned())),
                None => {}
            }
        }
        is_clicked
    }

    /// A button in a bottom corner, which a dialog does not switch off.
    pub fn corner_button(&mut self, area: Rect, button: Button) -> bool {
        let was_enabled = std::mem::replace(&mut self.enabled, true);
        let (first, is_clicked) = (self.widgets.len(), self.button(area, button));
        self.widgets[first..]
            .iter_mut()
            .for_each(|widget| widget.is_corner = true);
        self.enabled = was_enabled;
        is_clicked
    }

    /// A button that destroys something, and so takes two presses. `armed` names what has had one.
    pub fn confirm(&mut self, area: Rect, button: Button, what: &str, armed: &mut Option<String>) -> bool {
        let is_armed = armed.as_deref() == Some(what);
        let is_clicked = self.button(
            area,
            if is_armed {
                Button::new("Sure?").accent(CORAL)
            } else {
                button
            },
        );
        if is_clicked {
            *armed = (!is_armed).then(|| what.to_owned());
        }
        is_clicked && is_armed
    }

    /// A button that flips a flag.
    pub fn switch(&mut self, area: Rect, label: &str, is_on: &mut bool) -> bool {
        let is_clicked = self.button(area, Button::new(label).icon(if *is_on { "ticked" } else { "box" }));
        *is_on ^= is_clicked;
        is_clicked
    }

    /// A named value between two arrows. Returns the new place among `count` values.
    pub fn stepper(&mut self, mut area: Rect, name: &str, value: &str, index: usize, count: usize) -> Option<usize> {
        self.canvas.paragraph(
            area.cut_left(area.w * 36 / 100, 4),
            name,
            Font::Bold.left(self.theme.dim),
        );
        let side = area.h.min(area.w / 4);
        let (less, more) = (area.cut_left(side, 2), area.cut_right(side, 2));
        self.canvas.round(area, 3, self.theme.well);
        self.canvas.label(
            area.inset_xy(2, 0),
            value,
            Font::Bold.centered(self.theme.text).or_dots(),
        );
        let down = self.button(
            less,
            Button::bare(&format!("{name}: previous"), "left").only_if(index > 0),
        );
        let up = self.button(
            more,
            Button::bare(&format!("{name}: next"), "right").only_if(index + 1 < count),
        );
        (down || up).then(|| if up { index + 1 } else { index - 1 })
    }

    /// A row of buttons of which one is chosen.
    pub fn tabs(&mut self, area: Rect, tabs: &[(&str, Color)], chosen: &mut usize) -> bool {
        let before = *chosen;
        for (index, &(label, accent)) in tabs.iter().enumerate() {
            if self.button(
                area.column(index, tabs.len(), 4),
                Button::new(label).accent((index == before).then_some(accent)),
            ) {
                *chosen = index;
            }
        }
        *chosen != before
    }

    /// A bar with a knob at `share`. Returns where it is being dragged to.
    pub fn slider(&mut self, area: Rect, label: &str, share: f32, accent: Color) -> Option<f32> {
        let had_event = self.event.is_some();
        let (touch, track) = (self.interact(area, label), area.inset_xy(5, (area.h - 6) / 2));
        let knob = Point::new(
            track.x + (track.w as f32 * share.clamp(0.0, 1.0)) as i32,
            track.center().y,
        );
        self.canvas.round(track, 3, self.theme.edge);
        self.canvas.round(
            Rect {
                w: knob.x - track.x,
                ..track
            },
            3,
            self.theme.ink(accent),
        );
        self.canvas
            .round(Rect::around(knob, 8, (area.h - 2).min(16)), 3, self.theme.text);
        if touch.is_focused {
            self.canvas.outline(area, 4, 2, self.theme.text);
        }
        let at = self.pointer().filter(|_| touch.is_held && had_event)?;
        Some(((at.x - track.x) as f32 / track.w.max(1) as f32).clamp(0.0, 1.0))
    }

    /// Three stars, as large as fits. Those that are not earned are hollow, or small and grey.
    pub fn stars(&mut self, area: Rect, earned: u8) {
        let side = (area.w / 3).min(area.h);
        for star in 0..3 {
            let place = area
                .middle(3 * side, side)
                .column(usize::from(star), 3, 0)
                .inset(side / 16);
            match side {
                _ if star < earned => self.canvas.sprite(place, "star", GOLD),
                ..30 => self.canvas.icon(place.center(), "no-star", self.theme.dim),
                _ => self.canvas.sprite(place.inset(side / 6), "star", self.theme.edge),
            }
        }
    }
}
