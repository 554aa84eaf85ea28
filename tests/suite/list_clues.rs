//! A clue is kept as typed, gives its word away nowhere, and goes nowhere unless it is shown.

use crate::{
    support::*,
    word_lists::{deal, field, words},
};
use serde_json::Value;

const CLUES: [&str; 27] = [
    "___",
    "The dog chased the ____",
    "___ is a gap",
    "\"Go\" is one",
    "Say \"when\"",
    "'tis",
    "12\" long",
    "5**2",
    "*stars*",
    "1<y and y>0",
    "b[1]",
    "[soft]",
    "Vec<u8>",
    "The <b> tag &amp; more",
    "12",
    "1,000",
    "50%",
    "Comes next:",
    "hot, runny, molten",
    "one; two",
    "a | b",
    "- 5",
    "12:00",
    "two  spaces",
    "你好，世界！（问候）：对吗？",
    "ＡＢＣ　１２３",
    "Add 2. Then add 3",
];

fn clues(dealt: &Run) -> Vec<String> {
    let board = dealt.json().pop().unwrap_or_else(|| panic!("{}", dealt.err));
    board["words"]
        .as_array()
        .unwrap()
        .iter()
        .map(|word| word["clue"].as_str().unwrap_or("").to_owned())
        .collect()
}

#[test]
fn clues_are_kept_as_typed_in_any_layout() {
    let layouts: [fn(usize, &str, &str) -> String; 8] = [
        |_, word, clue| format!("{word}\t{clue}"),
        |_, word, clue| format!("{word}: {clue}"),
        |_, word, clue| format!("{word}：{clue}"),
        |number, word, clue| format!("{number}. {word} - {clue}"),
        |number, word, clue| format!("{number}. {word}\t{clue}"),
        |_, word, clue| format!("{word},\"{}\"", clue.replace('"', "\"\"")),
        |_, word, clue| format!("{word},{clue}"),
        |_, word, clue| format!("{word};{clue}"),
    ];
    let mut dice = Dice::new(1);
    let mut wrong = Vec::new();
    for layout in layouts {
        for clue in CLUES {
            let mut typed = ["Grey dust", clue, *dice.pick(&CLUES)];
            typed.rotate_left(dice.below(3));
            let lines: Vec<String> = (0..3)
                .map(|row| layout(row + 1, ["lava", "ash", "vent"][row], typed[row]))
                .collect();
            let dealt = deal(lines.join("\n"), &["--clues"]);
            if words(&dealt) != "lava|ash|vent" || clues(&dealt) != typed {
                wrong.push(format!(
                    "{lines:?} gave {} {}",
                    words(&dealt),
                    field(&dealt, "words", "clue")
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn clues_that_look_like_something_else_are_clues() {
    let cases = [
        ("lava: hot, runny, molten", "lava", "hot, runny, molten"),
        (
            "Lava: hot, runny, molten\nGases: light, thin, warm",
            "Lava|Gases",
            "hot, runny, molten|light, thin, warm",
        ),
        ("six,6\nten,10", "six|ten", "6|10"),
        ("6,six\n10,ten", "six|ten", "6|10"),
        ("cat\t___\ndog\t___", "cat|dog", "___|___"),
        (
            "cat\ngap: ___\ndog\nlist: Comes next:\nhen",
            "cat|gap|dog|list|hen",
            "|___||Comes next:|",
        ),
        ("lava,hot rock,,\nash,dust,,", "lava|ash", "hot rock|dust"),
        ("cube\t2**3", "cube", "2**3"),
        (
            "Clue\tWord\n3 sides\ttriangle\n4 sides\tsquare",
            "triangle|square",
            "3 sides|4 sides",
        ),
        (
            "Hamlet\t\"To be or not\"\nLear\tA king",
            "Hamlet|Lear",
            "\"To be or not\"|A king",
        ),
        (
            "Word\tClue\nlava\t\"Hot rock\"\nvent\t\nash\t\"\"\"Grey\"\"\"",
            "lava|vent|ash",
            "Hot rock||\"Grey\"",
        ),
        (
            "苹果，一种水果，又红又甜又好吃\n香蕉，黄色的",
            "苹果|香蕉",
            "一种水果，又红又甜又好吃|黄色的",
        ),
        ("**lava:** hot rock\n**ash:** dust", "lava|ash", "hot rock|dust"),
        ("lava (hot: 900°)\nash（灰，尘）", "lava|ash", "hot: 900°|灰，尘"),
    ];
    for (list, wanted_words, wanted_clues) in cases {
        let dealt = deal(list, &["--clues"]);
        assert_eq!(words(&dealt), wanted_words, "{list}");
        assert_eq!(field(&dealt, "words", "clue"), wanted_clues, "{list}");
    }
    let Some(folder) = reference("language-lists") else {
        return;
    };
    let expected = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    for name in [
        "code-clues.tsv",
        "colon-clue.tsv",
        "number-clues.csv",
        "glossary-commas.txt",
        "anki-html.txt",
    ] {
        let sample: Value = serde_json::from_str(expected.lines().find(|line| line.contains(name)).unwrap()).unwrap();
        let dealt = deal(std::fs::read(folder.join(name)).unwrap(), &["--clues"]);
        assert_eq!(Value::from(clues(&dealt)), sample["clues"], "{name}");
    }
}

#[test]
fn a_clues_own_word_is_blanked() {
    let cases = [
        ("because", "I ran because I was late", "I ran ____ I was late"),
        ("cat", "Cat, CAT's category; bobcat", "____, ____'s category; bobcat"),
        ("ice cream", "An ice-cream or icecream", "An ____ or ____"),
        ("élève", "L'Élève lit", "L'____ lit"),
        ("apart", "Not a part", "Not a part"),
        ("熊猫", "我爱熊猫。", "我爱____。"),
        ("apple", "我吃apple了", "我吃____了"),
    ];
    for (word, typed, shown) in cases {
        for options in [&["--clues"][..], &["--clues", "--no-accents"]] {
            assert_eq!(clues(&deal(format!("Word\tClue\n{word}\t{typed}"), options)), [shown]);
        }
    }
    let explicit = "words:3x1,show=clues:CAT:CAT~The_cat_sat";
    assert!(run(&["new", explicit]).out.contains("The ____ sat (3)"));
    assert_eq!(unpacked_id(&opened(explicit)), explicit);
}

#[test]
fn a_clue_that_is_not_shown_is_in_no_board() {
    let dealt = deal("Word,Notes\nlava,Ada struggles\nash,Bo was away", &[]);
    assert_eq!(words(&dealt), "lava|ash");
    let from_recipe = run(&["new", "words:own=lava~Ada_struggles@1", "--json"]);
    for printed in [dealt.out, dealt.err, from_recipe.out] {
        assert!(!printed.contains("struggles"), "{printed}");
    }
}

#[test]
fn an_explicit_id_keeps_unshown_clues_but_passes_none_on() {
    let saved = "words:4x2:CATX/XDOG:CAT~private,DOG";
    let mut game = opened(saved);
    assert_eq!(game.address(), saved);
    game.keys("n");
    assert!(game.address().ends_with(":CAT,DOG"), "{}", game.address());
}
