//! How a word search is made: the dealer's own scattering and filling, one step at a time.

use super::{
    Words,
    fill::Filler,
    layout::{BLANK, Layout, Place},
    rules::{Board, DIRECTIONS},
    scatter::{Event, MOST_TRIES, Scatter},
    view,
};
use crate::{
    base::{
        grid::direction_name,
        order,
        phrase::{counted, grouped},
        random::Random,
    },
    gfx::{CORAL, Canvas, Font, GOLD, INK, RAINBOW, RED, Rect, WHITE},
    puzzle::{
        Look,
        lesson::{About, Lesson, Plan, Question, Stage, show},
    },
    search::timeline::Algorithm,
    ui::GridView,
};

pub const PLAN: Plan<Words> = Plan {
    about: About {
        name: "word-placing",
        title: "Placing words",
        summary: "How a word search is made: try a place, meet a clash, try again",
        example: "words:8x8,dirs=4,list=animals@1",
        choices: &[],
    },
    start: |board, _| show(WordPlacing::new(board)),
};

#[derive(Clone)]
pub struct WordPlacing {
    scatter: Scatter,
    filler: Option<Filler>,
    clashes: u64,
}

impl WordPlacing {
    pub fn new(board: &Board) -> Self {
        let grid = &board.grid;
        let words: Vec<&[String]> = grid.words.iter().take(60).map(|word| word.letters.as_slice()).collect();
        let layout = Layout::new(grid.shape, grid.directions(), grid.directions() > 2, &words, &[]);
        Self {
            scatter: Scatter::new(layout, Random::new(2)),
            filler: None,
            clashes: 0,
        }
    }

    fn letter(&self, letter: u16) -> &str {
        &self.scatter.layout.lexicon.alphabet[usize::from(letter)]
    }

    fn spelt(&self, word: usize) -> String {
        self.scatter.layout.lexicon.words[word]
            .iter()
            .map(|&letter| self.letter(letter))
            .collect()
    }

    fn describe(&self, place: Place) -> String {
        format!(
            "from {}, running {}",
            self.scatter.layout.shape.cell(place.start),
            direction_name(DIRECTIONS[place.direction])
        )
    }
}

impl Algorithm for WordPlacing {
    fn step(&mut self) -> bool {
        if self.filler.is_none() && self.scatter.step() {
            self.clashes += u64::from(matches!(self.scatter.event, Event::Clashed(..)));
            return true;
        }
        let mut filler = self
            .filler
            .clone()
            .unwrap_or_else(|| Filler::new(&self.scatter.layout, Random::new(2)));
        filler.step() && self.filler.insert(filler).cell.is_some()
    }

    fn cost(&self) -> usize {
        self.scatter.cost() + self.scatter.layout.lexicon.cost()
    }
}

impl Lesson for WordPlacing {
    fn code(&self) -> String {
        include_str!("../../../assets/lessons/word-placing.txt").into()
    }

