//! A GIF in which each frame holds only the rows and columns that changed.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

pub struct Reel<'a> {
    encoder: Encoder<&'a mut Vec<u8>>,
    width: usize,
    shown: Vec<u8>,
    /// Held back, since an unchanged frame only makes it last longer.
    pending: Option<Frame<'static>>,
}

impl<'a> Reel<'a> {
    pub fn new(bytes: &'a mut Vec<u8>, (width, height): (u16, u16)) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(bytes, width, height, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self {
            encoder,
            width: width.into(),
            shown: vec![0; 4 * usize::from(width) * usize::from(height)],
            pending: None,
        })
    }

    pub fn add(&mut self, pixels: Vec<u8>, delay: u16) -> Result<(), EncodingError> {
        let changes = pixels
            .chunks(4)
            .zip(self.shown.chunks(4))
            .enumerate()
            .filter(|(_, (new, old))| new != old);
        let corners = changes
            .map(|(index, _)| [index % self.width, index / self.width])
            .map(|at| (at, at));
        let bounds = corners.reduce(|(low, high), (at, _)| ([low[0].min(at[0]), low[1]], [high[0].max(at[0]), at[1]]));
        let Some(([left, top], [right, bottom])) = bounds else {
            if let Some(frame) = &mut self.pending {
                frame.delay += delay;
            }
            return Ok(());
        };
        let row = |y: usize| &pixels[4 * (y * self.width + left)..4 * (y * self.width + right + 1)];
        let mut patch: Vec<u8> = (top..=bottom).flat_map(row).copied().collect();
        let frame = Frame::from_rgba_speed((right + 1 - left) as u16, (bottom + 1 - top) as u16, &mut patch, 20);
        self.shown = pixels;
        let frame = Frame {
            left: left as u16,
            top: top as u16,
            delay,
            dispose: DisposalMethod::Keep,
            ..frame
        };
        self.pending
            .replace(frame)
            .map_or(Ok(()), |earlier| self.encoder.write_frame(&earlier))
    }

    pub fn finish(mut self) -> Result<(), EncodingError> {
        self.pending.take().map_or(Ok(()), |last| {
            self.encoder.write_frame(&Frame {
                delay: last.delay + 200,
                ..last
            })
        })
    }
}
