//! Word lists as teachers keep them, read through `new words --words`.

use crate::support::{Run, project, reference, reference_rows, run_with_input};
use serde_json::Value;
use std::fs;

fn deal(list: impl AsRef<[u8]>, options: &[&str]) -> Run {
    run_with_input(&[&["new", "words@1", "--words", "-", "--json"], options].concat(), list)
}

/// One field of each word placed, or left out, joined by `|`.
fn field(dealt: &Run, list: &str, key: &str) -> String {
    let Some(board) = dealt.json().pop() else { return dealt.err.clone() };
    let texts: Vec<&str> =
        board[list].as_array().unwrap().iter().map(|word| word[key].as_str().unwrap_or("")).collect();
    texts.join("|")
}

fn words(dealt: &Run) -> String {
    field(dealt, "words", "text")
}

#[track_caller]
fn expect(cases: &[(impl AsRef<[u8]>, &str)]) {
    let wrong = |(list, wanted): &(_, &str)| {
        let (list, dealt): (&[u8], _) = (AsRef::as_ref(list), deal(list, &[]));
        let report =
            format!("{:?}\n  wanted {wanted}\n  got {} {}", String::from_utf8_lossy(list), words(&dealt), dealt.err);
        (words(&dealt) != *wanted || dealt.status != 0).then_some(report)
    };
    let wrong: Vec<String> = cases.iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn decoration_is_not_words() {
    let lists = [
        "cat\rpolar bear\rdog",
        "cat\r\r\npolar bear\u{2028}dog\r\n\x1a",
        "\u{feff}c\u{200b}at\u{200e}\n polar\u{a0}bear \nd\u{ad}og\u{2060}",
        "1.cat\n2 polar bear\n3、dog",
        "a. cat\nb. polar bear\nc. dog",
        "I. cat\nII. polar bear\nIII. dog",
        "1. cat 2. polar bear 3. dog",
        "1.\tcat\t2.\tpolar bear\n3.\tdog",
        "① cat\n② polar bear\n③ dog",
        "-cat\n-polar bear\n-dog",
        "☐ cat\n\u{f0b7}\tpolar bear\n- [x] dog",
        "# Animals\n\n- **cat**\n- [polar bear](http://example.com)\n\n## More\n\n- `dog`",
        "Animals\n=======\ncat\npolar bear\ndog",
        "Pets\n- cat\n- polar bear\n\nOthers\n- dog",
        "Name: ______  Date: ______\nUnit 3 spelling words\n\ncat\npolar bear\ndog",
        "Word\ncat\npolar bear\ndog",
        "cat; polar bear; dog;",
        "cat\tpolar bear\tdog",
        "cat    polar bear    dog",
        "Animals: cat, polar bear and dog.",
        "cat, polar bear,\ndog",
        "[\"cat\", \"polar bear\", \"dog\"]",
        "[\n  \"cat\",\n  \"polar bear\",\n  \"dog\"\n]",
        "cat,\npolar bear,\ndog,\n",
    ];
    expect(&lists.map(|list| (list, "cat|polar bear|dog")));
}

#[test]
fn words_that_look_like_decoration_stay_whole() {
    expect(&[
        ("101 Dalmatians\nE. coli\nU.S.A.\ncat\ndog", "101 Dalmatians|E. coli|U.S.A.|cat|dog"),
        ("answer\nword\nclue", "answer|word|clue"),
        ("ice cream\ncake\npie", "ice cream|cake|pie"),
        ("salt and pepper, fish and chips", "salt and pepper|fish and chips"),
        ("shopping list: things to buy\nreceipt: proof of paying", "shopping list|receipt"),
        ("cat dog bird", "cat|dog|bird"),
        ("苹果 香蕉\n西瓜，葡萄", "苹果|香蕉|西瓜|葡萄"),
        ("Owl\nowl\nOWL\nice-cream\nice cream", "Owl|ice-cream"),
    ]);
}

#[test]
fn clues_come_from_any_kind_of_column() {
    let lists = [
        "Word,Clue\nlava,\"hot,\nrunny rock\"\nash,grey dust",
        "word, clue\nlava, hot, runny rock\nash, grey dust",
        "sep=;\nlava;hot, runny rock\nash;grey dust",
        "Volcanoes,,\n,,\nNo.,Term,Definition\n1,lava,\"hot, runny rock\"\n2,ash,grey dust",
        "#\tWord\tClue\n1\tlava\thot, runny rock\n2\tash\tgrey dust",
        "Clue;Level;Answer\nhot, runny rock;easy;lava\ngrey dust;hard;ash",
        "| Thing | What it is |\n|---|---|\n| lava | hot, runny rock |\n| ash | grey dust |",
        "#separator:Pipe\n#deck column:1\nRocks|<b>lava</b>|hot,<br>runny rock\nRocks|ash[sound:a.mp3]|grey&nbsp;dust",
        "1. **lava** — hot, runny rock\n2. **ash** — grey dust",
        "lava = hot, runny rock\nash = grey dust",
        "lava (hot, runny rock)\nash (grey dust)",
    ];
    for list in lists {
        let dealt = deal(list, &["--clues"]);
        assert_eq!(
            (words(&dealt).as_str(), field(&dealt, "words", "clue").as_str()),
            ("lava|ash", "hot, runny rock|grey dust"),
            "{list}"
        );
    }
    expect(&[
        ("Word\tClue\nlava\thot rock\nash\ncone\nvent", "lava|ash|cone|vent"),
        ("lava     hot rock\nash      dust", "lava|ash"),
    ]);
    let refused = deal("lava\nash", &["--clues"]);
    assert!(refused.status == 2 && refused.err.contains("no column of clues"), "{}", refused.err);
}

#[test]
fn columns_are_numbered_as_in_the_file() {
    let list = "1,gato,cat\n2,perro,dog";
    assert_eq!(words(&deal(list, &[])), "gato|perro");
    assert_eq!(words(&deal(list, &["--column", "3"])), "cat|dog");
    for column in ["1", "4"] {
        let refused = deal(list, &["--column", column]);
        assert!(refused.status == 2 && refused.err.contains("choose 2 or 3"), "{}", refused.err);
    }
}

#[test]
fn nothing_goes_missing_in_silence() {
    let guesses = [
        ("spelling bee\ncat\ndog", "\"spelling bee\""),
        ("big: large, huge, vast\nsmall: tiny, wee, little", "\"big\" and \"small\""),
        ("Word,Clue\nlava,hot rock\n,grey dust", "\"grey dust\""),
        ("cat, dog\nbird, fish", "column 1 alone"),
    ];
    for (list, note) in guesses {
        let dealt = deal(list, &[]);
        assert!(dealt.status == 0 && dealt.err.contains(note), "{list}: {}", dealt.err);
    }
    let dealt = deal("cat\n🐱\n123\nI\nR&D\ncolo(u)r\n#dog", &[]);
    assert_eq!((dealt.status, words(&dealt).as_str()), (1, "cat"));
    assert_eq!(field(&dealt, "left_out", "text"), "🐱|123|I|R&D|colo(u)r|#dog");
    assert!(field(&dealt, "left_out", "reason").contains("it has no letters|a word needs at least two letters|\"&\""));
}

#[test]
fn short_lists_are_read_in_old_encodings() {
    use encoding_rs::{BIG5, EUC_KR, GBK, KOI8_R, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};
    let lists = [
        (WINDOWS_1251, "кот|дом|лес"),
        (WINDOWS_1251, "МАМА|ПАПА|ШКОЛА"),
        (WINDOWS_1251, "яблоко|груша"),
        (KOI8_R, "кошка|собака|корова"),
        (WINDOWS_1252, "café|thé"),
        (WINDOWS_1252, "niño|año|pingüino"),
        (WINDOWS_1252, "Bär|Füße|Öl"),
        (WINDOWS_1252, "cat|o’clock|naïve"),
        (WINDOWS_1252, "crème|forêt|sœur"),
        (WINDOWS_1252, "maçã|avô|você"),
        (WINDOWS_1250, "żółw|książka|źrebię"),
        (WINDOWS_1253, "ήλιος|θάλασσα"),
        (GBK, "熊猫|老虎"),
        (GBK, "苹果|香蕉|西瓜"),
        (GBK, "春天|夏天|秋天|冬天"),
        (BIG5, "學校|老師|朋友"),
        (SHIFT_JIS, "ねこ|いぬ"),
        (SHIFT_JIS, "学校|先生|ラーメン"),
        (EUC_KR, "사과|학교|친구"),
    ];
    expect(&lists.map(|(encoding, words)| (encoding.encode(&words.replace('|', "\r\n")).0.into_owned(), words)));
}

#[test]
fn utf_16_is_read_with_or_without_its_mark() {
    for words in ["cat|dog", "кот|дом", "大熊猫宝宝|东北老虎"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", words.replace('|', "\n"));
            expect(
                &[u16::to_le_bytes, u16::to_be_bytes]
                    .map(|order| (text.encode_utf16().flat_map(order).collect::<Vec<u8>>(), words)),
            );
        }
    }
}

