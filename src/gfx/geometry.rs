//! Points, rectangles and easing. Layout is done by cutting pieces off a rectangle.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        let part = |from: i32, to: i32| ((to - from) as f32 * share).round() as i32;
        self.moved(part(self.x, other.x), part(self.y, other.y))
    }

    pub fn distance(self, other: Self) -> f32 {
        ((self.x - other.x) as f32).hypot((self.y - other.y) as f32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self {
            x,
            y,
            w: w.max(0),
            h: h.max(0),
        }
    }

    pub fn around(center: Point, w: i32, h: i32) -> Self {
        Self::new(center.x - w / 2, center.y - h / 2, w, h)
    }

    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.w == 0 || self.h == 0
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    pub fn overlap(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(
            x,
            y,
            self.right().min(other.right()) - x,
            self.bottom().min(other.bottom()) - y,
        )
    }

    /// The smallest that holds both.
    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    pub const fn moved(self, x: i32, y: i32) -> Self {
        Self {
            x: self.x + x,
            y: self.y + y,
            ..self
        }
    }

    pub fn inset(self, by: i32) -> Self {
        self.inset_xy(by, by)
    }

    pub fn inset_xy(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.w - 2 * x, self.h - 2 * y)
    }

    /// A rectangle of at most this size, in the middle.
    pub fn middle(self, w: i32, h: i32) -> Self {
        let w = w.min(self.w);
        let h = h.min(self.h);
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Takes a strip off the top, and `gap` more.
    pub fn cut_top(&mut self, h: i32, gap: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.w, h.min(self.h));
        *self = Self::new(self.x, self.y + h + gap, self.w, self.h - h - gap);
        strip
    }

    pub fn cut_bottom(&mut self, h: i32, gap: i32) -> Self {
        let strip = Self::new(self.x, self.bottom() - h.min(self.h), self.w, h.min(self.h));
        self.h = (self.h - h - gap).max(0);
        strip
    }

    pub fn cut_left(&mut self, w: i32, gap: i32) -> Self {
        let strip = Self::new(self.x, self.y, w.min(self.w), self.h);
        *self = Self::new(self.x + w + gap, self.y, self.w - w - gap, self.h);
        strip
    }

    pub fn cut_right(&mut self, w: i32, gap: i32) -> Self {
        let strip = Self::new(self.right() - w.min(self.w), self.y, w.min(self.w), self.h);
        self.w = (self.w - w - gap).max(0);
        strip
    }

    /// One of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| self.x + (self.w + gap) * index as i32 / count as i32;
        Self::new(edge(index), self.y, edge(index + 1) - edge(index) - gap, self.h)
    }

    pub fn row(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| self.y + (self.h + gap) * index as i32 / count as i32;
        Self::new(self.x, edge(index), self.w, edge(index + 1) - edge(index) - gap)
    }

    pub fn columns<const N: usize>(self, gap: i32) -> [Self; N] {
        std::array::from_fn(|index| self.column(index, N, gap))
    }
}

/// Fast at first, then settling.
pub fn ease(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// Up from 0 to 1 and down again as `share` goes from 0 to 1; 0 outside.
pub fn hop(share: f32) -> f32 {
    (4.0 * share * (1.0 - share)).max(0.0)
}
