//! Immediate-mode widgets. A screen is one function that draws and takes input. It runs once for
//! each event with drawing off, so that no event is lost or reordered, and once more to draw.

mod board;
mod button;
mod editor;
mod event;
mod field;
mod list;

pub use board::{Cursor, GridView};
pub use button::Button;
pub use event::{Event, Key};
pub use field::{TextField, Typing};
pub use list::Pager;

use crate::gfx::{Canvas, Font, Point, Rect, Theme};

const TOOLTIP_DELAY: f32 = 0.5;

pub struct Widget {
    pub label: String,
    pub area: Rect,
    /// The corner buttons come last for Tab, whenever they are drawn.
    is_corner: bool,
    /// The keyboard passes over a button that is switched off.
    is_off: bool,
}

/// What the widgets remember from one pass to the next.
#[derive(Default)]
pub struct Memory {
    pub pointer: Option<Point>,
    pressed_at: Option<Point>,
    /// Where the last click was, until the pointer moves off. A button just used needs no tooltip.
    clicked_at: Option<Point>,
    /// The keyboard's place among the widgets.
    pub focus: Option<usize>,
    /// While a dialog is open: where the focus was before it.
    focus_under: Option<Option<usize>>,
    /// Seconds since the pointer last did anything.
    pub rest: f32,
    pub widgets: Vec<Widget>,
}

impl Memory {
    /// On a new screen, the old one's focus and half-made click mean nothing.
    pub fn forget_screen(&mut self) {
        (self.focus, self.focus_under, self.pressed_at) = (None, None, None);
    }
}

