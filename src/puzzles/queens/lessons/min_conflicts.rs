//! How local repair is shown: attack counts on the squares, and a plot of the total.

use crate::{
    base::{
        grid::Cell,
        order,
        phrase::{counted, grouped},
    },
    gfx::{CORAL, Canvas, Font, GOLD, INK, WHITE},
    puzzle::{
        Look, draw_hint_ring,
        lesson::{Lesson, Question, Stage},
    },
    puzzles::queens::{
        repair::{Event, Repair},
        rules::Board,
        view,
    },
    search::timeline::Algorithm,
};

#[derive(Clone)]
pub struct MinConflicts {
    repair: Repair,
    /// The conflicts at the start and after each move.
    history: Vec<u16>,
}

impl MinConflicts {
    pub fn new(board: &Board) -> Self {
        let repair = Repair::new(&board.columns(), false);
        Self {
            history: vec![repair.conflicts as u16],
            repair,
        }
    }

    fn attacks_on(&self, row: usize) -> usize {
        self.repair.attacks(row, self.repair.columns[row])
    }
}

impl Algorithm for MinConflicts {
    fn step(&mut self) -> bool {
        let has_stepped = self.repair.step();
        if has_stepped && matches!(self.repair.event, Event::Moved { .. } | Event::Restarted) {
            self.history.push(self.repair.conflicts as u16);
        }
        has_stepped
    }

    fn cost(&self) -> usize {
        self.repair.cost()
    }
}

impl Lesson for MinConflicts {
    fn code(&self) -> String {
        include_str!("../../../../assets/lessons/min-conflicts.txt").into()
    }

    fn line(&self) -> &'static str {
        match self.repair.event {
            Event::Started => "start",
            Event::Picked(_) => "pick",
            Event::Moved { .. } => "move",
            Event::Restarted => "restart",
            Event::Solved | Event::GaveUp => "done",
        }
    }

    fn sentence(&self) -> String {
        let Repair {
            conflicts,
            moves,
            columns,
            ..
        } = &self.repair;
        let total = counted(*conflicts, "conflict");
        match self.repair.event {
            Event::Started => {
                format!("Every row has a queen, with {total}. A number counts its square's attackers from other rows.")
            }
            Event::Picked(row) => format!(
                "The queen in row {row} is attacked by {}. Look along her row for the lowest number.",
                self.attacks_on(row)
            ),
            Event::Moved { row, from } if from == columns[row] => {
                format!("Nowhere in row {row} is better, so she stays: still {total}.")
            }
            Event::Moved { row, from } => format!(
                "She moves from column {from} to {}, where she has {}: {total} left.",
                columns[row],
                counted(self.attacks_on(row), "attacker")
            ),
            Event::Restarted => format!("No end in sight, so start again at random, with {total}."),
            Event::Solved => {
                format!(
                    "No conflicts: solved in {}, with no backtracking at all.",
                    counted(*moves, "turn")
                )
            }
            Event::GaveUp => format!(
                "Stopped at the limit of {}. Repair can never prove that there is no solution.",
                counted(*moves, "turn")
            ),
        }
    }

    fn counters(&self) -> Vec<(&'static str, String)> {
        vec![
            ("Turns", grouped(self.repair.moves as u64)),
            ("Conflicts", self.repair.conflicts.to_string()),
        ]
    }

    fn question(&self) -> Option<Question> {
        let Event::Picked(row) = self.repair.event else {
            return None;
        };
        let can_improve =
            (0..self.repair.columns.len()).any(|column| self.repair.attacks(row, column) < self.attacks_on(row));
        Question::yes_or_no(
            format!(
                "The marked queen is attacked by {}. Will her move lower the total?",
                self.attacks_on(row)
            ),
            can_improve,
        )
    }

    fn draw(&self, canvas: &mut Canvas, stage: &Stage) {
        let (columns, size) = (&self.repair.columns, self.repair.columns.len());
        let (grid, figure) = super::layout(stage, size);
        grid.draw_numbers(canvas, 4, stage.theme);
        view::draw_squares(canvas, grid, &Look::plain(stage.theme));
        let active = if let Event::Picked(row) | Event::Moved { row, .. } = self.repair.event {
            Some(row)
        } else {
            None
        };
        for square in grid.shape.cells() {
            let (row, column) = (square.row as usize, square.column as usize);
            if active == Some(row) {
                canvas.tint(grid.rect(square), GOLD, 70);
            }
            if columns[row] == column {
                view::draw_queen(
                    canvas,
                    grid.rect(square),
                    0,
                    if self.attacks_on(row) > 0 { CORAL } else { WHITE },
                );
            } else if grid.pitch >= 7 {
                let font = if grid.pitch < 11 {
                    Font::Tiny
                } else if active == Some(row) {
                    Font::Bold
                } else {
                    Font::Small
                };
                canvas.label(
                    grid.rect(square),
                    &self.repair.attacks(row, column).min(9).to_string(),
                    font.centered(INK),
                );
            }
        }
        if let Some(row) = active {
            draw_hint_ring(canvas, grid.rect(Cell::new(row as i32, columns[row] as i32)).inset(1));
        }
        let highest = self.history.iter().copied().max().unwrap_or(0).max(1);
        let room = stage.pane(canvas, figure, &format!("Conflicts, 0 to {highest}"));
        let values: Vec<f32> = self
            .history
            .iter()
            .step_by(self.history.len().div_ceil(200))
            .map(|&count| f32::from(count) / f32::from(highest))
            .collect();
        stage.plot(
            canvas,
            room,
            values.len().max(20),
            &[(stage.theme.ink(stage.accent), values)],
        );
        let mut attacked: Vec<usize> = (0..size).filter(|&row| self.attacks_on(row) > 0).collect();
        order::sort_by_key(&mut attacked, |&row| active != Some(row));
        let room = stage.pane(canvas, stage.data, "Attacked queens");
        stage.rows(canvas, room, attacked.len(), |index| {
            let row = attacked[index];
            (
                format!("row {row:<2} column {:<2} by {}", columns[row], self.attacks_on(row)),
                active == Some(row),
            )
        });
    }
}
