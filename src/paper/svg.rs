//! A page as SVG, for the browser to print.

use super::{Mark, Page};
use crate::base::join::joined;

pub fn render(page: &Page) -> String {
    let grey = |level: u8| format!("rgb({level},{level},{level})");
    let element = |mark: &Mark| match mark {
        Mark::Text(text) => format!(
            r#"<text x="{:.2}" y="{:.2}" font-size="{:.2}" font-weight="{}" text-anchor="{}">{}</text>"#,
            text.at.0,
            text.at.1,
            text.size,
            if text.is_bold { "bold" } else { "normal" },
            if text.is_centered { "middle" } else { "start" },
            html_escape::encode_double_quoted_attribute(&text.text)
        ),
        Mark::Path {
            points,
            is_closed,
            fill,
            stroke,
        } => format!(
            r#"<path d="M{}{}" fill="{}" stroke="{}" stroke-width="{}"/>"#,
            joined(points.iter().map(|(x, y)| format!("{x:.2} {y:.2}")), "L"),
            if *is_closed { "Z" } else { "" },
            fill.map_or("none".into(), grey),
            stroke.map_or("none".into(), |(level, _)| grey(level)),
            stroke.map_or(0.0, |(_, width)| width)
        ),
    };
    let (width, height) = page.size;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" viewBox="0 0 {width} {height}" font-family="DejaVu Sans, Verdana, sans-serif" stroke-linejoin="round">{}</svg>"#,
        joined(page.marks.iter().map(element), "")
    )
}
