//! What the widgets remember from one pass to the next.

use super::{Event, Node, NodeKey};
use crate::gfx::Point;

/// Two presses this close in time and place are one double tap.
const DOUBLE_TAP_SECONDS: f32 = 0.35;
const NEAR: f32 = 16.0;

#[derive(Default)]
pub struct Memory {
    pub(super) pointer: Option<Point>,
    pub(super) pressed_at: Option<Point>,
    /// Where the last click was, until the pointer moves off. A button just used needs no tooltip.
    pub(super) clicked_at: Option<Point>,
    pub(super) focus: Option<NodeKey>,
    /// While a dialog is open: where the focus was before it.
    pub(super) focus_under: Option<Option<NodeKey>>,
    /// Seconds since the last event.
    pub(super) rest: f32,
    /// The last release, and the seconds since.
    last_tap: Option<(Point, f32)>,
    /// Whether that tap put something else under the pointer.
    has_tap_led_on: bool,
    pub nodes: Vec<Node>,
}

impl Memory {
    pub fn pass_time(&mut self, seconds: f32) {
        self.rest += seconds;
        if let Some((_, age)) = &mut self.last_tap {
            *age += seconds;
        }
        self.last_tap.take_if(|(_, age)| *age > DOUBLE_TAP_SECONDS);
    }

    /// Seconds since the last event.
    pub fn rest(&self) -> f32 {
        self.rest
    }

    /// The player has had time to see what the last tap led to.
    pub fn end_double_tap(&mut self) {
        self.last_tap = None;
    }

    pub fn focused(&self) -> Option<&Node> {
        self.nodes.iter().find(|node| Some(node.key) == self.focus)
    }

    /// On a new screen, the old one's focus and half-made click mean nothing.
    pub fn forget_screen(&mut self) {
        self.focus = None;
        self.focus_under = None;
        self.pressed_at = None;
        self.note_new_layout();
    }

    pub(super) fn note_new_layout(&mut self) {
        self.has_tap_led_on = true;
    }

    /// Follows the pointer. Returns the event, unless it is the second half of a double tap that
    /// would land on something that the player has not seen.
    pub(super) fn follow(&mut self, event: Event) -> Option<Event> {
        self.rest = 0.0;
        match event {
            Event::Press(at) => {
                self.pointer = Some(at);
                if self
                    .last_tap
                    .take()
                    .is_some_and(|(tap, _)| self.has_tap_led_on && tap.distance(at) < NEAR)
                {
                    return None;
                }
                self.pressed_at = Some(at);
                self.focus = None;
                self.focus_under = self.focus_under.map(|_| None);
            }
            Event::Move(at) => self.pointer = Some(at),
            Event::Release(at) => {
                self.pointer = Some(at);
                self.last_tap = self.pressed_at.map(|_| (at, 0.0));
                self.has_tap_led_on = false;
            }
            Event::Leave => {
                self.pointer = None;
                self.pressed_at = None;
            }
            Event::Focus(key) => self.focus = Some(key),
            Event::Key(_) => self.last_tap = None,
            _ => {}
        }
        let is_near = |click: &Point| self.pointer.is_some_and(|at| at.distance(*click) < NEAR);
        self.clicked_at = self.pressed_at.or(self.clicked_at.filter(is_near));
        Some(event)
    }
}
