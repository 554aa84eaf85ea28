//! Finds the moves on one line by their shape: two pegs, joined by a word or an arrow or side by side.

use crate::{
    read::{
        marking::{is_chatter_word, without_count},
        tokens::{Token, Tokens, Vocabulary, tokens},
    },
    search::Fuel,
};

/// A peg as the program names it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Label {
    /// A capital.
    Letter(u8),
    Number(u8),
    /// Counted from the left.
    Place(u8),
    Start,
    Spare,
    Target,
}

#[derive(Clone, Copy)]
pub enum Way {
    Between(Label, Label),
    /// From wherever the named disk is.
    To(Label),
    /// The named disk goes one peg on, round in a circle.
    Round {
        is_leftward: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Told {
    pub route: Way,
    pub disk: Option<u8>,
}

pub enum Line {
    Moves(Vec<Told>),
    /// Numbers alone, so many to a move. In a file with clearer moves they are the disks on a peg.
    Numbers(Vec<Told>, usize),
    /// What is on the pegs.
    State,
    /// A route for a whole tower.
    Task,
    /// Pegs among strange words, or an arrow that leads nowhere.
    Suspect,
    /// Surely meant as a move.
    Garbled,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Peg(Label),
    From,
    To,
    Arrow,
    BackArrow,
    Verb,
    Disk,
    Disks,
    Step,
    /// A word of a heading that states the task.
    Task,
    Via,
    Filler,
    Chatter,
    Strange,
    /// A mark where something was lost.
    Blot,
    Open,
    Close,
    Colon,
    Comma,
}

use Label::{Letter, Number, Place, Spare, Start, Target};
use Part::*;

static WORDS: Vocabulary<Part> = Vocabulary::new(&[
    (From, "from frompeg fromrod fromtower off von desde de du 从 由"),
    (To, "to topeg torod totower onto into on nach hacia vers 到 至 向 往"),
    (Verb, "move moved moving movedisk take put transfer shift 移 搬 挪"),
    (Disk, "disk disc ring plate piece block disco disque scheibe 盘"),
    (Disks, "disks discs rings plates"),
    (Step, "step"),
    (Task, "hanoi solve solving all task 汉 层"),
    (Via, "using via through 借"),
    (
        Filler,
        "peg rod tower pole stack post needle pillar stick column the top of no size and it is",
    ),
    (Filler, "将 把 第 号 个 子 圆 柱 塔 杆 座 针 动 上 的 编 为 助"),
    (Peg(Place(0)), "left first one 左 甲"),
    (Peg(Place(1)), "middle mid center centre second two 中 乙"),
    (Peg(Place(2)), "right third three 右 丙"),
    (Peg(Start), "source src start origin initial beg begin 源 起"),
    (
        Peg(Spare),
        "auxiliary auxilliary aux helper help spare temp tmp temporary buffer intermediate inter extra 辅",
    ),
    (Peg(Target), "destination dest dst target goal end final 目"),
]);

/// A line's parts, with the numbers that are not pegs taken out.
#[derive(Default)]
struct Parts {
    list: Vec<Part>,
    disks: Vec<u8>,
    /// "3 disks", or "in 7 moves": it is not about one move.
    is_summary: bool,
    /// In Chinese, a disk's number comes before the word for it.
    awaits_disk_word: bool,
}

impl Parts {
    async fn of(line: &str, fuel: &Fuel) -> Self {
        let mut parts = Self::default();
        let mut rest = tokens(line);
        let mut previous = Token::Arrow;
        while let Some(token) = rest.next() {
            match token {
                Token::Number(number) => parts.add_number(number.min(255) as u8, previous, &rest),
                Token::Word(word) => parts.add_word(word, previous, &rest),
                Token::Decimal => parts.list.push(Chatter),
                Token::Arrow if parts.list.last() == Some(&Arrow) => {}
                Token::Arrow => parts.list.push(Arrow),
                Token::Symbol(symbol) => parts.list.extend(match symbol {
                    '<' if rest.rest().starts_with(['-', '=']) => Some(BackArrow),
                    '←' => Some(BackArrow),
                    '(' | '[' | '{' => Some(Open),
                    ')' | ']' | '}' => Some(Close),
                    ':' | '=' if parts.list.last() != Some(&BackArrow) => Some(Colon),
                    ',' | ';' => Some(Comma),
                    '?' | '\u{fffd}' => Some(Blot),
                    _ => None,
                }),
            }
            previous = token;
            fuel.burn(8).await;
        }
        parts
    }

    fn add_number(&mut self, number: u8, previous: Token, rest: &Tokens) {
        let before = self
            .list
            .iter()
            .rev()
            .take(3)
            .find(|part| !matches!(part, Colon | Open))
            .copied();
        let mut ahead = rest.clone().take(3);
        let next = ahead.next().unwrap_or(Token::Arrow);
        let is_before_disk = next.is_any("号 个") && ahead.any(|token| token.is_any("盘 圆"));
        // "1 --2--> 3"
        let is_on_arrow = previous == Token::Symbol('-') && rest.rest().starts_with("--");
        // In "Move disk: 1 -> 3" no disk is named.
        let starts_route = self.list.last() == Some(&Colon) && next == Token::Arrow;
        if WORDS.meaning(next) == Some(Disks) || is_before_disk && next.is_any("个") && !previous.is_any("第") {
            self.is_summary |= number > 1;
        } else if previous.is_any("in") && next.is_any("moves steps") {
            self.is_summary = true;
        } else if is_before_disk || is_on_arrow || before == Some(Disk) && !starts_route {
            self.awaits_disk_word = is_before_disk;
            self.disks.push(number);
            self.list.push(Verb);
        } else if before == Some(Step) || next.is_any("步 次") || before == Some(Verb) && next == Token::Symbol(':') {
            self.list.push(Verb);
        } else {
            self.add_peg(Number(number));
        }
    }

    fn add_word(&mut self, word: &str, previous: Token, rest: &Tokens) {
        let next = || rest.peek().and_then(|next| WORDS.meaning(next));
        let is_before_noun = || {
            let is_long = matches!(rest.peek(), Some(Token::Word(word)) if word.len() > 3 && word.is_ascii());
            is_long && matches!(next(), None | Some(Disk))
        };
        let part = match *word.as_bytes() {
            // "T1" is a tower, and "D1" a disk.
            [b'T' | b't' | b'P' | b'p' | b'R' | b'r'] if rest.touches_digit() => Filler,
            [b'D' | b'd'] if rest.touches_digit() => Disk,
            [b'a'] if is_before_noun() => Filler,
            [b'I'] if next() == Some(Verb) => Filler,
            [b'n' | b'N'] => Strange,
            [b's'] if matches!(previous, Token::Symbol('(' | '\'')) && !rest.rest().starts_with(['\'', ',']) => Filler,
            [letter] => return self.add_peg(Letter(letter.to_ascii_uppercase())),
            [from @ b'A'..=b'F', to @ b'A'..=b'F'] | [from @ b'a'..=b'c', to @ b'a'..=b'c'] => {
                return self
                    .list
                    .extend([from, to].map(|letter| Peg(Letter(letter.to_ascii_uppercase()))));
            }
            _ if Token::Word(word).is_any("tower stack") && next() == Some(From) => Task,
            _ => match (WORDS.meaning(Token::Word(word)), word.as_bytes()) {
                // "one disk", "the first disk"
                (Some(Peg(Place(_))), _) if matches!(next(), Some(Disk | Disks)) => Filler,
                (Some(Disk), _) if std::mem::take(&mut self.awaits_disk_word) => Filler,
                (Some(part), _) => part,
                (None, [.., b'a'..=b'z', last @ b'A'..=b'F']) => return self.add_peg(Letter(*last)),
                (None, _) if is_chatter_word(Token::Word(word)) => Chatter,
                (None, _) => Strange,
            },
        };
        if part != Filler {
            self.list.push(part);
        }
    }

    fn add_peg(&mut self, label: Label) {
        match self.list.last_mut() {
            // In "source rod A" the letter is the name.
            Some(Peg(role @ (Start | Spare | Target))) => *role = label,
            _ => self.list.push(Peg(label)),
        }
    }

    fn has(&self, part: Part) -> bool {
        self.list.contains(&part)
    }

    fn pegs(&self) -> impl Iterator<Item = Label> {
        self.list
            .iter()
            .filter_map(|part| if let Peg(label) = part { Some(*label) } else { None })
    }

    /// In `{"source": 1, "target": 3}` the roles are keys.
    fn read_roles_as_keys(&mut self) {
        for index in 0..self.list.len() {
            match self.list[index..] {
                [Peg(Start), Colon, Peg(_), ..] => self.list[index] = From,
                [Peg(Target), Colon, Peg(_), ..] => self.list[index] = To,
                _ => {}
            }
        }
    }

    /// Keeps the pegs of one kind: letters if there are two, else names, else numbers.
    fn keep_one_kind(&mut self) {
        let kind = |label: Label| match label {
            Letter(_) => 0,
            Number(_) => 2,
            _ => 1,
        };
        if let Some(kept) = (0..3).find(|&wanted| self.pegs().filter(|&label| kind(label) == wanted).nth(1).is_some()) {
            self.list
                .retain(|part| !matches!(part, Peg(label) if kind(*label) != kept));
        }
    }

    /// "A: [3, 2]", "Peg 1 = 3 2" or "A -> 3 2 1".
    fn shows_a_peg(&self) -> bool {
        let is_named = |label: Label| !matches!(label, Number(_));
        match self.list[..] {
            _ if self.has(From) || self.has(To) || self.has(Verb) => false,
            [Peg(_), Arrow, Open, ..] => true,
            [Peg(peg), Arrow, Peg(Number(_)), ref rest @ ..] => is_named(peg) && !rest.contains(&Arrow),
            _ if self.has(Arrow) => false,
            [Peg(peg), Colon | Open, ..] => is_named(peg) || self.pegs().all(|label| !is_named(label)),
            _ => self.list.windows(2).any(|pair| pair == [Open, Close]),
        }
    }

    /// The routes that words or arrows spell out, and whether anything of a route is left over.
    fn linked_routes(&self) -> (Vec<Way>, bool) {
        let mut core: Vec<Part> = Vec::new();
        for (index, &part) in self.list.iter().enumerate() {
            let is_linked = matches!(core.last(), Some(From | To | Arrow | BackArrow));
            let is_shown = matches!(self.list[index + 1..], [Colon, ..] | [Open, Close, ..]) && !is_linked;
            match part {
                Peg(_) if is_shown || index > 0 && self.list[index - 1] == Via => {}
                To | Arrow if matches!(core.last(), Some(To | Arrow)) => {}
                Peg(_) | From | To | Arrow | BackArrow | Blot => core.push(part),
                _ => {}
            }
        }
        let mut routes = Vec::new();
        let mut rest = &core[..];
        let mut is_ragged = false;
        let mut spare_numbers = 0;
        while let [first, others @ ..] = rest {
            rest = match *rest {
                [From, Peg(from), To | Arrow, Peg(to), ref after @ ..]
                | [Peg(from), To | Arrow, Peg(to), ref after @ ..]
                | [To, Peg(to), From, Peg(from), ref after @ ..]
                | [Peg(to), BackArrow, Peg(from), ref after @ ..] => {
                    routes.push(Way::Between(from, to));
                    after
                }
                _ => {
                    spare_numbers += usize::from(matches!(first, Peg(Number(_))));
                    is_ragged |= matches!(first, Peg(Letter(b'A'..=b'F')) | From)
                        || *first == Arrow && !routes.is_empty() && matches!(others, [] | [Peg(_)]);
                    others
                }
            };
        }
        let is_ragged = is_ragged || routes.len() > 1 && spare_numbers > 1 && spare_numbers != routes.len();
        (routes, is_ragged)
    }

    /// "Move disk 1 to C", or "1 left".
    fn one_ended_move(&self) -> Option<Told> {
        let core: Vec<Part> = self
            .list
            .iter()
            .copied()
            .filter(|part| !matches!(part, Verb | Disk | Step | Colon))
            .take(4)
            .collect();
        let (disk, rest) = match (&self.disks[..], &core[..]) {
            (&[disk], rest) => (disk, rest),
            ([], &[Peg(Number(disk)), ref rest @ ..]) if !matches!(rest, [_, Peg(Number(_))]) => (disk, rest),
            _ => return None,
        };
        let route = match *rest {
            [To | Arrow, Peg(to)] => Way::To(to),
            [Peg(Place(side @ (0 | 2)))] => Way::Round { is_leftward: side == 0 },
            _ => return None,
        };
        Some(Told {
            route,
            disk: Some(disk),
        })
    }

    fn with_disks(&self, routes: Vec<Way>) -> Vec<Told> {
        let are_named = self.disks.len() == routes.len();
        let told = |(index, route)| Told {
            route,
            disk: are_named.then(|| self.disks[index]),
        };
        routes.into_iter().enumerate().map(told).collect()
    }

    /// Pegs side by side, with nothing but punctuation between them.
    fn bare_moves(&self, peg_count: usize) -> Line {
        let (label, body) = self
            .list
            .split_at(self.list.iter().rposition(|&part| part == Colon).unwrap_or(0));
        let pegs: Vec<Label> = body
            .iter()
            .filter_map(|part| if let Peg(peg) = part { Some(*peg) } else { None })
            .collect();
        let is_wordy = |parts: &[Part]| {
            parts
                .iter()
                .any(|part| matches!(part, Strange | Blot | Chatter | Task | Disks))
        };
        let are_numbers = matches!(pegs.first(), Some(Number(_)));
        let names_each_peg =
            pegs.len() == peg_count && (1..peg_count).all(|index| !pegs[..index].contains(&pegs[index]));
        let has_stray_letter = is_wordy(body)
            && pegs.contains(&Letter(b'A'))
            && !pegs.contains(&Letter(b'B'))
            && body.contains(&Peg(Letter(b'C')));
        if pegs.len() < 2 || names_each_peg && !are_numbers && !has_stray_letter || self.has(Task) && pegs.len() < 6 {
            return Line::Other;
        }
        if is_wordy(body) || is_wordy(label) && pegs.len() < 4 {
            let are_letters = pegs.iter().filter(|peg| matches!(peg, Letter(b'A'..=b'F'))).count() > 1;
            return if pegs.len() > 5 && !body.contains(&Chatter) || are_letters && !self.has(Chatter) {
                Line::Suspect
            } else {
                Line::Other
            };
        }
        let mut groups = body
            .split(|&part| part == Close)
            .map(|group| group.iter().filter(|part| matches!(part, Peg(_))).count());
        let first_width = groups.find(|&width| width > 0).unwrap_or(0);
        // Before two pegs, there may be a step's number and a disk's.
        let width = if are_numbers && first_width <= 4 {
            first_width.max(2)
        } else {
            2
        };
        let is_even = first_width.is_multiple_of(width) && groups.all(|other| other == 0 || other == first_width);
        let routes = pegs
            .chunks_exact(width)
            .map(|one| Way::Between(one[width - 2], one[width - 1]))
            .collect();
        match (are_numbers && !self.has(Verb), is_even) {
            (true, _) if pegs.contains(&Number(255)) && width == 2 => Line::Other,
            (true, true) => Line::Numbers(self.with_disks(routes), width),
            (true, false) => Line::Numbers(Vec::new(), 0),
            (false, true) => Line::Moves(self.with_disks(routes)),
            (false, false) => Line::Garbled,
        }
    }
}

/// Whether a word is a peg's name, or two side by side, and so changes from move to move.
pub fn names_a_peg(token: Token) -> bool {
    let Token::Word(word) = token else { return false };
    let is_joined =
        matches!(word.as_bytes(), [.., b'a'..=b'z' | b'A'..=b'F', b'A'..=b'F'] | [b'a'..=b'c', b'a'..=b'c']);
    // The second character of a Chinese name.
    is_joined || matches!(WORDS.meaning(token), Some(Peg(_))) || token.is_any("始 助 标 的 间 边")
}

pub async fn read(line: &str, peg_count: usize, fuel: &Fuel) -> Line {
    let mut parts = Parts::of(without_count(line), fuel).await;
    if line.contains('{') || !parts.disks.is_empty() {
        parts.read_roles_as_keys();
    }
    if parts.shows_a_peg() {
        return Line::State;
    }
    if let Some(told) = parts.one_ended_move() {
        return Line::Moves(vec![told]);
    }
    parts.keep_one_kind();
    let (routes, is_ragged) = parts.linked_routes();
    let is_about_one_disk = (parts.has(Disk) || !parts.disks.is_empty()) && !parts.is_summary;
    let is_heading = parts.is_summary || !is_about_one_disk && (parts.has(Task) || parts.has(Via));
    let opens_with_chatter = parts.list.iter().find(|part| matches!(part, Peg(_) | Verb | Chatter)) == Some(&Chatter);
    let is_linked = [From, To, Arrow, BackArrow].into_iter().any(|link| parts.has(link));
    let has_peg = parts
        .pegs()
        .any(|peg| matches!(peg, Letter(b'A'..=b'F') | Number(0..=6) | Place(_)));
    match routes[..] {
        [_] if is_heading => Line::Task,
        [Way::Between(Number(_), _)] if !parts.has(Verb) && (opens_with_chatter || parts.has(Disks)) => Line::Other,
        [_, ..] if is_ragged => Line::Garbled,
        [_, ..] => Line::Moves(parts.with_disks(routes)),
        [] if !is_linked => match parts.bare_moves(peg_count) {
            Line::Other if !parts.disks.is_empty() && !line.contains(':') => Line::Suspect,
            read => read,
        },
        [] if is_heading || opens_with_chatter => Line::Other,
        [] if !parts.disks.is_empty() && (parts.has(From) || parts.has(Arrow))
            || has_peg && parts.has(Verb) && parts.has(From) =>
        {
            Line::Garbled
        }
        [] if has_peg && (parts.list.iter().filter(|&&part| part == Strange).count() < 3 || parts.has(Arrow))
            || parts.has(From) && parts.has(To) && parts.has(Strange) && parts.has(Verb) =>
        {
            Line::Suspect
        }
        [] => Line::Other,
    }
}
