//! Starting boards and their goals, as courses hand them out and other programs save them.

use super::handout_lines::{Row, sections};
use crate::{
    base::{grid::Shape, join::joined},
    kit::Handout,
    puzzles::slide::model::{SIDES, goal::Goal},
    say::{Msg, msg},
};

/// The boards in Fifteen IDs of Simon Tatham's (`4x4:1,5,…`), or in a course's file: each its size
/// and then its rows, or the bare rows.
pub fn adopt(text: &str) -> Result<Handout, Msg> {
    let id = text.trim();
    if is_fifteen_id(id) && !id.contains(['\n', '#']) {
        return Ok(Handout {
            boards: vec![(1, format!("slide:{id}"))],
            remarks: Vec::new(),
        });
    }
    let mut handout = Handout::default();
    let mut starts = Vec::new();
    let mut goals = Vec::new();
    for section in sections(text)? {
        let mut grids = grids_in(&section.rows)?;
        if section.is_goal {
            if grids.len() != 1 {
                let line = section.line;
                return Err(msg!("slide-goal-not-one-board", line = line.to_string()));
            }
            goals.append(&mut grids);
            continue;
        }
        // A course's file may go on from its board to the goal, by way of some steps.
        if let [first, rest @ .., last] = &grids[..]
            && first.has_size_line
            && !last.has_size_line
            && rest.iter().all(|step| !step.has_size_line)
            && last.goal().is_some_and(|goal| goal.order().is_some())
        {
            if let Some(step) = rest.first() {
                let line = step.line;
                let start = first.line.to_string();
                handout
                    .remarks
                    .push(msg!("slide-taken-for-notes", line = line.to_string(), start));
            }
            goals.extend(grids.pop());
            grids.truncate(1);
        }
        starts.append(&mut grids);
    }
    for (start, goal) in starts.iter().zip(goals_for(&starts, &goals)?) {
        handout.boards.push((start.line, start.id(goal)?));
    }
    Ok(handout)
}

fn is_fifteen_id(text: &str) -> bool {
    let is_size = |size: &str| {
        size.chars()
            .all(|letter| letter.is_ascii_digit() || "xX× ".contains(letter))
    };
    let size = text.split_once(':').and_then(|(start, _)| start.split(',').next());
    text.starts_with(|first: char| first.is_ascii_digit()) && size.is_some_and(is_size)
}

/// Each start's goal. Goals stand either all after their starts, or all before them.
fn goals_for<'a>(starts: &[Written], goals: &'a [Written<'a>]) -> Result<Vec<Option<&'a Written<'a>>>, Msg> {
    let comes_first = goals
        .first()
        .zip(starts.first())
        .is_some_and(|(goal, start)| goal.line < start.line);
    let mut is_used = vec![false; goals.len()];
    let mut chosen = Vec::new();
    for start in starts {
        let before = goals.partition_point(|goal| goal.line < start.line);
        // A lone goal is every board's.
        let index = if comes_first {
            before - 1
        } else if goals.len() == 1 {
            0
        } else {
            before
        };
        if let Some(is_used) = is_used.get_mut(index) {
            *is_used = true;
        }
        chosen.push(goals.get(index));
    }
    match is_used.iter().position(|is_used| !is_used) {
        Some(index) => Err(msg!("slide-goal-without-start", line = goals[index].line.to_string())),
        None => Ok(chosen),
    }
}

/// A board as it was written, which may yet have faults.
struct Written<'a> {
    line: usize,
    width: usize,
    height: usize,
    tiles: Vec<&'a str>,
    has_size_line: bool,
}

