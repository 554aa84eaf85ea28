//! Gathers a file's moves, from all lines that could be moves or from those of chosen shapes.

use super::line::{self, Line, Told};
use crate::{
    read::marking::{Census, Family, LineShape, Script, is_chatter, line_at, records, resembles},
    search::Fuel,
};

/// Which lines are moves.
#[derive(Clone, Copy)]
pub enum Selection<'a> {
    All,
    Only(&'a [Family]),
}

pub struct Gathered {
    pub script: Script<Told>,
    pub census: Census,
    /// The shapes of lines that say which disk moves.
    pub naming_disks: Vec<LineShape>,
    /// How many moves the lines that hold numbers alone would make.
    pub number_moves: usize,
    pub has_near_moves: bool,
}

/// The list in "Moves from A to C: A->B, A->C, B->C".
async fn without_heading<'a>(line: &'a str, pegs: u8, fuel: &Fuel) -> &'a str {
    let Some((heading, list)) = line.split_once(':') else {
        return line;
    };
    let is_one_list = !list.contains(':') || list.trim_start().starts_with('[');
    if heading.len() < 4 || !is_one_list || !matches!(line::read(heading, pegs.into(), fuel).await, Line::Moves(_)) {
        return line;
    }
    match line::read(list, pegs.into(), fuel).await {
        Line::Moves(moves) | Line::Numbers(moves, _) if moves.len() > 1 => list,
        _ => line,
    }
}

pub async fn gather(text: &str, pegs: u8, choice: Selection<'_>, fuel: &Fuel) -> Gathered {
    let chosen = match choice {
        Selection::All => None,
        Selection::Only(families) => Some(families),
    };
    let first_line = chosen.into_iter().flatten().map(|family| family.first_line).min();
    let last_line = chosen.into_iter().flatten().map(|family| family.last_line).max();
    let model = first_line.map(|number| line_at(text, number));
    // Before the run or after it, only a line built like its moves can be a damaged one.
    let is_aside = |number: usize, line: &str| {
        let is_outside = Some(number) < first_line || Some(number) > last_line;
        model.is_some_and(|model| is_outside && (is_chatter(line) || !resembles(line, model)))
    };
    // Bare numbers count only in a file without clearer moves, so they are gathered apart.
    let mut clear = Script::default();
    let mut bare = Script::default();
    let mut census = Census::default();
    let mut naming_disks = Vec::new();
    let mut number_moves = 0;
    let mut has_near_moves = false;
    let mut usual_width = None;
    let mut shows_arrow_states = false;
    for (number, line) in records(text) {
        fuel.burn(20 + 2 * line.len()).await;
        let line = without_heading(line, pegs, fuel).await;
        let read = line::read(line, pegs.into(), fuel).await;
        if let Line::Numbers(moves, width) = &read {
            number_moves += moves.len();
            // One line of another width before the run is an echo of the input.
            if *width > 0 && bare.entries.len() == 1 && usual_width != Some(*width) {
                let echo = bare.entries[0].line as usize;
                bare = Script::default();
                bare.skipped.suspect(echo);
                usual_width = None;
            }
        }
        has_near_moves |= matches!(read, Line::Suspect | Line::Garbled);
        match read {
            Line::Moves(moves) => {
                // Only the first line of a wrapped list has its label.
                let is_wrapped = moves.len() > 1 && line.trim_ascii_end().ends_with(',') && !line.contains('{');
                let wording = line
                    .split_once(':')
                    .filter(|_| is_wrapped)
                    .map_or(line, |(_, list)| list);
                let shape = LineShape::of(wording, line::names_a_peg);
                let known = census.families.len();
                census.note(shape, moves.len(), number);
                if census.families.len() > known && moves.iter().all(|told| told.disk.is_some()) {
                    naming_disks.push(shape);
                }
                if chosen.is_none_or(|families| families.iter().any(|family| family.shape == shape)) {
                    clear.add(moves, number);
                } else {
                    clear.part();
                    bare.part();
                }
            }
            Line::Numbers(..) if !clear.entries.is_empty() => clear.skipped.pass(number, line),
            Line::Numbers(moves, width) if width > 0 && *usual_width.get_or_insert(width) == width => {
                bare.add(moves, number)
            }
            Line::Numbers(..) => bare.stumble(number),
            Line::State => shows_arrow_states |= line.contains('>'),
            Line::Task if clear.entries.is_empty() => {}
            Line::Task => {
                clear.pass(number, line);
                clear.skipped.suspect(number);
            }
            // "B ->" is an empty peg, where pegs are shown that way.
            Line::Suspect if shows_arrow_states && line.trim_end().ends_with('>') => {}
            Line::Suspect | Line::Garbled if is_aside(number, line) => clear.skipped.suspect(number),
            Line::Suspect => {
                clear.stumble(number);
                bare.stumble(number);
            }
            Line::Garbled => {
                clear.stop(number);
                bare.stop(number);
            }
            Line::Other => {
                clear.pass(number, line);
                bare.pass(number, line);
            }
        }
        if clear.is_overfull() || bare.is_overfull() {
            break;
        }
    }
    let script = if clear.entries.is_empty() { bare } else { clear };
    Gathered {
        script,
        census,
        naming_disks,
        number_moves,
        has_near_moves,
    }
}
