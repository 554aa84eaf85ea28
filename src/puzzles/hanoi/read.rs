//! Reads Hanoi moves by their shape: two pegs side by side, perhaps with a disk's number.

use super::{
    Hanoi,
    rules::{Board, Move, peg_name},
};
use crate::{
    base::tokens::{Token, tokens},
    puzzle::marking::{Judgement, Marker, Verdict, is_chatter, numbered_lines, without_count},
    search::{Fuel, Job},
};

const NAMINGS: [(&str, &str); 6] = [
    ("letters", "pegs as letters"),
    ("from-1", "pegs numbered from 1"),
    ("from-0", "pegs numbered from 0"),
    ("names", "pegs by name"),
    ("initials", "pegs by their names' initials"),
    ("xyz", "pegs as X, Y and Z"),
];
const DISK: &str = "disk disc ring plate piece size 盘 子";
const TO: &str = "to onto into 到 至 向";
const FROM: &str = "from 从 由";
/// Beyond any real peg.
const NO_PEG: u8 = 99;

pub const MARKER: Marker<Hanoi> = Marker {
    readings: &["letters", "from-1", "from-0", "names", "initials", "xyz"],
    judge: |board, text, forced| {
        Job::new(async move |fuel| {
            let mut judgements: Vec<Judgement<Move>> = Vec::new();
            for naming in NAMINGS.into_iter().filter(|(name, _)| forced.is_none_or(|forced| forced == *name)) {
                if judgements.last().is_none_or(|last| last.verdict != Verdict::Solved) {
                    judgements.push(judge(&board, &text, naming, fuel).await);
                }
            }
            Judgement::furthest(judgements).unwrap_or_else(|| Judgement::nothing_in(&text))
        })
    },
};

fn peg_of(token: Token, naming: &str, board: &Board) -> Option<u8> {
    let start = board.disks[board.disks.len() - 1];
    let spare = (0..).find(|&peg| peg != start && peg != board.target)?;
    let by_name = |names: &[(&str, u8)]| names.iter().find(|(names, _)| token.is_any(names)).map(|(_, peg)| *peg);
    match (naming, token) {
        ("letters", Token::Word(word)) if word.len() == 1 => Some(word.as_bytes()[0].to_ascii_uppercase() - b'A'),
        ("from-1", Token::Number(number)) => Some(number.wrapping_sub(1).min(NO_PEG.into()) as u8),
        ("from-0", Token::Number(number)) => Some(number.min(NO_PEG.into()) as u8),
        ("names", _) => by_name(&[
            ("left first one 左 甲", 0),
            ("middle mid center centre second two 中 乙", 1),
            ("right third three 右 丙", 2),
            ("source src start origin initial beg begin 源 起", start),
            ("auxiliary aux helper help spare temp tmp temporary via buffer intermediate extra 辅", spare),
            ("destination dest dst target goal end final 目", board.target),
        ]),
        ("initials", _) => {
            by_name(&[("l", 0), ("m c", 1), ("r", 2), ("s", start), ("a h i", spare), ("d e g", board.target)])
        }
        ("xyz", _) => by_name(&[("x", 0), ("y", 1), ("z", 2)]),
        _ => None,
    }
}

#[derive(Clone, Copy)]
struct Told {
    step: Move,
    disk: Option<u8>,
}

