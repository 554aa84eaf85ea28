//! The Teacher screens. The readers behind them have tests of their own.

use crate::support::*;

fn form_for_three_words() -> puzzlebox::Headless {
    let mut game = opened("");
    game.drop_file("pets.txt", b"cat\ndog\nhen");
    game.settle();
    game.click("Next");
    game
}

#[test]
fn a_list_is_previewed_saved_played_and_printed() {
    let mut game = opened("");
    game.click("Teacher");
    game.click("Word lists");
    game.drop_file(
        "week 4.csv",
        "Word,Clue\nlava,Hot rock\nniño,A child\nx,Too short\n".as_bytes(),
    );
    game.settle();
    game.expect("2 words; 1 left out");
    game.click("Column: next");
    game.expect("3 words");
    game.click("Column: previous");
    game.click("Next");
    game.click("Show clues");
    game.click("Save list");
    game.expect("Saved as \"week 4\"");
    game.click("Play");
    assert!(plain_id(&game).contains("LAVA~Hot_rock"));
    game.keys("Escape");
    game.click("Print");
    game.click("Title");
    game.keys("Control+a < b > & \"");
    game.click("Save as PDF");
    let pages = game.take_handed_over().concat();
    assert!(
        pages.contains(">&lt;b&gt;&amp;&quot;</text>")
            && pages.contains("Hot rock (4)")
            && pages.matches("<svg").count() == 2
    );
}

#[test]
fn a_file_that_is_no_list_is_named() {
    let mut game = opened("");
    game.drop_file("notes.pdf", b"%PDF-1.7");
    game.settle();
    game.expect("this is a PDF, not a word list");
}

#[test]
fn marking_replays_up_to_the_mistake() {
    let mut game = opened("");
    game.keys("t 3");
    game.drop_file("=ada.txt", b"A -> C\nA -> B\nA -> B\n");
    game.settle();
    game.expect("0 of 1 solved");
    game.click("Save as CSV");
    assert!(game.take_handed_over()[0].contains("\n'=ada.txt,illegal,2,7"));
    game.click("Watch");
    game.wait(4.0);
    game.expect("move 3, line 3: disk 3 can't go on the smaller disk 2");
}

#[test]
fn a_list_is_never_lost_by_one_press() {
    let mut game = opened("");
    for (words, message) in [
        ("cat\ndog", "Saved as"),
        ("hen\nfox\nowl", "There is already a different list"),
    ] {
        game.visit("");
        game.drop_file("pets.txt", words.as_bytes());
        game.settle();
        game.click("Next");
        game.click("Save list");
        game.expect(message);
    }
    game.keys("Escape Escape Escape t 1");
    game.expect("3 words");
    game.click("Saved lists");
    game.click("Remove");
    assert_eq!(exported(&mut game)["lists"][0]["text"], "Word\ncat\ndog");
}

#[test]
fn another_puzzles_output_is_unreadable_not_wrong() {
    let marked = run_with_input(
        &["check", "hanoi:3", "-", "--json"],
        "0 1 3\n4 2 5\n7 8 6\n\n1 0 3\n4 2 5\n7 8 6\n",
    );
    assert_eq!(marked.json()[0]["verdict"], "unreadable");
}

#[test]
fn marking_gathers_what_arrives_until_it_is_cleared() {
    let mut game = opened("");
    game.keys("t 3");
    for (name, tally) in [("ada.txt", "0 of 1"), ("bo.txt", "0 of 2")] {
        game.drop_file(name, b"A -> C\n");
        game.settle();
        game.expect(tally);
    }
    game.paste("A -> B\n");
    game.settle();
    game.expect("0 of 3");
    game.click("Clear");
    game.expect("Name the board");
}

#[test]
fn a_click_and_the_arrows_place_the_caret() {
    let mut game = opened("");
    game.keys("t 1");
    game.drop_file("pets.txt", b"at\nog\nhen");
    game.settle();
    game.tap((20, 82));
    game.keys("c ArrowDown ArrowLeft d");
    game.click("Next");
    game.click("Save list");
    assert_eq!(exported(&mut game)["lists"][0]["text"], "Word\ncat\ndog\nhen");
}

#[test]
fn a_word_without_a_clue_does_not_make_words_of_the_clues() {
    let mut game = opened("");
    game.keys("t 1");
    game.paste("lava, Hot rock\nash, Grey dust\ncrater, The bowl at the top\nmagma");
    game.settle();
    game.expect("4 words.");
}

#[test]
fn marking_takes_a_pasted_output_while_the_id_is_typed_and_keeps_it_when_left() {
    let mut game = opened("");
    game.keys("t 3");
    game.click("Board ID");
    game.keys("Control+a h a n o i : 2");
    game.paste("A -> B\nA -> C\nB -> C\n");
    game.keys("Escape 3");
    game.expect("1 of 1 solved");
}

#[test]
fn a_drag_selects_text_and_control_z_undoes_its_loss() {
    let mut game = opened("");
    game.keys("t 1");
    game.paste("cat\ndog\nhen\nowl");
    game.settle();
    game.press((20, 82));
    game.move_to((20, 130));
    game.release((20, 130));
    game.keys("Delete");
    game.expect("2 words");
    game.keys("Control+a f o x");
    game.expect("1 word");
    game.keys("Control+z Control+z");
    game.expect("4 words");
}

#[test]
fn selected_text_is_copied_and_cut() {
    let mut game = opened("");
    game.keys("t 1 c a t Control+c Control+x Control+a Control+c");
    game.expect("1 word");
    game.keys("Control+x o x Enter o w l");
    game.expect("2 words");
    assert_eq!(game.take_handed_over(), ["cat", "cat"]);
}

