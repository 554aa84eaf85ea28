//! Two windows over one store, and exports carried between stores.

use crate::support::*;
use puzzlebox::{Headless, hanoi};
use serde_json::Value;
use std::{collections::BTreeSet, path::Path};

fn import(game: &mut Headless, export: &Value) {
    game.drop_file("progress.json", export.to_string().as_bytes());
    game.settle();
}

fn turns_of_unfinished(game: &mut Headless) -> Vec<u64> {
    let export = exported(game);
    let mut turns: Vec<u64> = attempts(&export, "playing")
        .iter()
        .map(|game| game["at"].as_u64().unwrap())
        .collect();
    turns.sort_unstable();
    turns
}

fn save_list(game: &mut Headless, words: &str) {
    game.visit("");
    game.drop_file("Week 4.txt", words.as_bytes());
    game.settle();
    game.click("Next");
    game.click("Save list");
}

#[test]
fn closing_a_stale_window_keeps_the_newer_play() {
    let home = tempfile::tempdir().unwrap();
    let mut first = launch(home.path(), 1);
    first.visit("hanoi:4");
    first.advance(2);
    first.settle();
    let mut second = launch(home.path(), 2);
    second.visit("hanoi:4");
    second.advance(10);
    second.settle();
    first.wait(7.0);
    drop(first);
    assert_eq!(turns_of_unfinished(&mut launch(home.path(), 3)), [12]);
}

#[test]
fn an_export_holds_the_game_of_another_window() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [1, 2].map(|seed| launch(home.path(), seed));
    second.keys("e");
    first.keys("4 1 2");
    assert_eq!(turns_of_unfinished(&mut second), [1]);
}

#[test]
fn an_import_loses_nothing_doubles_nothing_and_brings_nothing_back() {
    let mut game = opened("hanoi:3");
    game.advance(2);
    let early = exported(&mut game);
    game.visit("hanoi:3");
    game.keys("u u 1 2 1 3 2 3");
    import(&mut game, &early);
    game.expect("Imported 0 new scores, 0 unfinished games");
    assert_eq!(game.address(), "hanoi:3:AAA");
    game.expect("3 moves");
    game.advance(20);
    import(&mut game, &early);
    assert_eq!(turns_of_unfinished(&mut game), [0; 0]);

    let mut elsewhere = opened("");
    import(&mut elsewhere, &early);
    elsewhere.keys("g");
    elsewhere.click("Remove");
    elsewhere.click("Sure?");
    import(&mut elsewhere, &early);
    assert_eq!(turns_of_unfinished(&mut elsewhere), [0; 0]);
}

#[test]
fn play_that_parts_on_two_machines_is_kept_twice_and_no_more() {
    let mut here = opened("hanoi:3");
    here.keys("1 3");
    let mut there = Headless::new(2);
    import(&mut there, &exported(&mut here));
    here.keys("Escape 4 1 2");
    there.keys("4 3 2 1 3");
    for _ in 0..2 {
        import(&mut there, &exported(&mut here));
        import(&mut here, &exported(&mut there));
    }
    assert_eq!([&mut here, &mut there].map(turns_of_unfinished), [[2, 3], [2, 3]]);
}

#[test]
fn each_setting_keeps_its_latest_change_and_an_import_asks() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [1, 2].map(|seed| launch(home.path(), seed));
    first.keys("e");
    second.keys("e");
    first.click("Light theme");
    second.click("Effects: next");
    let mut third = launch(home.path(), 3);
    let settings = exported(&mut third)["settings"].clone();
    assert!(settings["light"] == true && settings["volume"] == 8, "{settings}");

    let plain = exported(&mut opened(""));
    for (answer, volume) in [("Keep mine", 8), ("Use the file's", 7)] {
        import(&mut third, &plain);
        third.click(answer);
        assert_eq!(exported(&mut third)["settings"]["volume"], volume);
    }
}

#[test]
fn a_list_is_never_replaced_unasked() {
    let home = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [1, 2].map(|seed| launch(home.path(), seed));
    save_list(&mut first, "lava\nash\n");
    first.expect("Saved as \"Week 4\"");
    let button = first
        .controls()
        .into_iter()
        .find(|(label, _)| label == "Save list")
        .unwrap()
        .1;
    save_list(&mut second, "cat\ndog\n");
    second.tap(button);
    second.expect("There is already a different list");
    second.click("Keep both");
    second.expect("Saved as \"Week 4 (2)\"");
    save_list(&mut first, "magma\nash\n");
    first.click("Replace it");
    let lists = exported(&mut second)["lists"].clone();
    assert!(lists[0]["text"].as_str().unwrap().contains("magma") && lists[1]["text"].as_str().unwrap().contains("cat"));
}

