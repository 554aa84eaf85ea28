//! A cell's value as the spreadsheet shows it.

use calamine::{Data, DataRef, NumberFormat};
use ssfmt::{DateSystem, FormatOptions};

/// The format that people give a cell to keep its value out of sight.
const INVISIBLE: &str = ";;;";

pub fn text(value: &DataRef, format: Option<&NumberFormat>, is_1904: bool) -> String {
    let code = format.map_or("General", format_code);
    let number = match value {
        _ if code == INVISIBLE => return String::new(),
        DataRef::Int(number) => *number as f64,
        DataRef::Float(number) => *number,
        DataRef::DateTime(date) => date.as_f64(),
        DataRef::Bool(truth) => return truth.to_string().to_uppercase(),
        _ => return Data::from(value.clone()).to_string(),
    };
    let date_system = if is_1904 {
        DateSystem::Date1904
    } else {
        DateSystem::Date1900
    };
    let options = FormatOptions {
        date_system,
        ..FormatOptions::default()
    };
    formatted(number, code, &options).unwrap_or_else(|| number.to_string())
}

/// ssfmt overflows on numbers that a spreadsheet could not show either, and on formats with dozens
/// of digits. Neither may cost the teacher the list.
fn formatted(number: f64, code: &str, options: &FormatOptions) -> Option<String> {
    const DAYS_TO_YEAR_10000: f64 = 2_958_466.0;
    let format = ssfmt::NumberFormat::parse(code).ok()?;
    if format.is_date_format() && !(0.0..DAYS_TO_YEAR_10000).contains(&number) {
        return None;
    }
    // It also caps a number that is written out in full.
    if number.abs() >= 1e18 && code != "General" && !code.contains("E+") {
        return None;
    }
    std::panic::catch_unwind(|| format.format(number, options)).ok()
}

/// Some built-in formats follow the computer's region, which the file does not name. Such a date
/// is written year first, so that nobody takes its day for its month.
fn format_code(format: &NumberFormat) -> &str {
    match format.format_id {
        Some(14 | 27..=31 | 36 | 50..=54 | 57 | 58) => "yyyy-mm-dd",
        Some(22) => "yyyy-mm-dd h:mm",
        Some(32..=35) => "h:mm",
        _ => &format.format_code,
    }
}