pub struct Ui<'a> {
    pub canvas: &'a mut Canvas,
    pub theme: Theme,
    /// The height of a button: larger where fingers are likely.
    pub unit: i32,
    /// The event of this pass, until someone takes it.
    pub event: Option<Event>,
    /// False while drawing what lies under a dialog.
    pub enabled: bool,
    pub has_dialog: bool,
    /// Where a card will lie over the widgets that come next. Their keys still work.
    pub covered: Rect,
    /// Whether arrows move between buttons; a board turns this off to have them itself.
    pub arrows_move_focus: bool,
    /// Whether a button was pressed.
    pub clicked: bool,
    /// Seconds until the screen must be drawn again, if nothing happens before.
    pub wake: Option<f32>,
    pub typing: Option<Typing>,
    /// Text for the clipboard.
    pub copied: Option<String>,
    /// The place among the widgets of the field being typed in, from which Tab goes on.
    field: Option<usize>,
    memory: &'a mut Memory,
    widgets: Vec<Widget>,
    tooltip: Option<(Rect, String)>,
    is_release: bool,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, memory: &'a mut Memory, theme: Theme, unit: i32, event: Option<Event>) -> Self {
        match event {
            Some(Event::Press(at)) => {
                (memory.pointer, memory.pressed_at) = (Some(at), Some(at));
                (memory.focus, memory.focus_under) = (None, None);
            }
            Some(Event::Move(at) | Event::Release(at)) => memory.pointer = Some(at),
            Some(Event::Leave) => (memory.pointer, memory.pressed_at) = (None, None),
            _ => {}
        }
        let is_near = |click: &Point| memory.pointer.is_some_and(|at| at.distance(*click) < 16.0);
        memory.clicked_at = memory.pressed_at.or(memory.clicked_at.filter(is_near));
        if event.is_some() {
            memory.rest = 0.0;
        }
        let is_release = matches!(event, Some(Event::Release(_)));
        let (wake, typing, copied, field, widgets, tooltip) = Default::default();
        let (enabled, arrows_move_focus, clicked) = (true, true, false);
        Self {
            canvas,
            theme,
            unit,
            event,
            enabled,
            has_dialog: false,
            covered: Rect::default(),
            arrows_move_focus,
            clicked,
            wake,
            typing,
            copied,
            field,
            memory,
            widgets,
            tooltip,
            is_release,
        }
    }

    pub fn is_portrait(&self) -> bool {
        self.canvas.bounds().h > self.canvas.bounds().w
    }

    /// Whether this is a phone, by the size that its buttons need.
    pub fn is_for_fingers(&self) -> bool {
        self.unit > 30
    }

    /// Our own instructions, with "tap" for "click" where there is no mouse.
    pub fn worded(&self, text: &str) -> String {
        if self.is_for_fingers() {
            text.replace("Click", "Tap").replace("click", "tap")
        } else {
            text.into()
        }
    }

    pub fn pointer(&self) -> Option<Point> {
        self.memory.pointer.filter(|_| self.enabled)
    }

    pub fn has_focus(&self) -> bool {
        self.memory.focus.is_some()
    }

    /// Whether the pointer or the keyboard's focus is in the area.
    pub fn is_attended(&self, area: Rect) -> bool {
        let focused = self
            .memory
            .focus
            .and_then(|index| self.memory.widgets.get(index))
            .map(|widget| widget.area.center());
        focused.or(self.pointer()).is_some_and(|at| area.contains(at))
    }

    pub fn wake_in(&mut self, seconds: f32) {
        self.wake = Some(self.wake.map_or(seconds, |wake| wake.min(seconds)));
    }

    /// Takes the event if it is this key.
    pub fn key(&mut self, key: Key) -> bool {
        self.enabled && self.event.take_if(|event| event.key() == Some(key)).is_some()
    }

    /// The one routine behind every widget: notes it, and says how it stands.
    pub fn interact(&mut self, area: Rect, label: &str) -> Touch {
        if !self.enabled || !self.covered.overlap(area).is_empty() {
            return Touch::default();
        }
        let is_focused = self.memory.focus == Some(self.widgets.len());
        self.widgets.push(Widget {
            label: label.to_owned(),
            area,
            is_corner: false,
            is_off: false,
        });
        let is_hovered = self.memory.pointer.is_some_and(|at| area.contains(at));
        let is_held = self.memory.pressed_at.is_some_and(|at| area.contains(at));
        let by_pointer =
            is_held && is_hovered && self.event.take_if(|event| matches!(event, Event::Release(_))).is_some();
        let is_clicked = by_pointer || is_focused && (self.key(Key::Enter) || self.key(Key::Char(' ')));
        Touch {
            is_hovered,
            is_held,
            is_focused,
            is_clicked,
        }
    }

    pub fn is_pressed(&self) -> bool {
        self.memory.pressed_at.is_some() && !self.is_release
    }

    fn is_dragged_from(&self, area: Rect) -> bool {
        self.enabled && self.memory.pressed_at.is_some_and(|at| area.contains(at))
    }

    /// A click on something that is not a widget.
    pub fn is_clicked(&mut self, area: Rect) -> bool {
        self.is_dragged_from(area)
            && self
                .event
                .take_if(|event| matches!(event, Event::Release(at) if area.contains(*at)))
                .is_some()
    }

    /// Takes a press, and the release that will follow it.
    pub fn swallow_press(&mut self) {
        (self.event, self.memory.pressed_at) = (None, None);
    }

    /// Whether the text field in this area is now being typed in. A click on it or Tab to it starts
    /// that; a click or Tab elsewhere ends it, which puts a phone's keyboard away.
    pub fn is_typing_in(&mut self, area: Rect, label: &str, was_typing: bool) -> bool {
        let index = self.widgets.len();
        let is_tabbed_to = self.memory.focus.take_if(|focus| *focus == index).is_some();
        let is_clicked = self.interact(area, label).is_clicked;
        let is_left =
            self.has_focus() || self.is_release && self.memory.pressed_at.is_some_and(|at| !area.contains(at));
        let is_typing = is_tabbed_to || is_clicked || was_typing && !is_left;
        self.field = is_typing.then_some(index).or(self.field);
        is_typing
    }

    pub fn panel(&mut self, area: Rect) {
        self.canvas
            .framed(area, self.theme.panel, self.theme.panel.mix(self.theme.edge, 55));
    }

    /// Moves the focus if no one wanted the key, draws the tooltip, and stores the widgets.
    pub fn finish(&mut self) {
        self.follow_dialog();
        let count = self.widgets.len();
        let kept = self.memory.focus.filter(|&index| index < count);
        let focus = kept.or(self.field.filter(|&index| index < count));
        let widgets = &self.widgets;
        let order = [false, true]
            .into_iter()
            .flat_map(|last| (0..count).filter(move |&at| widgets[at].is_corner == last));
        // Past the last button Tab comes back to the board, where there is one rather than an open field.
        let goes_round = self.typing.is_some();
        let mut order = order.filter(|&at| !widgets[at].is_off || focus == Some(at));
        let after = |order: &mut dyn Iterator<Item = usize>| {
            order
                .skip_while(|&index| focus.is_some_and(|focus| focus != index))
                .nth(usize::from(focus.is_some()))
        };
        self.memory.focus = match self.event.as_ref().and_then(Event::key) {
            _ if count == 0 => None,
            Some(Key::Tab) => after(&mut order.clone()).or(order.next().filter(|_| goes_round)),
            Some(Key::BackTab) => after(&mut order.clone().rev()).or(order.next_back().filter(|_| goes_round)),
            Some(Key::Arrow(step)) if self.arrows_move_focus || focus.is_some() => {
                Some(focus.map_or(0, |index| self.nearest(index, step)))
            }
            _ => kept,
        };
        if self.is_release {
            self.memory.pressed_at = None;
        }
        self.draw_tooltip();
        self.memory.widgets = std::mem::take(&mut self.widgets);
    }

    /// A dialog numbers its widgets anew, so the focus waits outside it.
    fn follow_dialog(&mut self) {
        let memory = &mut *self.memory;
        match (self.has_dialog, memory.focus_under) {
            (true, None) => memory.focus_under = Some(memory.focus.take()),
            (false, Some(under)) => (memory.focus, memory.focus_under) = (under, None),
            _ => return,
        }
        self.wake_in(0.0);
    }

    fn nearest(&self, from: usize, (down, right): (i32, i32)) -> usize {
        let start = self.widgets[from].area.center();
        let cost = |index: usize| {
            let Widget {
                area,
                is_corner,
                is_off,
                ..
            } = self.widgets[index];
            let (end, is_reachable) = (area.center(), !(is_off || is_corner && self.has_dialog));
            let (x, y) = (end.x - start.x, end.y - start.y);
            let (along, aside) = (x * right + y * down, (x * down + y * right).abs());
            (along > 2 && is_reachable).then_some((along + 3 * aside, index))
        };
        (0..self.widgets.len())
            .filter_map(cost)
            .min()
            .map_or(from, |(_, index)| index)
    }

    fn draw_tooltip(&mut self) {
        let Some((owner, text)) = self.tooltip.take() else {
            return;
        };
        if self.memory.rest < TOOLTIP_DELAY {
            return self.wake_in(TOOLTIP_DELAY - self.memory.rest);
        }
        let (screen, width) = (self.canvas.bounds(), self.canvas.width_of(&text, Font::Small) + 10);
        let x = (owner.center().x - width / 2).min(screen.w - width - 2).max(2);
        let area = Rect::new(
            x,
            if owner.y > 22 { owner.y - 18 } else { owner.bottom() + 2 },
            width,
            16,
        );
        self.canvas.round(area, 3, self.theme.text);
        self.canvas
            .label(area, &text, Font::Small.centered(self.theme.background));
    }
}

#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub is_hovered: bool,
    pub is_held: bool,
    pub is_focused: bool,
    pub is_clicked: bool,
}
