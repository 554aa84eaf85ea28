//! The screen that stands in while a job runs.

use super::{
    chrome,
    world::{Move, Screen, World},
};
use crate::{
    gfx::{RAINBOW, SKY, hop},
    search::Job,
    shell::SLICE,
    ui::Ui,
};

type Then<T> = Box<dyn FnOnce(&mut World, T)>;

struct Waiting<T> {
    job: Job<T>,
    then: Option<Then<T>>,
    seconds: f32,
}

/// Runs a job and hands over its result: at once if it is short, else from a screen that can be left.
pub fn wait<T: 'static>(world: &mut World, mut job: Job<T>, then: impl FnOnce(&mut World, T) + 'static) {
    match job.run(SLICE) {
        Some(result) => then(world, result),
        None => world.push(Waiting {
            job,
            then: Some(Box::new(then)),
            seconds: 0.0,
        }),
    }
}

impl<T> Screen for Waiting<T> {
    fn update(&mut self, world: &mut World, seconds: f32) {
        self.seconds += seconds;
        if let Some(result) = self.job.run(SLICE) {
            world.renew_toast();
            world.go(Move::Back);
            self.then
                .take()
                .into_iter()
                .zip([result])
                .for_each(|(then, result)| then(world, result));
        }
    }

    fn show(&mut self, ui: &mut Ui, world: &mut World) {
        let row = chrome::page(ui, world, "One moment", SKY, 0).body.middle(110, 20);
        for (index, color) in RAINBOW.into_iter().skip(2).take(5).enumerate() {
            let share = if world.profile.settings.reduce_motion {
                0.0
            } else {
                (self.seconds * 1.2).fract() * 2.0 - index as f32 * 0.2
            };
            ui.canvas
                .tile(row.column(index, 5, 3).moved(0, (-10.0 * hop(share)) as i32), color);
        }
        ui.wake_in(0.0);
    }

    fn status(&self) -> String {
        "Working...".into()
    }

    fn is_waiting(&self) -> bool {
        true
    }
}
