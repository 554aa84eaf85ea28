//! Word lists as teachers keep them, read through `new words --words`.

use crate::support::{Run, project, reference, reference_rows, run_with_input};
use serde_json::Value;
use std::fs;

pub fn deal(list: impl AsRef<[u8]>, options: &[&str]) -> Run {
    run_with_input(&[&["new", "words@1", "--words", "-", "--json"], options].concat(), list)
}

/// One field of each word placed, or left out, joined by `|`.
pub fn field(dealt: &Run, list: &str, key: &str) -> String {
    let Some(board) = dealt.json().pop() else {
        return dealt.err.clone();
    };
    let texts: Vec<&str> = board[list]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word[key].as_str().unwrap_or(""))
        .collect();
    texts.join("|")
}

pub fn words(dealt: &Run) -> String {
    field(dealt, "words", "text")
}

#[track_caller]
fn expect(cases: &[(impl AsRef<[u8]>, &str)]) {
    let wrong = |(list, wanted): &(_, &str)| {
        let (list, dealt): (&[u8], _) = (AsRef::as_ref(list), deal(list, &[]));
        let report = format!(
            "{:?}\n  wanted {wanted}\n  got {} {}",
            String::from_utf8_lossy(list),
            words(&dealt),
            dealt.err
        );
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
        (
            "101 Dalmatians\nE. coli\nU.S.A.\ncat\ndog",
            "101 Dalmatians|E. coli|U.S.A.|cat|dog",
        ),
        ("answer\nword\nclue", "answer|word|clue"),
        ("ice cream\ncake\npie", "ice cream|cake|pie"),
        ("salt and pepper, fish and chips", "salt and pepper|fish and chips"),
        (
            "shopping list: things to buy\nreceipt: proof of paying",
            "shopping list|receipt",
        ),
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
    assert!(
        refused.status == 2 && refused.err.contains("no column of clues"),
        "{}",
        refused.err
    );
}

#[test]
fn columns_are_numbered_as_in_the_file() {
    let list = "1,gato,cat\n2,perro,dog";
    assert_eq!(words(&deal(list, &[])), "gato|perro");
    assert_eq!(words(&deal(list, &["--column", "3"])), "cat|dog");
    for column in ["1", "4"] {
        let refused = deal(list, &["--column", column]);
        assert!(
            refused.status == 2 && refused.err.contains("choose 2 or 3"),
            "{}",
            refused.err
        );
    }
}

#[test]
fn nothing_goes_missing_in_silence() {
    let guesses = [
        ("spelling bee\ncat\ndog", "\"spelling bee\""),
        ("Pets: cat, dog, hen\nTrees: oak, ash, elm", "\"Pets\" and \"Trees\""),
        ("Front,Back\ngato,cat\nperro,dog", "not words: \"Front\" and \"Back\""),
        (
            "front,back\nleft,right",
            "the first row, \"front\" and \"back\", is read as words",
        ),
        ("Week 4\nTest on Friday!\n1. cat\n2. dog", "\"Test on Friday!\""),
        ("lava\thot rock\tred\nash\tdust\tgrey", "neither words nor clues: 3"),
        ("re-sign\ncat\nresign", "used once: \"resign\""),
        ("#note: bring a pen\ncat\ndog", "bring a pen"),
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
fn first_rows_and_instructions_are_read_as_a_person_would() {
    expect(&[
        ("front,back\nleft,right\nup,down", "front|left|up"),
        ("Question\tAnswer\nDay\tNight", "Question|Day"),
        ("front,back\nlava,hot rock\nash,grey dust", "lava|ash"),
        ("Term,One part of a school year\nBreak,Time to play", "Term|Break"),
        (
            "Monday,First day\nTuesday,Second day\nFriday,Fifth day",
            "Monday|Tuesday|Friday",
        ),
        ("hello\ngood night\nplease", "hello|good night|please"),
        ("1. cat\n2. dog\npolar bear", "cat|dog|polar bear"),
    ]);
    let lists = [
        "Spelling,Sentence\ncat,The cat sat.\ndog,A dog ran.",
        "Example sentence\tSpelling word\nIt sat.\tcat\nIt ran.\tdog",
        "Animal;Sound\ncat;miaow\ndog;woof",
        "Test on Friday!\n1. cat\n2. dog",
        "Week 4 spelling\nTest on Friday!\n1. cat\n2. dog",
        "Class 3B\nLearn these, please!\nTest: Friday\n\n- cat\n- dog",
        "Test on Friday!\n\n1. cat\n2. dog\nAsk an adult to test you.",
        "Test on Friday!\ncat\ndog",
        "Week 4\nTest on Friday!\n1. cat: a pet\n2. dog: a friend",
        "Name: ____\ncat: a pet\ndog: a friend",
        "星期五听写！\n１．cat\n（２）dog",
    ];
    expect(&lists.map(|list| (list, "cat|dog")));
}

#[test]
fn words_that_the_grid_cannot_tell_apart_are_named() {
    let cases: [(&str, &[&str], &str, &str); 4] = [
        ("were\nwe're", &[], "we're", "the same as \"were\""),
        ("où\nou", &["--no-accents"], "ou", "the same as \"où\""),
        ("kır\nkir", &[], "kir", "the same as \"kır\""),
        (
            "bank: of a river\nbank: for money",
            &["--clues"],
            "bank",
            "another clue",
        ),
    ];
    for (list, options, lost, reason) in cases {
        let dealt = deal(list, options);
        assert_eq!(field(&dealt, "left_out", "text"), lost);
        assert!(dealt.status == 1 && dealt.err.contains(reason), "{}", dealt.err);
    }
    assert_eq!(words(&deal("où\nou", &[])), "où|ou");
}

#[test]
fn an_old_encoding_is_named_with_words_as_read_and_another_can_be_picked() {
    use encoding_rs::{GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254};
    let lists = [
        (WINDOWS_1250, "szőlő|tűz"),
        (WINDOWS_1251, "кот|дом"),
        (WINDOWS_1252, "café|thé"),
        (WINDOWS_1253, "ΗΛΙΟΣ|ΝΕΡΟ"),
        (WINDOWS_1254, "ışık|dağ"),
        (GBK, "熊猫|老虎"),
        (SHIFT_JIS, "ねこ|いぬ"),
    ];
    for (encoding, wanted) in lists {
        let bytes = encoding.encode(&wanted.replace('|', "\r\n")).0.into_owned();
        assert!(deal(&bytes, &[]).err.contains("--encoding picks another"), "{wanted}");
        let dealt = deal(&bytes, &["--encoding", encoding.name()]);
        assert_eq!(words(&dealt), wanted);
        let notice = format!(
            "read as {}, which gives \"{}\"",
            encoding.name(),
            wanted.replace('|', ", ")
        );
        assert!(dealt.err.contains(&notice), "{}", dealt.err);
    }
    let ordinary = [
        (WINDOWS_1252, "élève|forêt|garçon|théâtre"),
        (WINDOWS_1251, "яблоко|груша|собака|корова"),
    ];
    expect(&ordinary.map(|(encoding, words)| (encoding.encode(&words.replace('|', "\n")).0.into_owned(), words)));
    let refused = deal("cat", &["--encoding", "hungarian"]);
    assert!(
        refused.status == 2 && refused.err.contains("such as windows-1250"),
        "{}",
        refused.err
    );
}

#[test]
fn unicode_is_read_without_remark() {
    let text = "\u{feff}кот\n熊猫";
    let utf_16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [
        text.as_bytes().to_vec(),
        utf_16(u16::to_le_bytes),
        utf_16(u16::to_be_bytes),
    ] {
        for options in [&[][..], &["--encoding", "windows-1250"]] {
            let dealt = deal(&bytes, options);
            assert_eq!(words(&dealt), "кот|熊猫");
            assert_eq!(dealt.err, "");
        }
    }
}

#[test]
fn one_damaged_word_spoils_no_others() {
    let dealt = deal(
        [&b"caf\xe9\n"[..], "élève\nfenêtre\ngarçon".as_bytes()].concat(),
        &["--encoding", "utf-8"],
    );
    assert_eq!(words(&dealt), "élève|fenêtre|garçon");
    assert!(field(&dealt, "left_out", "reason").contains("UTF-8"));
}

#[test]
fn accents_are_kept_unless_dropped() {
    let letters = |options: &[&str]| {
        let board = deal("cafe\u{301}\nFüße\nсвой\nsœur\nl'île", options).json().remove(0);
        let spelt = |word: &Value| {
            word["letters"]
                .as_array()
                .unwrap()
                .iter()
                .map(|cell| cell.as_str().unwrap())
                .collect::<Vec<_>>()
                .join(" ")
        };
        board["words"].as_array().unwrap().iter().map(spelt).collect::<Vec<_>>()
    };
    assert_eq!(letters(&[]), ["C A F É", "F Ü ß E", "С В О Й", "S Œ U R", "L Î L E"]);
    assert_eq!(
        letters(&["--no-accents"]),
        ["C A F E", "F U S S E", "С В О Й", "S O E U R", "L I L E"]
    );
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
        assert!(
            refused.status == 2 && refused.err.contains(name),
            "{name}: {}",
            refused.err
        );
    }
    assert_eq!(words(&deal("cat\n".repeat(2000), &[])), "cat");
}

#[test]
fn sample_lists_give_their_words() {
    let own = [
        (
            "Unit 2 words:\r\n\r\n1) knee\r\n2 - knot\r\n(3) knife ",
            "knee|knot|knife",
        ),
        ("\u{feff}Mot;Indice\nforêt;des arbres\n;\nîle;dans la mer", "forêt|île"),
        ("tide – the sea's rise\nreef: a ridge, of coral", "tide|reef"),
        ("春天、夏天，秋天；冬天。", "春天|夏天|秋天|冬天"),
        ("pin\u{303}a\nlimo\u{301}n", "piña|limón"),
    ];
    expect(&own);
    if let Some(folder) = reference("word-lists") {
        let rows = reference_rows("word-lists/expected.tsv");
        assert!(!rows.is_empty());
        expect(
            &rows
                .iter()
                .map(|row| (fs::read(folder.join(&row[0])).unwrap(), row[1].as_str()))
                .collect::<Vec<_>>(),
        );
    }
}