#[cfg(target_os = "linux")]
#[test]
fn saved_and_imported_are_said_only_when_true() {
    let export = exported(&mut launch(copy_of_saves(1).path(), 1));
    let mut game = launch(Path::new("/proc/puzzlebox"), 1);
    for _ in 0..2 {
        save_list(&mut game, "lava\nash\n");
        game.expect("The list was not saved");
        game.visit("");
        import(&mut game, &export);
        game.expect("The import was not saved");
    }
}

/// What a window shows, worked out from the rules in the manual alone.
struct Tab {
    id: String,
    turns: Vec<String>,
    at: usize,
    is_won: bool,
    daily: Option<u64>,
}

impl Tab {
    fn board(&self) -> hanoi::Board {
        let start: hanoi::Board = self.id.parse().unwrap();
        self.turns[..self.at]
            .iter()
            .fold(start, |board, step| board.play(step.parse().unwrap()).unwrap())
    }
}

#[derive(Default)]
struct Model {
    day: u64,
    helped: BTreeSet<String>,
    solved_dailies: BTreeSet<u64>,
    /// Each board that was opened as a day's.
    dailies: Vec<(String, u64)>,
    streak_days: BTreeSet<u64>,
    /// The board, the moves and whether assisted.
    wins: Vec<(String, usize, bool)>,
    /// Play that no one has taken back.
    owed: Vec<(String, Vec<String>)>,
}

impl Model {
    fn take_back(&mut self, tab: &Tab) {
        self.owed
            .retain(|(id, moves)| *id != tab.id || !tab.turns.starts_with(moves));
    }

    fn play(&mut self, tab: &mut Tab, step: String) {
        if tab.is_won && tab.turns[tab.at] == step {
            tab.at += 1;
            return;
        }
        tab.turns.truncate(tab.at);
        tab.turns.push(step);
        tab.at += 1;
        self.owed.push((tab.id.clone(), tab.turns.clone()));
        tab.is_won = tab.board().is_solved();
        if tab.is_won {
            let is_repeat = tab.daily.is_some_and(|day| !self.solved_dailies.insert(day));
            self.wins
                .push((tab.id.clone(), tab.at, is_repeat || self.helped.contains(&tab.id)));
            self.streak_days.extend(tab.daily.filter(|day| *day == self.day));
        }
    }

    fn check(&self, export: &Value) {
        let mut wins = attempts(export, "won");
        wins.sort_by_key(|win| win["changed"].as_i64());
        let figures = |win: &Value| {
            let is_assisted = !win["help"].as_array().unwrap().is_empty();
            (win["id"].as_str().unwrap().to_owned(), moves_of(win).len(), is_assisted)
        };
        assert_eq!(wins.into_iter().map(figures).collect::<Vec<_>>(), self.wins);
        let all = export["attempts"].as_array().unwrap();
        for (id, moves) in &self.owed {
            assert!(
                all.iter()
                    .any(|kept| kept["id"] == *id && moves_of(kept).starts_with(moves)),
                "{id} {moves:?}"
            );
        }
    }

    fn streak(&self) -> usize {
        let last = self.day - u64::from(!self.streak_days.contains(&self.day));
        (0..)
            .take_while(|back| self.streak_days.contains(&(last - back)))
            .count()
    }
}

fn moves_of(attempt: &Value) -> Vec<String> {
    attempt["turns"]
        .as_array()
        .unwrap()
        .iter()
        .map(|turn| turn[1][0].as_str().unwrap().to_owned())
        .collect()
}

/// A fresh window's view of the store.
fn onlooker(home: &Path, clock: f64) -> Headless {
    let mut game = Headless::in_folder(home, 0);
    game.set_clock(clock);
    game
}

/// The board's last used unfinished game goes on.
fn tab_after_opening(game: &Headless, stored: &Value, model: &Model) -> Tab {
    let id = game.address().to_owned();
    let games = attempts(stored, "playing").into_iter().filter(|game| game["id"] == id);
    let saved = games.max_by_key(|game| game["changed"].as_i64().max(game["opened"].as_i64()));
    Tab {
        turns: saved.map_or(Vec::new(), moves_of),
        at: saved.map_or(0, |game| game["at"].as_u64().unwrap() as usize),
        is_won: false,
        daily: model
            .dailies
            .iter()
            .rfind(|(daily, _)| *daily == id)
            .map(|(_, day)| *day),
        id,
    }
}

