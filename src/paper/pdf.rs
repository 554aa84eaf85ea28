//! Pages as a vector PDF with embedded fonts. DejaVu Sans is built in; for letters that it lacks
//! the machine's own fonts are searched.

use super::{Mark, Page, Text};
use crate::say::{Msg, msg};
use krilla::{
    Document,
    color::luma,
    geom::{PathBuilder, Point},
    metadata::Metadata,
    page::PageSettings,
    paint::{Fill, LineJoin, Stroke},
    surface::Surface,
    text::{Font, TextDirection},
};
use rustybuzz::{UnicodeBuffer, ttf_parser};
use unicode_segmentation::UnicodeSegmentation;

const BOLD: usize = 1;

/// A font file, and which of its faces to use.
type FontFile = (Vec<u8>, u32);

fn covers(face: &ttf_parser::Face, letter: &str) -> bool {
    letter
        .chars()
        .all(|part| face.glyph_index(part).is_some() || matches!(part, '\u{200c}' | '\u{200d}'))
}

/// The built-in regular and bold, then as few system fonts as cover the other letters.
fn gather_fonts(pages: &[Page]) -> Result<Vec<FontFile>, Msg> {
    let mut files = vec![
        (dejavu::sans::regular().to_vec(), 0),
        (dejavu::sans::bold().to_vec(), 0),
    ];
    let texts = pages.iter().flat_map(|page| &page.marks).filter_map(|mark| match mark {
        Mark::Text(text) => Some(text.text.as_str()),
        Mark::Path { .. } => None,
    });
    let mut missing: std::collections::BTreeSet<&str> = texts.flat_map(|text| text.graphemes(true)).collect();
    let covered = |data: &[u8], index: u32, letters: &mut std::collections::BTreeSet<&str>| {
        let before = letters.len();
        if let Ok(face) = ttf_parser::Face::parse(data, index) {
            let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
            letters.retain(|letter| !(has_outlines && covers(&face, letter)));
        }
        before - letters.len()
    };
    covered(&files[0].0, 0, &mut missing);
    let mut system = fontdb::Database::new();
    if !missing.is_empty() {
        system.load_system_fonts();
    }
    while let Some(letter) = missing.first() {
        let merit = |face: &fontdb::FaceInfo| {
            let count = system.with_face_data(face.id, |data, index| covered(data, index, &mut missing.clone()))?;
            let is_plain =
                face.weight == fontdb::Weight::NORMAL && face.style == fontdb::Style::Normal && !face.monospaced;
            (count > 0 && !face.post_script_name.contains("LastResort")).then_some(((count, is_plain), face.id))
        };
        let best = system.faces().filter_map(merit).max_by_key(|(merit, _)| *merit);
        let file = best
            .and_then(|(_, id)| system.with_face_data(id, |data, index| (data.to_vec(), index)))
            .ok_or_else(|| {
                let code = letter.chars().next().map_or(0, u32::from);
                msg!("pdf-no-font", code = format!("{code:04X}"), letter)
            })?;
        covered(&file.0, file.1, &mut missing);
        files.push(file);
    }
    Ok(files)
}

struct Typeface<'a> {
    shaper: rustybuzz::Face<'a>,
    font: Font,
}

impl Typeface<'_> {
    fn width(&self, text: &str) -> f32 {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        let shaped = rustybuzz::shape(&self.shaper, &[], buffer);
        shaped
            .glyph_positions()
            .iter()
            .map(|glyph| glyph.x_advance as f32)
            .sum::<f32>()
            / self.shaper.units_per_em() as f32
    }
}

fn draw_text(surface: &mut Surface, faces: &[Typeface], text: &Text) {
    let mut runs: Vec<(usize, String)> = Vec::new();
    for letter in text.text.graphemes(true) {
        let mut choices = text.is_bold.then_some(BOLD).into_iter().chain(0..faces.len());
        let face = choices.find(|&face| covers(&faces[face].shaper, letter)).unwrap_or(0);
        match runs.last_mut() {
            Some((last, run)) if *last == face => run.push_str(letter),
            _ => runs.push((face, letter.to_owned())),
        }
    }
    let widths: Vec<f32> = runs
        .iter()
        .map(|(face, run)| faces[*face].width(run) * text.size)
        .collect();
    let mut x = text.at.0
        - if text.is_centered {
            widths.iter().sum::<f32>() / 2.0
        } else {
            0.0
        };
    surface.set_stroke(None);
    surface.set_fill(Some(Fill {
        paint: luma::Color::new(0).into(),
        ..Fill::default()
    }));
    for ((face, run), width) in runs.iter().zip(widths) {
        surface.draw_text(
            Point::from_xy(x, text.at.1),
            faces[*face].font.clone(),
            text.size,
            run,
            false,
            TextDirection::Auto,
        );
        x += width;
    }
}

pub fn render(pages: &[Page], title: &str) -> Result<Vec<u8>, Msg> {
    fn load((data, index): &FontFile) -> Option<Typeface<'_>> {
        Some(Typeface {
            shaper: rustybuzz::Face::from_slice(data, *index)?,
            font: Font::new(data.clone().into(), *index)?,
        })
    }
    let files = gather_fonts(pages)?;
    let faces: Vec<Typeface> = files
        .iter()
        .map(load)
        .collect::<Option<_>>()
        .ok_or(msg!("pdf-damaged-font"))?;
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Puzzlebox".into()));
    for Page { size, marks } in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(size.0, size.1).ok_or(msg!("pdf-no-size"))?);
        let mut surface = page.surface();
        for mark in marks {
            match mark {
                Mark::Text(text) => draw_text(&mut surface, &faces, text),
                Mark::Path {
                    points,
                    is_closed,
                    fill,
                    stroke,
                } => {
                    let mut path = PathBuilder::new();
                    path.move_to(points[0].0, points[0].1);
                    for &(x, y) in &points[1..] {
                        path.line_to(x, y);
                    }
                    if *is_closed {
                        path.close();
                    }
                    let paint = |grey| luma::Color::new(grey).into();
                    let line_join = LineJoin::Round;
                    surface.set_fill(fill.map(|grey| Fill {
                        paint: paint(grey),
                        ..Fill::default()
                    }));
                    surface.set_stroke(stroke.map(|(grey, width)| Stroke {
                        paint: paint(grey),
                        width,
                        line_join,
                        ..Stroke::default()
                    }));
                    for path in path.finish().iter() {
                        surface.draw_path(path);
                    }
                }
            }
        }
    }
    document
        .finish()
        .map_err(|error| msg!("pdf-failed", cause = format!("{error:?}")))
}
