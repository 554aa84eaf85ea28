//! The Tower of Hanoi.

mod lesson;
mod read;
mod rules;
mod solve;
mod view;
mod worksheet;

pub use rules::{Board, Move, Refusal};
pub use solve::solve;

use crate::{
    base::{
        id::Id,
        phrase::{counted, joined},
    },
    gfx::SKY,
    paper::worksheet::Sheet,
    puzzle::{Dial, Extras, Info, Puzzle, Setting},
    search::{Answer, Effort, Fuel},
};
use rules::peg_name;
use serde_json::{Value, json};

const MOST_ON_SCREEN: usize = 16;

pub struct Hanoi;

impl Puzzle for Hanoi {
    type Board = Board;
    type Move = Move;
    type Refusal = Refusal;
    type Tables = ();
    type View = view::HanoiView;

    const INFO: &'static Info = &Info {
        name: "hanoi",
        title: "Hanoi",
        accent: SKY,
        help: "Move every disk to the peg with the star, one at a time. A disk may never rest on a smaller one.\n\n\
            Click a peg to lift its top disk and another to put it down, or drag it.\n\nTo move the largest disk, first gather all the others on a spare peg.",
        keys: "1 to 6 pick a peg, and so do the arrows with Enter.",
        piece_sets: &[("rainbow", "Rainbow"), ("pancakes", "Pancakes")],
        picture_set: None,
        switch: None,
        levels: &[
            ("Very easy", "hanoi:3"),
            ("Easy", "hanoi:4"),
            ("Medium", "hanoi:5"),
            ("Tricky", "hanoi:6@0"),
            ("Hard", "hanoi:10,pegs=4"),
        ],
        dials: &[
            Dial("Disks", Setting::Count(1, MOST_ON_SCREEN)),
            Dial(
                "Pegs",
                Setting::Option("pegs", &[("3", ""), ("4", "4"), ("5", "5"), ("6", "6")]),
            ),
            Dial("Start", Setting::Seeded("One tower", "Scattered")),
        ],
        miniature: ("hanoi:6:BCCAAA", ""),
        daily: "hanoi:5",
        pace: 1.0,
        hint_plays: false,
        has_gallery: false,
    };

    const EXTRAS: Extras<Self> = Extras {
        unshowable: Some(|board| {
            let disks = board.disks.len();
            (disks > MOST_ON_SCREEN).then(|| {
                format!("the screen takes 1 to {MOST_ON_SCREEN} disks, not {disks}; the solve command takes up to 64")
            })
        }),
        unprintable: Some(|board| {
            let most = if board.pegs == 3 { 10 } else { MOST_ON_SCREEN };
            (board.disks.len() > most)
                .then(|| format!("a worksheet takes 1 to {most} disks; more would fill dozens of pages"))
        }),
        has_detours: true,
        marker: Some(read::MARKER),
        lessons: &[lesson::PLAN],
        ..Extras::NONE
    };

    async fn open(id: &Id, _: u64, _: &Fuel) -> Result<Board, String> {
        Board::open(id)
    }

    fn play(board: &Board, step: &Move) -> Result<Board, Refusal> {
        board.play(*step)
    }

    fn is_solved(board: &Board) -> bool {
        board.is_solved()
    }

    async fn solve(board: &Board, effort: Effort, (): &(), fuel: &Fuel) -> Answer<Move> {
        solve::work(board, effort, fuel).await
    }

    fn explain(board: &Board, step: &Move, left: usize, optimal: bool) -> String {
        let disk = board.top(step.from).unwrap_or(0);
        let largest = board
            .disks
            .iter()
            .rposition(|&peg| peg != board.target)
            .map_or(0, |index| index as u8 + 1);
        let why = if disk == largest {
            "its way is clear".into()
        } else {
            format!("it makes way for disk {largest}")
        };
        let rest = if optimal {
            "The fewest from here is"
        } else {
            "The best known from here is"
        };
        format!(
            "Move disk {disk} from {} to {}: {why}. {rest} {}.",
            peg_name(step.from),
            peg_name(step.to),
            counted(left, "move")
        )
    }

    fn goal(board: &Board) -> String {
        format!(
            "Move every disk to peg {}, never a larger one onto a smaller.",
            peg_name(board.target)
        )
    }

    fn class(board: &Board) -> Id {
        Id::sized("hanoi", board.disks.len())
            .with_if(board.pegs != 3, "pegs", board.pegs)
            .with_if(!board.is_one_tower(), "start", "scattered")
    }

    fn label(class: &Id) -> String {
        let disks = counted(class.size_text().parse::<u64>().unwrap_or(0), "disk");
        let pegs = class
            .option("pegs")
            .map_or(String::new(), |pegs| format!(", {pegs} pegs"));
        format!("{disks}{pegs}{}", class.option("start").map_or("", |_| ", scattered"))
    }

    fn is_classic(board: &Board) -> bool {
        board.is_one_tower()
    }

    fn recipe(board: &Board) -> String {
        board.recipe()
            + if board.is_one_tower() && board.target != 0 {
                ""
            } else {
                "@0"
            }
    }

    fn json(board: &Board) -> Value {
        json!({"pegs": (0..board.pegs).map(|peg| board.stack(peg)).collect::<Vec<_>>(), "to": peg_name(board.target)})
    }

    fn text(board: &Board) -> String {
        let peg = |peg: u8| {
            format!("{}: {}", peg_name(peg), joined(board.stack(peg), " "))
                .trim_end()
                .to_owned()
        };
        joined((0..board.pegs).map(peg), "\n")
    }

    fn print(board: &Board, solution: &[Move], sheet: &mut Sheet) {
        worksheet::print(board, solution, sheet);
    }
}
