//! A player's own picture, kept small enough to save.

use super::{Canvas, Color, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    rgb: Vec<u8>,
}

impl Picture {
    /// Larger pictures are shrunk to this many pixels on their longer side.
    pub const LONGEST_SIDE: u32 = 420;

    pub fn new(width: usize, rgb: Vec<u8>) -> Option<Self> {
        let height = rgb.len().checked_div(width.checked_mul(3)?)?;
        let fits = width.max(height) <= Self::LONGEST_SIDE as usize;
        (fits && height > 0 && 3 * width * height == rgb.len()).then_some(Self { width, height, rgb })
    }

    /// Transparent parts become white.
    pub fn from_rgba(width: usize, rgba: &[u8]) -> Option<Self> {
        let on_white =
            |pixel: &[u8]| [0, 1, 2].map(|i| 255 - (u16::from(255 - pixel[i]) * u16::from(pixel[3]) / 255) as u8);
        Self::new(width, rgba.chunks_exact(4).flat_map(on_white).collect())
    }

    pub fn parts(&self) -> (usize, &[u8]) {
        (self.width, &self.rgb)
    }

    /// Fills the area without stretching, cropping whatever sticks out.
    pub fn cover(&self, canvas: &mut Canvas, area: Rect) {
        let zoom = (self.width as f32 / area.w as f32).min(self.height as f32 / area.h as f32);
        let source = |offset: i32, shown: i32, own: usize| {
            ((own as f32 / 2.0 + (offset as f32 + 0.5 - shown as f32 / 2.0) * zoom) as usize).min(own - 1)
        };
        canvas.shade(area, |at, _| {
            let index =
                source(at.y - area.y, area.h, self.height) * self.width + source(at.x - area.x, area.w, self.width);
            Color([
                self.rgb[3 * index],
                self.rgb[3 * index + 1],
                self.rgb[3 * index + 2],
                255,
            ])
        });
    }
}
