//! The word search.

mod deal;
mod fill;
mod layout;
mod lesson;
mod lexicon;
mod list_view;
mod pack;
mod rules;
mod scatter;
mod themes;
mod view;
mod worksheet;

pub use rules::{Board, Refusal, solve};

use crate::{
    base::{
        grid::{Span, direction_name},
        id::{Id, escape},
        letters,
        phrase::{excerpt, joined},
        word_list::{Entry, WordList, blanked},
    },
    gfx::{Font, GOLD},
    paper::worksheet::Sheet,
    puzzle::{Dial, Extras, Info, Puzzle, Setting},
    search::{Answer, Effort, Fuel},
};
use rules::{Grid, Word};
use serde_json::{Value, json};

pub struct Words;

impl Grid {
    /// An ID does not name its theme. Unlike an own list, a dealt one is sorted, has no clues and fills its grid.
    fn theme(&self) -> Option<&'static str> {
        let texts = || self.words.iter().map(|word| word.text.as_str());
        let is_plain = texts().is_sorted() && self.words.iter().all(|word| word.clue.is_none());
        themes::of(texts())
            .filter(|&theme| is_plain && deal::is_full(self, theme))
            .map(|theme| themes::NAMES[theme])
    }

    /// What the list shows for a word that is still hidden.
    fn prompt(&self, word: &Word) -> Option<String> {
        let lengths = word
            .text
            .split_whitespace()
            .map(|part| letters::cells(part).len())
            .filter(|&length| length > 0);
        let clue = word.clue.as_ref().filter(|_| self.by_clues)?;
        Some(format!("{} ({})", blanked(clue, &word.text), joined(lengths, ", ")))
    }

    fn ways(&self) -> &'static str {
        match self.directions() {
            2 => "across and down",
            4 => "across, down and diagonally",
            _ => "in any direction, even backwards",
        }
    }
}

impl Puzzle for Words {
    type Board = Board;
    type Move = Span;
    type Refusal = Refusal;
    type Tables = ();
    type View = view::WordsView;

