//! Turns the bytes of someone's file into clean text, whatever program saved it.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// What a file that is not text looks like, in words.
pub fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 13] = [
        (b"%PDF-", "a PDF"),
        (b"\x89PNG", "a PNG picture"),
        (b"\xff\xd8\xff", "a JPEG photo"),
        (b"GIF87a", "a GIF picture"),
        (b"GIF89a", "a GIF picture"),
        (b"PK\x03\x04", "an office document or a zip archive"),
        (b"\xd0\xcf\x11\xe0", "an old Word or Excel document"),
        (b"{\\rtf", "a rich-text (RTF) document"),
        (b"\x1f\x8b", "a compressed archive"),
        (b"\x7fELF", "a program"),
        (b"MZ\x90", "a program"),
        (b"\xca\xfe\xba\xbe", "a compiled Java class"),
        (b"SQLite format", "a database"),
    ];
    let by_start = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)).map(|(_, kind)| *kind);
    let is_media = bytes.get(4..8) == Some(b"ftyp") && bytes[0] == 0 || bytes.get(8..12) == Some(b"WEBP");
    by_start.or(is_media.then_some("a photo or a video"))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    let sample = &bytes[..bytes.len().min(1 << 16)];
    // In unmarked UTF-16, Latin, Greek and Cyrillic put a tiny number in every other byte.
    let tiny = |parity: usize| sample.iter().skip(parity).step_by(2).filter(|&&byte| byte < 5).count();
    match (tiny(0), tiny(1)) {
        (even, odd) if odd > sample.len() / 8 && odd > 4 * even => return UTF_16LE,
        (even, odd) if even > sample.len() / 8 && even > 4 * odd => return UTF_16BE,
        _ => {}
    }
    let valid = match std::str::from_utf8(bytes) {
        Ok(_) => return UTF_8,
        Err(error) => error.valid_up_to(),
    };
    // Output cut off in the middle of a letter is still UTF-8.
    if bytes.len() - valid < 4 && !bytes[..valid].is_ascii() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let start = valid.saturating_sub(1000);
    detector.feed(&bytes[start..bytes.len().min(start + (1 << 16))], true);
    detector.guess(None, Utf8Detection::Deny)
}

/// The text with `\n` line ends, and without colour codes or invisible characters.
/// The error says what the file is instead.
pub fn decode(bytes: &[u8]) -> Result<String, String> {
    if let Some(kind) = foreign_kind(bytes) {
        return Err(kind.into());
    }
    let (text, ..) = encoding_of(bytes).decode(bytes);
    let is_noise = |letter: &char| letter.is_control() && !"\t\n\r\x0b\x0c\x1a\x1b\u{85}".contains(*letter);
    if text.chars().take(4000).filter(is_noise).count() > 2 + text.len().min(4000) / 50 {
        return Err("a binary file".into());
    }
    Ok(tidy(&text))
}

pub fn tidy(text: &str) -> String {
    let (mut clean, mut letters) = (String::with_capacity(text.len()), text.chars().peekable());
    while let Some(letter) = letters.next() {
        match letter {
            '\r' if matches!(letters.peek(), Some('\n' | '\r')) && ends_in_newline(letters.clone()) => {}
            '\r' | '\n' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => clean.push('\n'),
            '\t' | ' '..='~' => clean.push(letter),
            '\x1b' if letters.next_if_eq(&'[').is_some() => _ = letters.find(|end| ('@'..='~').contains(end)),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' => {}
            '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => {}
            // Joiners matter only inside scripts that shape their letters.
            '\u{200c}' | '\u{200d}' if !clean.ends_with(|last| ('\u{600}'..='\u{dff}').contains(&last)) => {}
            // Full-width forms, as Chinese keyboards type them.
            '\u{ff01}'..='\u{ff5e}' => clean.extend(char::from_u32(letter as u32 - 0xfee0)),
            _ if letter.is_whitespace() => clean.push(' '),
            _ if letter.is_control() => {}
            _ => clean.push(letter),
        }
    }
    clean
}

/// `\r\r\n`, from a file converted twice, is one line end.
fn ends_in_newline(rest: impl Iterator<Item = char>) -> bool {
    rest.take(2).find(|&letter| letter != '\r') == Some('\n')
}
