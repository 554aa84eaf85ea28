//! A search tree on the whole stage. The wheel or + and - zoom it, and a drag or the arrows move it.

use crate::{
    gfx::{Font, INK, Point, Rect},
    kit::lesson::{MOST_TWIGS, Twig},
    say::msg,
    ui::{Button, Event, Key, Ui},
};

/// A node is labelled once it has this much room.
const LABEL_WIDTH: i32 = 50;

pub struct WholeTree {
    /// The step that it shows.
    pub step: u64,
    twigs: Vec<Twig>,
    /// For each: across from 0 to 1, its depth, and its share of the width.
    places: Vec<(f32, i32, f32)>,
    zoom: f32,
    /// The part of the tree that is in the middle, from 0 to 1.
    focus: (f32, f32),
    held: Option<Point>,
}

impl WholeTree {
    pub fn new() -> Self {
        Self {
            step: u64::MAX,
            twigs: Vec::new(),
            places: Vec::new(),
            zoom: 1.0,
            focus: (0.5, 0.0),
            held: None,
        }
    }

    /// Every leaf gets the same width.
    pub fn set(&mut self, step: u64, twigs: Vec<Twig>) {
        let mut leaves = vec![0u32; twigs.len()];
        let mut all = 0;
        for (index, twig) in twigs.iter().enumerate().rev() {
            leaves[index] = leaves[index].max(1);
            match twig.parent {
                Some(parent) => leaves[parent] += leaves[index],
                None => all += leaves[index],
            }
        }
        // The last entry is for the roots.
        let mut next_free = vec![0; twigs.len() + 1];
        self.places.clear();
        for (index, twig) in twigs.iter().enumerate() {
            let owner = twig.parent.unwrap_or(twigs.len());
            next_free[index] = next_free[owner];
            next_free[owner] += leaves[index];
            let share = leaves[index] as f32 / all as f32;
            let depth = twig.parent.map_or(0, |parent| self.places[parent].1 + 1);
            self.places
                .push((next_free[index] as f32 / all as f32 + share / 2.0, depth, share));
        }
        self.step = step;
        self.twigs = twigs;
    }

    fn levels(&self) -> f32 {
        1.0 + self.places.iter().map(|place| place.1).max().unwrap_or(0) as f32
    }

    /// The whole tree's size on screen. Its levels spread only until they have room.
    fn size(&self, area: Rect) -> (f32, f32) {
        (
            area.w as f32 * self.zoom,
            (area.h as f32 * self.zoom).min(36.0 * self.levels()).max(area.h as f32),
        )
    }

    /// Takes the arrows, so it comes before the transport bar.
    pub fn steer(&mut self, ui: &mut Ui, area: Rect) {
        let mut corner = Rect {
            h: ui.unit,
            ..area.inset(4)
        };
        let mut turns = 0;
        for (label, icon, letter, turn) in [
            (msg!("zoom-in"), "zoom-in", '+', 1),
            (msg!("zoom-out"), "zoom-out", '-', -1),
        ] {
            if ui.button(corner.cut_right(ui.unit, 3), Button::bare(label, icon).letter(letter)) {
                turns += turn;
            }
        }
        let mut shift = Point::default();
        match ui.event.clone().filter(|_| ui.enabled) {
            Some(Event::Wheel(turn)) => turns -= turn.signum() as i32,
            Some(Event::Press(at)) if area.contains(at) => self.held = Some(at),
            Some(Event::Move(at)) => {
                if let Some(from) = &mut self.held {
                    shift = Point::new(from.x - at.x, from.y - at.y);
                    *from = at;
                }
            }
            Some(Event::Release(_) | Event::Leave) => self.held = None,
            Some(Event::Key(key @ Key::Arrow((down, right)))) if self.zoom > 1.0 && ui.key(key) => {
                shift = Point::new(60 * right, 60 * down)
            }
            _ => {}
        }
        self.zoom = (self.zoom * 2f32.powi(turns)).clamp(1.0, 2048.0);
        let (width, height) = self.size(area);
        let within = |focus: f32, shown: i32, whole: f32| {
            focus
                .max(shown as f32 / whole / 2.0)
                .min(1.0 - shown as f32 / whole / 2.0)
        };
        self.focus = (
            within(self.focus.0 + shift.x as f32 / width, area.w, width),
            within(self.focus.1 + shift.y as f32 / height, area.h, height),
        );
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect) {
        let theme = ui.theme;
        let (width, height) = self.size(area);
        let levels = self.levels();
        let point = |index: usize| {
            let (across, depth, _) = self.places[index];
            area.center().moved(
                ((across - self.focus.0) * width) as i32,
                (((depth as f32 + 0.5) / levels - self.focus.1) * height) as i32,
            )
        };
        ui.canvas.framed(area, theme.panel, theme.edge);
        let near = area.inset(-40);
        ui.canvas.clipped(area.inset(1), |canvas| {
            let mut last = None;
            for (index, twig) in self.twigs.iter().enumerate() {
                let Some(ends) = twig.parent.map(|parent| (point(parent), point(index))) else {
                    continue;
                };
                if last.replace(ends) != Some(ends) && (near.contains(ends.0) || near.contains(ends.1)) {
                    let [from, to] = if near.contains(ends.0) {
                        [ends.0, ends.1]
                    } else {
                        [ends.1, ends.0]
                    };
                    canvas.line(
                        from,
                        from.towards(to, (2.0 * area.w as f32 / from.distance(to).max(1.0)).min(1.0)),
                        1,
                        theme.edge.mix(twig.color, 40),
                    );
                }
            }
            for (index, twig) in self
                .twigs
                .iter()
                .enumerate()
                .rev()
                .filter(|&(index, _)| near.contains(point(index)))
            {
                let room = (self.places[index].2 * width) as i32;
                if room >= LABEL_WIDTH && height >= 15.0 * levels {
                    let plate = Rect::around(point(index), canvas.width_of(&twig.label, Font::Bold) + 6, 13);
                    canvas.round(plate, 3, twig.color);
                    canvas.label(plate, &twig.label, Font::Bold.centered(INK));
                } else {
                    canvas.fill(
                        Rect::around(point(index), room.clamp(2, 6), room.clamp(2, 6)),
                        theme.ink(twig.color),
                    );
                }
            }
        });
        let caption = msg!(
            "whole-tree-caption",
            count = self.twigs.len(),
            is_cut = self.twigs.len() == MOST_TWIGS
        );
        ui.canvas.label(
            Rect { h: 14, ..area.inset(5) },
            caption,
            Font::Bold.left(theme.dim).outlined(theme.panel),
        );
    }
}