impl<'a> Written<'a> {
    fn new(rows: &[Row<'a>], (width, height): (usize, usize)) -> Self {
        let mut tiles: Vec<&str> = rows.iter().flat_map(|row| row.tiles.iter().copied()).collect();
        // With no 0, the highest number is the gap.
        if !tiles.iter().any(|tile| tile.parse() == Ok(0_usize))
            && let Some(gap) = tiles.iter_mut().find(|tile| tile.parse() == Ok(width * height))
        {
            *gap = "0";
        }
        Self {
            line: rows[0].line,
            width,
            height,
            tiles,
            has_size_line: false,
        }
    }

    /// One row is a square board; several give their own shape.
    fn bare(rows: &[Row<'a>]) -> Self {
        let count: usize = rows.iter().map(|row| row.tiles.len()).sum();
        let side = (count + 1).isqrt();
        Self::new(
            rows,
            if rows.len() == 1 {
                (side, side)
            } else {
                (count.div_ceil(rows.len()), rows.len())
            },
        )
    }

    fn numbers(&self) -> Vec<usize> {
        self.tiles
            .iter()
            .map(|tile| tile.parse().unwrap_or(usize::MAX))
            .collect()
    }

    fn is_whole(&self) -> bool {
        let mut numbers = self.numbers();
        numbers.sort_unstable();
        SIDES.contains(&self.width) && numbers.into_iter().eq(0..self.width * self.height)
    }

    fn goal(&self) -> Option<Goal> {
        let tiles = self.numbers().into_iter().map(|tile| tile as u8).collect();
        self.is_whole()
            .then(|| Goal::new(Shape::new(self.width, self.height), tiles))
    }

    fn id(&self, goal: Option<&Written>) -> Result<String, Msg> {
        let option = goal.map_or(Ok(String::new()), |goal| self.option_for(goal))?;
        Ok(format!(
            "slide:{}x{}{option}:{}",
            self.width,
            self.height,
            joined(&self.tiles, ",")
        ))
    }

    fn option_for(&self, goal: &Written) -> Result<String, Msg> {
        let line = goal.line;
        if (goal.width, goal.height) != (self.width, self.height) {
            return Err(msg!(
                "slide-goal-of-other-size",
                start = self.line.to_string(),
                line = line.to_string()
            ));
        }
        let name = goal
            .goal()
            .ok_or_else(|| msg!("slide-goal-faulty", line = line.to_string()))?
            .name();
        Ok(if name.is_empty() { name } else { format!(",goal={name}") })
    }
}

/// Cuts rows into boards, so that every row belongs to one.
fn grids_in<'a>(all: &[Row<'a>]) -> Result<Vec<Written<'a>>, Msg> {
    let mut grids: Vec<Written> = Vec::new();
    let mut start = 0;
    let mut last_start = 0;
    while start < all.len() {
        let rows = &all[start..];
        if let Some((grid, length)) = sized_grid(rows).or_else(|| whole_grid(rows)) {
            grids.push(grid);
            last_start = start;
            start += length;
            continue;
        }
        // A faulty board runs to the next blank line. Opening it will name the fault.
        let length = 1 + rows
            .windows(2)
            .take_while(|pair| pair[1].line <= pair[0].line + 1)
            .count();
        let is_adjacent = start > 0 && rows[0].line <= all[start - 1].line + 1;
        let is_only_a_top = |top: &mut Written| {
            is_adjacent && !top.has_size_line && top.height < top.width && top.width == rows[0].tiles.len()
        };
        if grids.pop_if(is_only_a_top).is_some() {
            grids.push(Written::bare(&all[last_start..start + length]));
        } else if start == 0 || length > 1 || rows[0].tiles.len() >= 8 {
            grids.push(Written::bare(&rows[..length]));
        } else {
            let line = rows[0].line;
            return Err(msg!("slide-numbers-left-over", line = line.to_string()));
        }
        start += length;
    }
    Ok(grids)
}

/// A line with the size and then the board, and how many rows they take.
fn sized_grid<'a>(rows: &[Row<'a>]) -> Option<(Written<'a>, usize)> {
    let side = |text: &str| text.parse::<usize>().ok().filter(|side| (1..1000).contains(side));
    let next = rows.get(1)?.tiles.len();
    let (width, height) = match rows[0].tiles[..] {
        [only] => (side(only)?, side(only)?),
        // The row after it shows which of two numbers is the width.
        [one, other] if next > 2 && one != "1" && other != "1" => match (side(one)?, side(other)?) {
            (height, width) if width == next => (width, height),
            (width, height) if width == next || width * height == next => (width, height),
            _ => return None,
        },
        _ => return None,
    };
    // Whole rows are taken, so that one with a number too many is an error and not cut short.
    let mut end = 1;
    let mut count = 0;
    while count < width * height && end < rows.len() {
        count += rows[end].tiles.len();
        end += 1;
    }
    Some((
        Written {
            has_size_line: true,
            ..Written::new(&rows[1..end], (width, height))
        },
        end,
    ))
}

/// The tallest faultless board at the top of the rows, and how many it takes.
fn whole_grid<'a>(rows: &[Row<'a>]) -> Option<(Written<'a>, usize)> {
    let alike = rows
        .iter()
        .take(*SIDES.end())
        .take_while(|row| row.tiles.len() == rows[0].tiles.len())
        .count();
    (1..=alike)
        .rev()
        .map(|height| (Written::bare(&rows[..height]), height))
        .find(|(grid, _)| grid.is_whole())
}
