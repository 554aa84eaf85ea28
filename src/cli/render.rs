use super::{Outcome, Status, boards, output, warn, window};
use crate::{
    Headless,
    base::phrase::{counted, listed},
    catalog::Catalog,
};
use image::ImageEncoder;
use std::{ops::Range, path::PathBuf};

/// A longer run is thinned to this many frames.
const MOST_FRAMES: u64 = 200;
/// In hundredths of a second.
const TICK: u16 = 5;

/// Draw the game to a PNG, or animate a solution or a lesson as a GIF
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  puzzlebox render slide:4x4@42 -o board.png --pieces picture\n  puzzlebox render hanoi:4 --lesson recursion -o lesson.gif"
)]
pub struct Render {
    /// A game ID [default: the lesson's example, or the home screen]
    id: Option<String>,
    /// The .png or .gif to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The picture's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: (u16, u16),
    /// The piece set, such as letters or picture
    #[arg(long, value_name = "NAME")]
    pieces: Option<String>,
    /// Show this lesson on the board
    #[arg(long, value_name = "NAME")]
    lesson: Option<String>,
    /// Set one of the lesson's choices, such as code=python
    #[arg(long, value_name = "KEY=VALUE", requires = "lesson")]
    choose: Vec<String>,
    /// The step of the lesson or solution to show; a GIF starts there
    #[arg(long, value_name = "N", default_value_t = 0)]
    step: u64,
    /// Use the light theme
    #[arg(long)]
    light: bool,
    /// Use your own picture for the sliding tiles
    #[arg(long, value_name = "FILE")]
    picture: Option<PathBuf>,
    #[command(flatten)]
    own: super::own_words::OwnWords,
}

fn size(text: &str) -> Result<(u16, u16), String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (64..=8192).contains(side));
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or("write WIDTHxHEIGHT, each from 64 to 8192".into())
}

impl Render {
    fn stage(&self, catalog: &Catalog) -> Result<(Headless, Status), String> {
        let board = self.id.as_ref().map(|id| self.own.open(catalog, id)).transpose()?;
        let mut game = Headless::new(0);
        game.resize(self.size.0.into(), self.size.1.into(), 1.0);
        game.app.world.profile.settings.light = self.light;
        match (&self.lesson, &board) {
            (Some(name), _) => game.open(&window::lesson_link(catalog, name, board.as_deref(), &self.choose)?),
            (None, Some(board)) => board.start().map(|_| game.open(&board.id()))?,
            (None, None) => {}
        }
        if let Some(name) = &self.pieces {
            let info = board.as_ref().ok_or("--pieces needs a game ID")?.info();
            let plain = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
            let set = info
                .piece_sets
                .iter()
                .position(|(set, _)| name.len() > 2 && plain(set).starts_with(&plain(name)));
            let sets = || listed(info.piece_sets.iter().map(|(set, _)| plain(set)), "or");
            game.app.world.choose_pieces(
                info,
                set.ok_or_else(|| format!("{} has no piece set \"{name}\"; choose {}", info.name, sets()))?,
            );
        }
        game.settle();
        game.inputs.extend(
            self.picture
                .as_ref()
                .map(|path| window::drop_picture(path, board.as_deref()))
                .transpose()?,
        );
        game.settle();
        Ok((game, boards::report_remarks(board.as_slice())))
    }

