//! The stones of a map, and the animal that walks them.

use crate::{
    gfx::{Color, Font, GOLD, INK, Point, Rect, WHITE, hop},
    kit::Level,
    say::{Joint, Msg, msg},
    ui::{Role, Traits, Ui},
};

const LOCKED: Color = Color::hex(0xb0b0bc);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Locked,
    Open,
    Won(u8),
}

impl Access {
    pub fn words(self) -> Msg {
        match self {
            Self::Locked => msg!("level-locked"),
            Self::Open => Msg::EMPTY,
            Self::Won(count) => msg!("level-stars", count),
        }
    }
}

/// Returns whether it is clicked.
pub fn show(ui: &mut Ui, at: Point, level: &Level, access: Access, accent: Color) -> bool {
    let touch = ui.interact(
        Rect::around(at, 40, 40),
        Traits::new(Role::Button, Msg::joined(Joint::Comma, [level.title(), access.words()])),
    );
    let color = match access {
        Access::Locked => LOCKED,
        Access::Open => WHITE.mix(GOLD, 35),
        Access::Won(_) => accent,
    };
    let face = Rect::around(at.moved(0, -2 - i32::from(touch.is_hovered)), 30, 22);
    let body = Rect { h: face.h + 4, ..face };
    ui.canvas.shadow(body.moved(2, 3), 11);
    ui.canvas.round(body.inset(-1), 12, INK);
    ui.canvas.round(body, 11, color.darker(32));
    ui.canvas.round(face, 11, color.lighter(45));
    ui.canvas.round(
        Rect {
            y: face.y + 1,
            h: face.h - 1,
            ..face
        },
        11,
        color,
    );
    ui.canvas
        .label(face, level.number.to_string(), Font::Display.centered(INK));
    if touch.is_focused {
        ui.canvas.brackets(body.inset(-4), WHITE);
    }
    if let Access::Won(stars) = access {
        for star in 0..3 {
            let place = Rect::around(at.moved(12 * (star - 1), 15 + 2 * (star % 2)), 16, 16);
            ui.canvas.sprite(
                place,
                "star",
                if star < i32::from(stars) {
                    GOLD
                } else {
                    LOCKED.darker(50)
                },
            );
        }
    }
    touch.is_clicked
}

/// `along` counts the stops, and lies between two while the animal hops.
pub fn draw_walker(ui: &mut Ui, stops: &[Point], along: f32, sprite: &'static str) {
    let from = (along as usize).min(stops.len() - 2);
    let share = along - from as f32;
    let foot = stops[from]
        .towards(stops[from + 1], share)
        .moved(0, -10 - (10.0 * hop(share)) as i32);
    ui.canvas
        .sprite(Rect::new(foot.x - 16, foot.y - 30, 32, 32), sprite, INK);
}