fn make_move(game: &mut Headless, model: &mut Model, tab: &mut Tab, dice: Option<&mut Dice>) {
    let board = tab.board();
    let Some(best) = hanoi::solve(&board).solution().unwrap().moves.next() else {
        return;
    };
    let mut legal = vec!["A-B", "A-C", "B-A", "B-C", "C-A", "C-B"];
    legal.retain(|step| board.play(step.parse().unwrap()).is_ok());
    let step = dice.map_or(best.to_string(), |dice| (*dice.pick(&legal)).to_owned());
    game.keys(
        &step
            .replace('A', "1")
            .replace('B', "2")
            .replace('C', "3")
            .replace('D', "4")
            .replace('-', " "),
    );
    model.play(tab, step);
}

fn run_against_the_model(seed: u64) {
    const BOARDS: [&str; 2] = ["hanoi:3:ABC", "hanoi:2:BA"];
    let home = tempfile::tempdir().unwrap();
    let mut dice = Dice::new(seed);
    let mut model = Model {
        day: 20_000,
        ..Model::default()
    };
    let mut games = [1, 2].map(|number| launch(home.path(), 1000 * seed + number));
    let mut tabs: [Option<Tab>; 2] = [None, None];
    let mut exports: Vec<Value> = Vec::new();
    for step in 0..120 {
        let clock = (model.day * 86_400 + step) as f64;
        let window = dice.below(2);
        let game = &mut games[window];
        game.set_clock(clock);
        let stored = exported(&mut onlooker(home.path(), clock));
        model.check(&stored);
        match (dice.below(24), &mut tabs[window]) {
            (0..8, Some(tab)) => make_move(game, &mut model, tab, Some(&mut dice)),
            (8..10, Some(tab)) => {
                while !tab.board().is_solved() {
                    make_move(game, &mut model, tab, None);
                }
            }
            (10..13, Some(tab)) if tab.at > 0 => {
                game.keys("u");
                model.take_back(tab);
                tab.at -= 1;
            }
            (13, Some(tab)) => {
                game.keys("y");
                tab.at = tab.turns.len().min(tab.at + 1);
            }
            (14, Some(tab)) => {
                game.keys("r");
                model.take_back(tab);
                *tab = Tab {
                    id: tab.id.clone(),
                    turns: Vec::new(),
                    at: 0,
                    is_won: false,
                    daily: tab.daily,
                };
            }
            (15, Some(tab)) if !tab.board().is_solved() && !model.helped.contains(&tab.id) && dice.below(3) == 0 => {
                game.keys("h");
                model.helped.insert(tab.id.clone());
            }
            (16, _) => model.day += 1,
            (17, _) => exports.push(stored),
            (18, _) if !exports.is_empty() => {
                import(game, dice.pick(&exports));
                game.expect("Imported 0 new scores");
            }
            (19, tab) => {
                game.visit("screen=today");
                game.expect(&format!("Streak: {} day", model.streak()));
                let stored = exported(&mut onlooker(home.path(), clock));
                game.keys("4");
                model.dailies.push((game.address().to_owned(), model.day));
                *tab = Some(tab_after_opening(game, &stored, &model));
            }
            (_, tab) => {
                *game = launch(home.path(), 1000 * seed + 10 + step);
                game.set_clock(clock);
                let stored = exported(&mut onlooker(home.path(), clock));
                let again = tab.as_ref().filter(|_| dice.below(2) == 0).map(|tab| tab.id.as_str());
                game.visit(again.unwrap_or(BOARDS[dice.below(2)]));
                *tab = Some(tab_after_opening(game, &stored, &model));
            }
        }
    }
    drop(games);
    let mut copy = Headless::new(0);
    for export in exports.iter().rev().chain([&exported(&mut launch(home.path(), 0))]) {
        import(&mut copy, export);
    }
    model.check(&exported(&mut copy));
    assert!(!model.wins.is_empty());
}

#[test]
fn two_windows_agree_with_a_simple_model() {
    for seed in 1..=setting("MODEL_RUNS", 8) {
        println!("seed {seed}");
        run_against_the_model(seed);
    }
}
