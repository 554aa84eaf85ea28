//! The PDFs, read back with Poppler.

use crate::support::*;
use std::process::Command;

struct Printed {
    pages: Vec<String>,
    fonts: String,
    info: String,
}

fn print(arguments: &[&str], words: &str) -> Printed {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf").display().to_string();
    let made = run_with_input(&[&["print", "-o", &path], arguments].concat(), words);
    assert_eq!(made.status, 0, "{}", made.err);
    let read = |tool: &str, arguments: &[&str]| finish(Command::new(tool).args(arguments), b"").out;
    let pages = read("pdftotext", &["-layout", &path, "-"])
        .split_terminator('\x0c')
        .map(String::from)
        .collect();
    Printed {
        pages,
        fonts: read("pdffonts", &[&path]),
        info: read("pdfinfo", &[&path]),
    }
}

#[test]
fn all_five_print_with_their_keys_after_the_sheets() {
    let printed = print(
        &[
            "slide@1",
            "words@1",
            "link:6x6@1",
            "hanoi:3",
            "queens:6@1",
            "--title",
            "<b>&\" Week 4",
        ],
        "",
    );
    assert!(printed.pages.len() == 10 && printed.info.contains("(A4)"));
    for (index, page) in printed.pages.iter().enumerate() {
        assert!(
            page.contains("<b>&\" Week 4")
                && page.contains("Name") == (index < 5)
                && page.contains("Answer key") == (index >= 5),
            "{page}"
        );
    }
    assert_eq!(
        printed.pages[8].matches("A-C").count(),
        4,
        "three moves, and the example"
    );
}

#[test]
fn a_class_gets_different_numbered_sheets() {
    let printed = print(
        &[
            "words@1", "--count", "30", "--no-key", "--paper", "letter", "--large", "--words", "-",
        ],
        "cat\ndog\nhen\nfox",
    );
    let grids: std::collections::HashSet<_> = printed.pages.iter().map(|page| page.split("Sheet").next()).collect();
    assert!(
        printed.pages.len() == 30
            && grids.len() == 30
            && printed.pages[29].contains("Sheet 30")
            && printed.info.contains("(letter)")
    );
}

#[test]
fn other_scripts_are_real_text_in_embedded_fonts() {
    for (words, is_built_in) in [("ёжик\nθάλασσα\nfenêtre", true), ("熊猫\n老虎\n大象", false)] {
        let printed = print(&["words@1", "--words", "-"], words);
        assert!(
            words.lines().all(|word| printed.pages[0].contains(word)),
            "{}",
            printed.pages[0]
        );
        let mut fonts = printed.fonts.lines().skip(2);
        assert!(
            fonts.clone().all(|font| font.contains("yes yes yes")),
            "{}",
            printed.fonts
        );
        assert_eq!(fonts.all(|font| font.contains("DejaVu")), is_built_in);
    }
}

#[test]
fn what_cannot_be_printed_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out.pdf").display().to_string();
    for (arguments, reason) in [
        (&["hanoi", "--title", "\u{50000}"][..], "U+50000"),
        (&["queens:3"], "no solution"),
        (&["hanoi:40"], "1 to 10 disks"),
    ] {
        let refused = run(&[&["print", "-o", &path], arguments].concat());
        assert!(refused.status == 2 && refused.err.contains(reason), "{}", refused.err);
    }
    assert!(!folder.path().join("out.pdf").exists());
}