    const INFO: &'static Info = &Info {
        name: "words",
        title: "Word Search",
        accent: GOLD,
        help: "Find every word on the list. Each lies in a straight line.\n\nDrag along a word, or click its first \
            and last letters in either order. Words may cross, and on harder \
            levels they run diagonally and backwards.\n\nFor your own words, see Teacher on the home screen.",
        keys: "The arrows and Enter pick the two ends.",
        piece_sets: &[("capitals", "Capitals"), ("lower-case", "Lower case")],
        picture_set: None,
        switch: None,
        levels: &[
            ("Very easy", "words:7x7"),
            ("Easy", "words:10x10"),
            ("Medium", "words:12x12,dirs=4"),
            ("Tricky", "words:13x13,dirs=8"),
            ("Hard", "words:17x17,dirs=8"),
        ],
        dials: &[
            Dial("Width", Setting::Width(5, 30)),
            Dial("Height", Setting::Height(5, 30)),
            Dial(
                "Directions",
                Setting::Option(
                    "dirs",
                    &[("Across, down", ""), ("Diagonals too", "4"), ("All eight", "8")],
                ),
            ),
            Dial(
                "Crossings",
                Setting::Option("overlap", &[("Never", "no"), ("Automatic", ""), ("Always", "yes")]),
            ),
            Dial("Theme", Setting::Option("list", themes::CHOICES)),
        ],
        miniature: (
            "words:5x5:PLAYW/FRTOI/UBOXN/NEKMS/CLUED:PLAY,BOX,FUN,WIN,CLUE",
            "0,0-0,3 1,0-3,0",
        ),
        daily: "words:12x12,dirs=4",
        pace: 0.7,
        hint_plays: false,
        has_gallery: false,
    };

    const EXTRAS: Extras<Self> = Extras {
        unshowable: Some(|board| {
            let texts = board
                .grid
                .words
                .iter()
                .flat_map(|word| word.clue.iter().filter(|_| board.grid.by_clues));
            let letter = board
                .grid
                .cells
                .iter()
                .chain(texts)
                .find_map(|text| Font::first_missing(text))?;
            Some(format!(
                "the letter {letter} (U+{:04X}) can't be drawn on screen; print the puzzle instead",
                u32::from(letter)
            ))
        }),
        remarks: Some(|board| {
            board
                .grid
                .left_out
                .iter()
                .map(|word| format!("\"{}\" is left out: {}", excerpt(&word.text), word.reason))
                .collect()
        }),
        tally: Some(|_, board| {
            format!(
                "Found: {} of {}",
                board.found.iter().flatten().count(),
                board.found.len()
            )
        }),
        reward: Some(|board| {
            board
                .grid
                .message
                .as_ref()
                .map(|message| format!("The hidden message: {}", excerpt(message)))
        }),
        is_secret: Some(|id| id.option("message").is_some() || deal::wants_clues(id) == Ok(true)),
        lessons: &[lesson::PLAN],
        ..Extras::NONE
    };

    async fn open(id: &Id, fresh_seed: u64, fuel: &Fuel) -> Result<Board, String> {
        Board::open(id, fresh_seed, fuel).await
    }

    fn play(board: &Board, span: &Span) -> Result<Board, Refusal> {
        board.play(*span)
    }

    fn is_solved(board: &Board) -> bool {
        board.is_solved()
    }

    async fn solve(board: &Board, _: Effort, (): &(), _: &Fuel) -> Answer<Span> {
        solve(board)
    }

    fn explain(board: &Board, span: &Span, _: usize, _: bool) -> String {
        let mut numbered = (1..).zip(&board.grid.words).filter(|(_, word)| word.place == *span);
        let name = numbered
            .next()
            .map_or("A word".into(), |(number, word)| match board.grid.prompt(word) {
                Some(_) => format!("The answer to clue {number}"),
                None => letters::capitals(&word.text),
            });
        format!(
            "{name} starts at the marked letter and runs {}.",
            direction_name(span.from.heading(span.to))
        )
    }

    fn goal(board: &Board) -> String {
        format!(
            "Drag along each word. They run {}{}.",
            board.grid.ways(),
            if board.grid.message.is_some() {
                ", around a hidden message"
            } else {
                ""
            }
        )
    }

    fn class(board: &Board) -> Id {
        let grid = &board.grid;
        // A theme always fills its grid alike, but an own list may be of any length.
        Id::sized("words", grid.shape)
            .with_if(grid.directions() > 2, "dirs", grid.directions())
            .with_if(grid.theme().is_none(), "words", grid.words.len())
            .with_if(grid.by_clues, "show", "clues")
    }

    fn label(class: &Id) -> String {
        let ways = class
            .option("dirs")
            .map(|dirs| if dirs == "4" { "diagonals" } else { "all ways" }.to_owned());
        let noun = if class.option("show").is_some() { "clue" } else { "word" };
        let count = class
            .option("words")
            .map(|count| crate::base::phrase::counted(count.parse::<u64>().unwrap_or(0), noun));
        joined([class.size.clone(), ways, count].into_iter().flatten(), ", ")
    }

    fn recipe(board: &Board) -> String {
        let grid = &board.grid;
        let size = format!("{}x{}", grid.shape.width.max(5), grid.shape.height.max(5));
        let mut id = Id {
            puzzle: "words".into(),
            size: Some(size),
            ..Id::default()
        };
        id.set("dirs", ["", "4", "8"][grid.directions() / 4]);
        if grid.theme().is_none() {
            let entries: Vec<Entry> = grid
                .words
                .iter()
                .map(|word| Entry {
                    text: word.text.clone(),
                    clue: word.clue.clone(),
                })
                .collect();
            id.set("own", &WordList::encode(&entries, grid.by_clues));
            id.set("show", if grid.by_clues { "clues" } else { "" });
        }
        id.set("message", &escape(grid.message.as_deref().unwrap_or_default()));
        id.to_string()
    }

    fn json(board: &Board) -> Value {
        let grid = &board.grid;
        let word = |word: &Word| {
            let Span { from, to } = word.place;
            let mut fields = json!({"text": word.text, "letters": word.letters, "from": [from.row, from.column], "to": [to.row, to.column]});
            if let Some(clue) = &word.clue {
                fields["clue"] = json!(blanked(clue, &word.text));
            }
            fields
        };
        json!({
            "width": grid.shape.width,
            "height": grid.shape.height,
            "grid": board.rows().collect::<Vec<_>>(),
            "words": grid.words.iter().map(word).collect::<Vec<_>>(),
            "left_out": grid.left_out.iter().map(|word| json!({"text": word.text, "reason": word.reason})).collect::<Vec<_>>(),
        })
    }

    fn text(board: &Board) -> String {
        let grid = &board.grid;
        let list = grid
            .words
            .iter()
            .map(|word| grid.prompt(word).unwrap_or_else(|| word.text.clone()));
        format!(
            "{}\n\n{}",
            joined(board.rows().map(|row| row.join(" ")), "\n"),
            joined(list, if grid.by_clues { "\n" } else { ", " })
        )
    }

    fn print(board: &Board, _: &[Span], sheet: &mut Sheet) {
        worksheet::print(board, sheet);
    }
}