    fn line(&self) -> &'static str {
        match self.scatter.event {
            _ if self.filler.is_some() => "fill",
            Event::Started => "start",
            Event::Trying(_) => "try",
            Event::Clashed(..) => "clash",
            Event::Placed(_) => "place",
            Event::SetAside => "aside",
        }
    }

    fn sentence(&self) -> String {
        let (layout, word) = (&self.scatter.layout, self.spelt(self.scatter.word));
        if let Some((filler, cell)) = self.filler.as_ref().and_then(|filler| Some((filler, filler.cell?))) {
            let end = if filler.cells.contains(&BLANK) {
                "it completes no listed or rude word"
            } else {
                "the puzzle is finished"
            };
            return format!(
                "Fill {} with {}: {end}.",
                layout.shape.cell(cell),
                self.letter(filler.cells[cell])
            );
        }
        match self.scatter.event {
            Event::Started => format!(
                "Hide {} in an empty grid. The longest go first, while there is room.",
                counted(layout.places.len(), "word")
            ),
            Event::Trying(place) => format!("Try {}: {word} {}.", self.scatter.tries, self.describe(place)),
            Event::Clashed(_, cell) => {
                let (other, letter) = layout.cover[cell][0];
                format!(
                    "A clash at {}: the {} of {} is there already.",
                    layout.shape.cell(cell),
                    self.letter(letter),
                    self.spelt(other)
                )
            }
            Event::Placed(place) => format!("No clash, so {word} is written {}.", self.describe(place)),
            Event::SetAside => format!(
                "{MOST_TRIES} tries all clashed, so {word} is set aside. The game would now move other words for it."
            ),
        }
    }

    fn counters(&self) -> Vec<(&'static str, String)> {
        let places = &self.scatter.layout.places;
        vec![
            (
                "Placed",
                format!("{}/{}", places.iter().flatten().count(), places.len()),
            ),
            ("Clashes", grouped(self.clashes)),
        ]
    }

    fn question(&self) -> Option<Question> {
        let (Event::Trying(place), word) = (self.scatter.event, self.scatter.word) else {
            return None;
        };
        // On an empty grid there is nothing to predict.
        self.scatter.layout.places.iter().flatten().next()?;
        Question::yes_or_no(
            format!("Does {} fit {}?", self.spelt(word), self.describe(place)),
            self.scatter.layout.first_clash(word, place).is_none(),
        )
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let (layout, look, word) = (&self.scatter.layout, Look::plain(stage.theme), self.scatter.word);
        let grid = GridView::fit(GridView::inside_numbers(stage.whole_left()).inset(4), layout.shape, 32);
        grid.draw_numbers(canvas, 4, stage.theme);
        grid.draw_well(canvas, 4, stage.theme);
        for (index, place) in layout
            .places
            .iter()
            .enumerate()
            .filter_map(|(index, place)| Some((index, (*place)?)))
        {
            view::draw_capsule(
                canvas,
                grid,
                place.span(grid.shape, layout.length(index)),
                1.0,
                RAINBOW[3 + index % 4],
                &look,
            );
        }
        let mut letters = self
            .filler
            .as_ref()
            .map_or_else(|| layout.letters(), |filler| filler.cells.clone());
        let (event, font) = (self.scatter.event, view::letter_font(canvas, grid));
        let mut crossings = Vec::new();
        if let Event::Trying(place) | Event::Clashed(place, _) = event {
            view::draw_capsule(
                canvas,
                grid,
                place.span(grid.shape, layout.length(word)),
                1.0,
                if event == Event::Trying(place) { GOLD } else { CORAL },
                &look,
            );
            for (cell, &letter) in place
                .cells(grid.shape, layout.length(word))
                .zip(&layout.lexicon.words[word])
            {
                match letters[cell] {
                    BLANK => letters[cell] = letter,
                    _ => crossings.push((cell, letter)),
                }
            }
        }
        for (index, &letter) in letters.iter().enumerate() {
            let (place, is_clash) = (
                grid.rect(grid.shape.cell(index)),
                matches!(event, Event::Clashed(_, cell) if cell == index),
            );
            if is_clash {
                canvas.round(place, 3, RED.darker(15));
            } else if self.filler.as_ref().is_some_and(|filler| filler.cell == Some(index)) {
                canvas.outline(place, 3, 2, stage.theme.ink(GOLD));
            }
            match letter {
                BLANK => canvas.disc(place.center(), 1, stage.theme.edge),
                _ => canvas.letter(
                    place,
                    self.letter(letter),
                    font,
                    if is_clash { WHITE } else { stage.theme.text },
                ),
            }
        }
        // Where a cell is taken, the letter that is being tried shows in its corner.
        for (cell, letter) in crossings.into_iter().filter(|_| grid.pitch >= 20) {
            let place = grid.rect(grid.shape.cell(cell));
            let badge = Rect::new(place.right() - 7, place.y - 5, 12, 12);
            canvas.round(badge, 3, GOLD);
            canvas.letter(badge, self.letter(letter), Font::Bold, INK);
        }
        let mut waiting: Vec<usize> = (0..layout.places.len())
            .filter(|&index| layout.places[index].is_none())
            .collect();
        order::sort_by_key(&mut waiting, |&index| {
            (
                index != word || event == Event::Started,
                std::cmp::Reverse((layout.length(index), index)),
            )
        });
        let room = stage.pane(canvas, stage.data, "Not placed yet");
        stage.rows(canvas, room, waiting.len(), |index| {
            (
                self.spelt(waiting[index]),
                waiting[index] == word && event != Event::Started,
            )
        });
    }
}
