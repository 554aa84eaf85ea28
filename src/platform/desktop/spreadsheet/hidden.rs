//! Which rows and columns of a sheet are hidden. calamine does not say, so this reads the XML.

use super::{Archive, MOST_COLUMNS, Outcome};
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use std::{collections::HashSet, io::BufReader};

/// Rows and columns count from 0.
#[derive(Default)]
pub struct Hidden {
    rows: HashSet<u32>,
    columns: HashSet<u32>,
}

impl Hidden {
    pub fn in_sheet(archive: &mut Archive, name: &str) -> Outcome<Self> {
        let path = sheet_path(archive, name)?;
        let mut hidden = Self::default();
        // The file counts from 1, and may leave the numbers of rows out.
        let mut row: u32 = 0;
        each_element(archive, &path, |element| {
            let number = |key: &str| attribute(element, key).and_then(|value| value.parse::<u32>().ok());
            match element.local_name().as_ref() {
                "row" => {
                    row = number("r").unwrap_or(row.saturating_add(1));
                    if is_hidden(element, "ht") {
                        hidden.rows.insert(row.saturating_sub(1));
                    }
                }
                "col" if is_hidden(element, "width") => {
                    let first = number("min").unwrap_or(1);
                    let last = number("max").unwrap_or(first).min(MOST_COLUMNS);
                    hidden.columns.extend(first.saturating_sub(1)..last);
                }
                _ => {}
            }
        })?;
        Ok(hidden)
    }

    pub fn has_cell(&self, row: u32, column: u32) -> bool {
        self.rows.contains(&row) || self.columns.contains(&column)
    }

    pub fn shows_a_row_between(&self, above: u32, below: u32) -> bool {
        (above..below).skip(1).any(|row| !self.rows.contains(&row))
    }
}

/// Hidden outright, or dragged shut.
fn is_hidden(element: &BytesStart, size: &str) -> bool {
    matches!(attribute(element, "hidden").as_deref(), Some("1" | "true"))
        || attribute(element, size).is_some_and(|size| size.parse() == Ok(0.0))
}

fn sheet_path(archive: &mut Archive, name: &str) -> Outcome<String> {
    let id = look_up(archive, "xl/workbook.xml", ("name", name), "sheet", "id")?;
    let target = look_up(
        archive,
        "xl/_rels/workbook.xml.rels",
        ("Id", &id),
        "Relationship",
        "Target",
    )?;
    Ok(target
        .strip_prefix('/')
        .map_or_else(|| format!("xl/{target}"), str::to_owned))
}

/// The `wanted` attribute of the element of this `kind` whose `key` has this `value`.
fn look_up(archive: &mut Archive, path: &str, (key, value): (&str, &str), kind: &str, wanted: &str) -> Outcome<String> {
    let mut found = None;
    each_element(archive, path, |element| {
        if element.local_name().as_ref() == kind && attribute(element, key).as_deref() == Some(value) {
            found = attribute(element, wanted);
        }
    })?;
    Ok(found.ok_or("a sheet is missing")?)
}

fn each_element(archive: &mut Archive, path: &str, mut visit: impl FnMut(&BytesStart)) -> Outcome<()> {
    let mut reader = Reader::from_reader(BufReader::new(archive.by_name(path)?));
    let mut buffer = Vec::new();
    loop {
        match reader.read_event_into(&mut buffer)? {
            Event::Start(element) | Event::Empty(element) => visit(&element),
            Event::Eof => return Ok(()),
            _ => {}
        }
        buffer.clear();
    }
}

fn attribute(element: &BytesStart, key: &str) -> Option<String> {
    let found = element
        .attributes()
        .flatten()
        .find(|attribute| attribute.key.local_name().as_ref() == key)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}