#[test]
fn one_damaged_word_spoils_no_others() {
    let dealt = deal([&b"caf\xe9\n"[..], "élève\nfenêtre\ngarçon".as_bytes()].concat(), &[]);
    assert_eq!(words(&dealt), "élève|fenêtre|garçon");
    assert!(field(&dealt, "left_out", "reason").contains("UTF-8"));
}

#[test]
fn accents_are_kept_unless_dropped() {
    let letters = |options: &[&str]| {
        let board = deal("cafe\u{301}\nFüße\nсвой\nsœur\nl'île", options).json().remove(0);
        let spelt = |word: &Value| {
            word["letters"].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect::<Vec<_>>().join(" ")
        };
        board["words"].as_array().unwrap().iter().map(spelt).collect::<Vec<_>>()
    };
    assert_eq!(letters(&[]), ["C A F É", "F Ü ß E", "С В О Й", "S Œ U R", "L Î L E"]);
    assert_eq!(letters(&["--no-accents"]), ["C A F E", "F U S S E", "С В О Й", "S O E U R", "L I L E"]);
}

#[test]
fn a_spreadsheet_is_read_from_its_first_filled_sheet() {
    let workbook = fs::read(project("tests/fixtures/volcanoes.xlsx")).unwrap();
    let dealt = deal(&workbook, &["--clues", "--column", "3"]);
    assert_eq!(words(&dealt), "lava|crater|ash cloud|éruption");
    assert_eq!(field(&dealt, "words", "clue"), "\"hot\", runny rock|||");
    assert_eq!(words(&deal(&workbook, &[])), words(&dealt));
}

