//! Tells which encoding a file was saved in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::*;

pub fn of(bytes: &[u8]) -> &'static Encoding {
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
    // Chinese and Japanese show it only in their line ends.
    let line_ends = sample.iter().filter(|&&byte| byte == b'\n').count();
    let ends_in = |unit: [u8; 2]| 3 * sample.chunks_exact(2).filter(|pair| *pair == unit).count() > 2 * line_ends;
    let is_foreign = 8 * sample.iter().filter(|byte| !byte.is_ascii()).count() > sample.len();
    match (ends_in([b'\n', 0]), ends_in([0, b'\n'])) {
        (true, false) if is_foreign => return UTF_16LE,
        (false, true) if is_foreign => return UTF_16BE,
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
    let start = bytes[..valid].iter().rposition(|&byte| byte == b'\n').unwrap_or(0).max(valid.saturating_sub(1000));
    // So is a file with a stray byte among many good letters.
    let (good, bad) = bytes.utf8_chunks().take(1000).fold((0, 0), |(good, bad), chunk| {
        (good + chunk.valid().chars().filter(|letter| !letter.is_ascii()).count(), bad + chunk.invalid().len())
    });
    if good > 3 * bad {
        return UTF_8;
    }
    let sample = &bytes[start..bytes.len().min(start + (1 << 16))];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + sample.len() == bytes.len());
    second_opinion(detector.guess(None, Utf8Detection::Deny), sample)
}

/// The detector needs a few sentences. On a few words, its guess stands only if it spells
/// plausibly, and a rare encoding needs more evidence than a common one.
fn second_opinion(guess: &'static Encoding, sample: &[u8]) -> &'static Encoding {
    let common = [WINDOWS_1252, WINDOWS_1251, SHIFT_JIS, GBK, WINDOWS_1250, WINDOWS_1253, WINDOWS_1254, EUC_KR, BIG5];
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let needed = match guess {
        // Portuguese and French, misread, turn into these few letters of Romanian, Polish or Czech.
        _ if guess == WINDOWS_1250 && sample.iter().all(|byte| !matches!(byte, 0x80..0xc0 | 0xec | 0xf8)) => 12,
        _ if common.contains(&guess) => 0,
        _ if guess == KOI8_U => 8,
        _ if [WINDOWS_1257, ISO_8859_2, ISO_8859_4, ISO_8859_13].contains(&guess) => 4,
        _ => 16,
    };
    let is_plausible = |encoding: &&'static Encoding| {
        let text = encoding.decode_without_bom_handling(sample).0;
        // GBK gives a character for nearly any two bytes, but the everyday ones lie in one range.
        let mut pairs = sample.split(u8::is_ascii).flat_map(|run| run.chunks(2));
        let is_everyday =
            *encoding != GBK || pairs.all(|pair| matches!(pair, [0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe]));
        (is_everyday || guess == GBK && evidence > 12)
            && text.split(|letter: char| letter.is_ascii() && !letter.is_ascii_alphabetic()).all(could_be_a_word)
    };
    if evidence > 200 || evidence >= needed && is_plausible(&guess) {
        return guess;
    }
    common.into_iter().find(is_plausible).unwrap_or(guess)
}

fn could_be_a_word(word: &str) -> bool {
    let is_punctuation = |letter: &char| "‘’“”„«»–—…•·¿¡\u{a0}、。，；：（）！？\u{3000}".contains(*letter);
    let letters: Vec<char> = word.chars().filter(|letter| !is_punctuation(letter)).collect();
    let is_latin = |letter: &char| *letter < '\u{250}';
    // Half-width katakana, and a Hebrew final letter that comes first, are what other texts decay to.
    let is_odd =
        |letter: &char| !letter.is_alphabetic() || matches!(letter, 'ª' | 'º' | 'µ' | 'ƒ' | '\u{ff61}'..='\u{ff9f}');
    let starts_wrongly = word.starts_with(['ך', 'ם', 'ן', 'ף', 'ץ', 'ь', 'ъ', 'Ь', 'Ъ', 'ς']);
    let is_all_accents = letters.len() > 2 && letters.iter().all(|letter| is_latin(letter) && !letter.is_ascii());
    let mixes_alphabets =
        letters.iter().any(|letter| is_latin(letter) && letter.is_lowercase()) && !letters.iter().all(is_latin);
    let mixes_cases = letters.windows(2).any(|pair| pair[0].is_lowercase() && pair[1].is_uppercase())
        || letters.windows(3).any(|three| three[1].is_uppercase() && three[2].is_lowercase());
    word.is_ascii()
        || !(letters.iter().any(is_odd) || starts_wrongly || is_all_accents || mixes_alphabets || mixes_cases)
}
