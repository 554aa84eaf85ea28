//! Sliding tiles.

mod art;
mod lessons;
mod pictures;
mod read;
mod rules;
mod solve;
mod view;
mod worksheet;

pub use rules::{Board, Refusal};
pub use solve::Solver;

use crate::{
    base::{
        grid::direction_name,
        id::Id,
        phrase::{counted, joined},
    },
    gfx::MINT,
    paper::worksheet::Sheet,
    puzzle::{Dial, Extras, Info, Puzzle, Setting},
    search::{Answer, Effort, Fuel},
};
use serde_json::{Value, json};

pub struct Slide;

impl Puzzle for Slide {
    type Board = Board;
    type Move = u8;
    type Refusal = Refusal;
    type Tables = Solver;
    type View = view::SlideView;

    const INFO: &'static Info = &Info {
        name: "slide",
        title: "Sliding Tiles",
        accent: MINT,
        help: "Put the tiles in order by sliding them into the gap.\n\nClick or drag a tile beside the gap. A tile \
            further along the gap's row or column pushes the whole run.\n\n\
            Finish the top row first, then the next. Bring the last two tiles of a row home together.",
        keys: "Each arrow key pushes a tile that way.",
        piece_sets: &[("numbers", "Numbers"), ("letters", "Letters"), ("picture", "Picture")],
        picture_set: Some(view::PICTURE),
        switch: None,
        levels: &[
            ("Very easy", "slide:3x2"),
            ("Easy", "slide:3x3"),
            ("Medium", "slide:4x3"),
            ("Tricky", "slide:4x4"),
            ("Hard", "slide:5x5"),
        ],
        dials: &[
            Dial("Width", Setting::Width(2, 10)),
            Dial("Height", Setting::Height(2, 10)),
            Dial("Gap ends", Setting::Option("goal", &[("Last", ""), ("First", "first")])),
        ],
        miniature: ("slide:3x3:4,1,3,7,2,6,0,5,8", "7 4 1"),
        daily: "slide:4x3",
        pace: 0.35,
        hint_plays: false,
        has_gallery: false,
    };

    const EXTRAS: Extras<Self> = Extras {
        has_detours: true,
        adopt: Some(read::adopt),
        marker: Some(read::MARKER),
        lessons: lessons::ALL,
        ..Extras::NONE
    };

    async fn open(id: &Id, fresh_seed: u64, _: &Fuel) -> Result<Board, String> {
        Board::open(id, fresh_seed)
    }

    fn play(board: &Board, tile: &u8) -> Result<Board, Refusal> {
        board.play(*tile)
    }

    fn is_solved(board: &Board) -> bool {
        board.is_solved()
    }

    async fn solve(board: &Board, effort: Effort, solver: &Solver, fuel: &Fuel) -> Answer<u8> {
        solver.work(board, effort, fuel).await
    }

    fn explain(board: &Board, tile: &u8, left: usize, optimal: bool) -> String {
        let (way, moves) = (
            direction_name(board.cell_of(*tile).heading(board.cell_of(0))),
            counted(left, "move"),
        );
        if optimal {
            format!("Slide the marked tile {way}: the shortest way home is {moves}.")
        } else {
            format!("Slide the marked tile {way}: the quick method gets home in {moves}, perhaps not the fewest.")
        }
    }

    fn goal(board: &Board) -> String {
        format!(
            "Slide the tiles into order, with the gap {}.",
            if board.gap_first { "first" } else { "last" }
        )
    }

    fn class(board: &Board) -> Id {
        Id::sized("slide", board.shape).with_if(board.gap_first, "goal", "first")
    }

    fn label(class: &Id) -> String {
        format!(
            "{}{}",
            class.size_text(),
            class.option("goal").map_or("", |_| ", gap first")
        )
    }

    fn recipe(board: &Board) -> String {
        board.recipe()
    }

    fn json(board: &Board) -> Value {
        json!({"width": board.shape.width, "height": board.shape.height, "tiles": board.tiles})
    }

    fn text(board: &Board) -> String {
        let width = (board.tiles.len() - 1).to_string().len();
        let row = |tiles: &[u8]| joined(tiles.iter().map(|tile| format!("{tile:>width$}")), " ");
        joined(board.tiles.chunks(board.shape.width).map(row), "\n")
    }

    fn print(board: &Board, solution: &[u8], sheet: &mut Sheet) {
        worksheet::print(board, solution, sheet);
    }
}