#[test]
fn what_is_no_list_is_named() {
    let many = (0..2001).map(|number| format!("word{number}\n")).collect::<String>();
    let files: [(&[u8], &str); 9] = [
        (b"%PDF-1.7\n", "a PDF"),
        (b"\xff\xd8\xff\xe0", "a JPEG photo"),
        (b"PK\x03\x04word/document.xml", "an office document"),
        (b"{\\rtf1 cat}", "RTF"),
        (b"\x01\x02\x03\x04\x05\x06\x10\x11", "a binary file"),
        (b" \n\n", "no words"),
        (b"Word,Clue\n", "no words"),
        (many.as_bytes(), "at most 2,000 words, and this has 2,001"),
        (&[b'a'; (1 << 20) + 1], "at most 1 MB"),
    ];
    for (bytes, name) in files {
        let refused = deal(bytes, &[]);
        assert!(refused.status == 2 && refused.err.contains(name), "{name}: {}", refused.err);
    }
    assert_eq!(words(&deal("cat\n".repeat(2000), &[])), "cat");
}

#[test]
fn the_reference_lists_give_their_words() {
    let rows = reference_rows("word-lists/expected.tsv");
    let list = |name: &str| fs::read(reference(&format!("word-lists/{name}")).unwrap()).unwrap();
    expect(&rows.iter().map(|row| (list(&row[0]), row[1].as_str())).collect::<Vec<_>>());
}