    pub fn run(self, catalog: &Catalog) -> Outcome {
        let extension = self.output.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "png" && extension != "gif" {
            return Err(format!("{} must end in .png or .gif", self.output.display()).into());
        }
        output::check(&self.output, &[&self.picture, &self.own.words])?;
        let (mut game, mut status) = self.stage(catalog)?;
        let length = game.app.top().film().map_or(0, |film| film.length());
        if self.step > length {
            warn(format!(
                "there are only {}, so the last is shown",
                counted(length, "step")
            ));
        }
        if self.step > 0 {
            wind(&mut game, self.step.min(length));
            (0..4).for_each(|_| _ = game.frame(1.0));
        }
        let mut bytes = Vec::new();
        if extension == "png" {
            let encoder = image::codecs::png::PngEncoder::new_with_quality(
                &mut bytes,
                image::codecs::png::CompressionType::Default,
                Default::default(),
            );
            encoder
                .write_image(
                    &game.pixels(),
                    self.size.0.into(),
                    self.size.1.into(),
                    image::ExtendedColorType::Rgba8,
                )
                .map_err(|error| error.to_string())?;
        } else {
            if length == 0 {
                warn("there is no solution to play, so the GIF is a still picture");
                status = Status::No;
            }
            self.film(&mut game, self.step.min(length)..length, &mut bytes)
                .map_err(|error| error.to_string())?;
        }
        output::write(&self.output, &bytes)?;
        Ok(status)
    }

    fn film(&self, game: &mut Headless, steps: Range<u64>, bytes: &mut Vec<u8>) -> Result<(), gif::EncodingError> {
        let (count, is_lesson) = (steps.end - steps.start, self.lesson.is_some());
        let shots = count.min(MOST_FRAMES - 1);
        if shots < count {
            warn(format!(
                "{} are thinned to {MOST_FRAMES} frames",
                counted(count, "step")
            ));
        }
        // A short solution has room for the frames in between its moves.
        let glides = if is_lesson {
            1
        } else {
            ((MOST_FRAMES - 40) / shots.max(1)).clamp(1, 10)
        };
        let mut reel = Reel::new(bytes, self.size)?;
        reel.add(game.pixels(), 100)?;
        for shot in 1..=shots {
            wind(game, steps.start + count * shot / shots);
            for _ in 0..glides {
                game.frame(if glides == 1 { 0.3 } else { 0.5 / glides as f32 });
                reel.add(
                    game.pixels(),
                    if is_lesson && shots == count {
                        80
                    } else if glides == 1 {
                        20
                    } else {
                        TICK
                    },
                )?;
            }
        }
        for _ in (0..38).filter(|_| glides > 1 && shots > 0) {
            game.frame(0.09);
            reel.add(game.pixels(), TICK + 2)?;
        }
        reel.finish()
    }
}

fn wind(game: &mut Headless, step: u64) {
    game.app.top().film().into_iter().for_each(|film| film.wind_to(step));
}

/// A GIF in which each frame holds only the rows and columns that changed.
struct Reel<'a> {
    encoder: gif::Encoder<&'a mut Vec<u8>>,
    width: usize,
    shown: Vec<u8>,
    /// Held back, since an unchanged frame only makes it last longer.
    pending: Option<gif::Frame<'static>>,
}

impl<'a> Reel<'a> {
    fn new(bytes: &'a mut Vec<u8>, (width, height): (u16, u16)) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(bytes, width, height, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            width: width.into(),
            shown: vec![0; 4 * usize::from(width) * usize::from(height)],
            pending: None,
        })
    }

    fn add(&mut self, pixels: Vec<u8>, delay: u16) -> Result<(), gif::EncodingError> {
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
            self.pending.iter_mut().for_each(|frame| frame.delay += delay);
            return Ok(());
        };
        let mut patch: Vec<u8> = (top..=bottom)
            .flat_map(|y| &pixels[4 * (y * self.width + left)..4 * (y * self.width + right + 1)])
            .copied()
            .collect();
        let frame = gif::Frame::from_rgba_speed((right + 1 - left) as u16, (bottom + 1 - top) as u16, &mut patch, 20);
        self.shown = pixels;
        let frame = gif::Frame {
            left: left as u16,
            top: top as u16,
            delay,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        };
        self.pending
            .replace(frame)
            .map_or(Ok(()), |earlier| self.encoder.write_frame(&earlier))
    }

    fn finish(mut self) -> Result<(), gif::EncodingError> {
        self.pending.take().map_or(Ok(()), |last| {
            self.encoder.write_frame(&gif::Frame {
                delay: last.delay + 200,
                ..last
            })
        })
    }
}