/// The moves on a line; none if it is about something else. An error if it looks like a move
/// but cannot be read as one.
fn read_line(line: &str, naming: &str, board: &Board) -> Result<Vec<Told>, ()> {
    let mut rest = tokens(without_count(line));
    let (mut told, mut pegs, mut disk): (Vec<Told>, Vec<u8>, Option<u8>) = Default::default();
    let (mut previous, mut is_reversed, mut is_ragged) = (Token::Symbol(' '), false, false);
    let (mut arrows, mut has_from, mut has_to, mut has_verb, mut has_words, mut is_aside) =
        (0, false, false, false, false, false);
    let mut close = |pegs: &mut Vec<u8>, disk: &mut Option<u8>, is_reversed: &mut bool| {
        match **pegs {
            [to, from] if *is_reversed => told.push(Told { step: Move { from, to }, disk: disk.take() }),
            // Three bare numbers are a disk and its two pegs.
            [_, from, to] if naming.starts_with("from") => told.push(Told { step: Move { from, to }, disk: None }),
            _ if pegs.len() % 2 == 1 => is_ragged = true,
            _ => told.extend(
                pegs.chunks(2).map(|pair| Told { step: Move { from: pair[0], to: pair[1] }, disk: disk.take() }),
            ),
        }
        pegs.clear();
        *is_reversed = false;
    };
    while let Some(token) = rest.next() {
        let mut ahead = rest.clone().filter(|token| !matches!(token, Token::Symbol('"' | '\'')));
        let next = ahead.next().unwrap_or(Token::Symbol(' '));
        let is_number = token.number().is_some();
        if is_number
            && (previous.is_any(DISK) || next.is_any("号 个") && ahead.next().is_some_and(|word| word.is_any("盘 圆")))
        {
            if pegs.len() == 2 && disk.is_some() {
                close(&mut pegs, &mut disk, &mut is_reversed);
            }
            disk = token.number().map(|number| number.min(255) as u8);
        } else if is_number
            && (previous.is_any("step")
                || next.is_any("步 次 from")
                || next == Token::Symbol(':') && previous.is_any("move"))
        {
            // The count of a step.
        } else if token == Token::Word("a") && next.is_any(DISK) {
            // The article, not the peg.
        } else if let Some(peg) = peg_of(token, naming, board) {
            // "A: [3, 2]" shows what is on a peg.
            is_aside |= matches!(next, Token::Symbol(':' | '=' | '[' | '|')) && pegs.is_empty();
            pegs.push(peg);
        } else if let (Token::Word(pair), "letters") = (token, naming)
            && let [from @ b'A'..=b'F', to @ b'A'..=b'F'] = *pair.as_bytes()
        {
            pegs.extend([from - b'A', to - b'A']);
        } else if matches!(token, Token::Symbol(')' | ']' | '}' | ';')) && pegs.len() != 1 {
            is_aside |= previous == Token::Symbol('[') && token == Token::Symbol(']');
            close(&mut pegs, &mut disk, &mut is_reversed);
        } else {
            is_reversed |= token.is_any(FROM) && pegs.len() == 1 && has_to && !has_from;
            arrows += usize::from(token == Token::Arrow);
            (has_from, has_to) = (has_from || token.is_any(FROM), has_to || token.is_any(TO));
            has_verb |= token.is_any("move moved moving disk disc 移");
            has_words |=
                token.is_word() && !token.is_any("move moves moved steps solution result output peg rod tower disk");
            // A heading names the whole task; a trace shows a call.
            is_aside |= token.is_any("disks discs using via hanoi solving 借")
                || token.is_word() && next == Token::Symbol('(') && !token.is_any("move");
        }
        if !matches!(token, Token::Symbol('#' | ':' | '=' | '"' | '\'')) && !token.is_any("no number of") {
            previous = token;
        }
    }
    close(&mut pegs, &mut disk, &mut is_reversed);
    let is_worded = arrows > 0 || has_to && (has_from || has_verb || !told.is_empty());
    let is_heading =
        is_aside && !(is_worded && told.iter().any(|told| told.disk.is_some())) && (arrows == 0 || told.is_empty());
    if is_heading || !is_worded && (has_words && !has_verb && told.len() < 2 || is_chatter(line) && told.len() < 2) {
        Ok(Vec::new())
    } else if is_worded && told.is_empty() && is_chatter(line) {
        Ok(told)
    } else if is_worded && (told.is_empty() || told.len() < arrows)
        || is_ragged && (is_worded || !told.is_empty() || has_from)
    {
        Err(())
    } else {
        Ok(told)
    }
}

/// Which ways of numbering the disks still fit every move: from 1, from 0, or largest first.
struct Numberings([bool; 3]);

impl Numberings {
    fn narrow(&mut self, named: u8, real: u8, disks: u8) {
        let fits = [named == real, named == real - 1, named == disks + 1 - real];
        self.0 = std::array::from_fn(|index| self.0[index] && fits[index]);
    }
}

async fn judge(start: &Board, text: &str, (naming, name): (&str, &str), fuel: &Fuel) -> Judgement<Move> {
    let (mut board, mut judgement) = (start.clone(), Judgement::begin(name));
    let mut numberings = Numberings([true; 3]);
    // A wrong disk number is forgiven only if numbering from the largest explains a whole solution.
    let mut misnumbered: Option<Judgement<Move>> = None;
    for (number, line) in numbered_lines(text) {
        fuel.burn(5 + 4 * line.len()).await;
        let Ok(moves) = read_line(line, naming, start) else {
            return misnumbered.unwrap_or_else(|| judgement.stopped_by(number, line));
        };
        for Told { step, disk } in moves {
            if step.from.max(step.to) >= board.pegs {
                // Before any good move, it more likely means that the pegs have other names.
                let judgement = if judgement.moves == 0 {
                    judgement.stopped_by(number, line)
                } else {
                    judgement.illegal(number, format!("it names a peg that is not there; there are {}", board.pegs))
                };
                return misnumbered.unwrap_or(judgement);
            }
            if let (Some(named), Some(real)) = (disk, board.top(step.from)) {
                numberings.narrow(named, real, board.disks.len() as u8);
                if !numberings.0[0] && !numberings.0[1] {
                    let reason = || format!("disk {named} is not on top of peg {}", peg_name(step.from));
                    misnumbered.get_or_insert_with(|| judgement.clone().illegal(number, reason()));
                }
            }
            match (board.shift(step), misnumbered.take_if(|_| !numberings.0[2])) {
                (_, Some(misnumbered)) => return misnumbered,
                (Err(refusal), None) => return misnumbered.unwrap_or_else(|| judgement.illegal(number, refusal)),
                (Ok(()), None) => judgement.accept(step),
            }
        }
    }
    match judgement.moves {
        0 => Judgement::nothing_in(text),
        _ if board.is_solved() => Judgement { verdict: Verdict::Solved, ..judgement },
        _ => misnumbered.unwrap_or(judgement),
    }
}