#[test]
fn tab_goes_from_box_to_box_and_a_click_elsewhere_ends_the_typing() {
    let mut game = form_for_three_words();
    game.keys("Tab Tab Control+a f a r m Tab y e s");
    game.click("Save list");
    game.expect("Saved as \"farm\"");
    game.keys("x");
    game.click("Play");
    assert!(plain_id(&game).contains("message=yes:"), "{}", game.address());
}

#[test]
fn the_forms_keep_their_choices_while_the_words_are_mended() {
    let mut game = form_for_three_words();
    game.click("Hidden message");
    game.keys("y e s");
    game.click("Size: next");
    game.click("Print");
    game.click("Different sheets: next");
    game.keys("Escape Escape");
    game.paste("\nowl");
    game.click("Next");
    game.click("Print");
    game.keys("Tab Tab Tab");
    game.expect("Button: Different sheets: previous");
    game.keys("Escape");
    game.click("Play");
    assert!(
        ["words:5x5", "message=yes", "OWL"]
            .iter()
            .all(|part| plain_id(&game).contains(part)),
        "{}",
        game.address()
    );
}

#[test]
fn a_file_dropped_on_the_form_brings_its_own_name() {
    let mut game = form_for_three_words();
    game.drop_file("trees.txt", b"oak\nash");
    game.settle();
    game.click("Next");
    game.click("Save list");
    game.expect("Saved as \"trees\"");
}

#[test]
fn the_preview_counts_repeats_and_words_that_no_grid_holds() {
    let mut game = opened("");
    game.drop_file(
        "pets.txt",
        format!("cat\ndog\nCat\n{}\n{}", "a".repeat(30), "b".repeat(31)).as_bytes(),
    );
    game.settle();
    game.expect("3 words; 1 repeat merged; 1 left out.");
}

#[test]
fn new_boards_keep_own_words_that_a_theme_also_has() {
    let after_new_board = |id: &str| {
        let mut game = opened(opened(id).address());
        let first = game.address().to_owned();
        game.keys("n");
        assert_ne!(game.address(), first);
        [first, game.address().to_owned()].map(|id| id.rsplit(':').next().unwrap().to_lowercase())
    };
    for own in ["apple+pear+banana+plum", "apple+banana+pear+plum"] {
        assert_eq!(after_new_board(&format!("words:own={own}@1"))[1], own.replace('+', ","));
    }
    for recipe in ["5x5", "7x7", "10x10,dirs=8", "5x30", "17x17,dirs=4", "30x30"] {
        let [first, second] = after_new_board(&format!("words:{recipe}@3"));
        assert_ne!(first, second, "{recipe}");
    }
}

#[test]
fn one_form_plays_and_shares_one_grid_and_new_boards_keep_its_message() {
    let mut game = form_for_three_words();
    game.click("Hidden message");
    game.keys("y e s");
    game.click("Play");
    let first = game.address().to_owned();
    game.keys("Escape");
    game.click("Play");
    assert_eq!(game.address(), first);
    game.keys("n");
    game.advance(3);
    game.expect("The hidden message: yes");
}

#[test]
fn tab_reaches_a_screens_own_buttons_before_the_speaker() {
    let mut game = opened("screen=teacher");
    game.keys("Tab Tab");
    game.expect("Button: Word lists");
    game.keys("Tab Tab Tab Tab Tab Tab");
    game.expect("Button: Mute");
}

#[test]
fn a_saved_list_can_be_added_to_and_opening_it_asks_before_losing_words() {
    let mut game = opened("");
    game.drop_file("rocks.csv", b"Word,Clue\nlava,Hot rock\nash,\"Grey, fine dust\"\n");
    game.settle();
    game.click("Next");
    game.click("Save list");
    game.keys("Escape Control+a c a t");
    game.click("Saved lists");
    game.click("Open");
    game.expect("1 word.");
    game.click("Sure?");
    game.paste("magma chamber: Under it\nvent,An opening");
    game.settle();
    game.expect("4 words.");
    game.click("Next");
    game.click("Show clues");
    game.click("Print");
    game.click("Save as PDF");
    assert!(game.take_handed_over().concat().contains("Under it (5, 7)"));
}

#[test]
fn an_own_list_is_not_on_the_ladder() {
    let mut game = opened("words:10x10,own=cat+dog@1");
    game.advance(2);
    game.wait(2.0);
    assert!(game.has("Other size"));
}

/// The ID of the board on screen, whose address may be packed.
fn plain_id(game: &puzzlebox::Headless) -> String {
    run(&["new", game.address(), "--json"]).json()[0]["id"]
        .as_str()
        .unwrap()
        .to_owned()
}

#[test]
fn marking_asks_whether_a_namesake_is_a_correction() {
    let mut game = opened("");
    game.keys("t 3");
    let right = b"A-C A-B C-B A-C B-A B-C A-C";
    game.drop_file("output.txt", b"A -> C\n");
    game.settle();
    game.drop_file("output.txt", b"A -> C\n");
    game.settle();
    game.expect("another pupil's?");
    game.click("Keep both");
    game.expect("0 of 2 solved");
    game.drop_file("output.txt", right);
    game.settle();
    for (width, height, density) in SCREENS {
        game.resize(width, height, density);
        game.settle();
        assert_eq!(game.clipped_text(), [""; 0], "{width}x{height}");
    }
    game.click("Row: next");
    game.click("Replace");
    game.drop_file("photo.png", b"\x89PNG\r\n");
    game.settle();
    game.expect("1 of 3 solved");
    game.click("Save as CSV");
    let marks = game.take_handed_over().remove(0);
    for row in [
        "\noutput.txt,unfinished",
        "\noutput.txt (2),solved",
        "\nphoto.png,unreadable",
    ] {
        assert!(marks.contains(row), "{marks}");
    }
}
