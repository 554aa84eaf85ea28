//! What a lesson shows is what runs: its counters against its pseudo-code, written out plainly.

use crate::support::*;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;
use std::{collections::HashMap, process::Command};

const GOAL: [u8; 9] = [1, 2, 3, 4, 5, 6, 7, 8, 0];

fn trace(lesson: &str, id: &str, switches: &[&str]) -> Vec<Value> {
    let choices = switches.iter().flat_map(|switch| ["--choose", switch]);
    run(&["lesson", lesson, id, "--json"]
        .into_iter()
        .chain(choices)
        .collect::<Vec<_>>())
    .json()
}

fn last_counters<const N: usize>(lesson: &str, id: &str, switches: &[&str], keys: [&str; N]) -> [i64; N] {
    let last = trace(lesson, id, switches).pop().unwrap();
    keys.map(|key| last["counters"][key].as_i64().unwrap_or(-1))
}

#[derive(Clone)]
struct Node {
    board: [u8; 9],
    g: i64,
    moves: i64,
    last: u8,
    side: usize,
}

fn manhattan(board: &[u8; 9]) -> i64 {
    let tiles = (0..9usize)
        .filter(|&cell| board[cell] > 0)
        .map(|cell| (cell, usize::from(board[cell]) - 1));
    tiles
        .map(|(cell, home)| ((cell / 3).abs_diff(home / 3) + (cell % 3).abs_diff(home % 3)) as i64)
        .sum()
}

/// Boards expanded, and the length found.
fn plain_search(name: &str, start: [u8; 9], is_graph: bool, order: &str) -> [i64; 2] {
    let is_stack = ["dfs", "deepening", "idastar"].contains(&name);
    let mut bound = HashMap::from([("dfs", 10), ("idastar", manhattan(&start))])
        .get(name)
        .copied()
        .unwrap_or(0);
    let mut expanded = 0;
    loop {
        let roots = [start, GOAL]
            .into_iter()
            .enumerate()
            .take(1 + usize::from(name == "bidirectional"));
        let mut frontier: Vec<Node> = roots
            .map(|(side, board)| Node {
                board,
                g: 0,
                moves: 0,
                last: 0,
                side,
            })
            .collect();
        let mut seen: HashMap<_, _> = frontier.iter().map(|node| ((node.side, node.board), 0)).collect();
        let mut skipped = i64::MAX;
        while !frontier.is_empty() {
            let rank = |&index: &usize| match (name, frontier[index].g, manhattan(&frontier[index].board)) {
                _ if is_stack => (-(index as i64), 0),
                ("uniform-cost", g, _) => (g, 0),
                ("greedy", _, h) => (h, 0),
                ("astar", g, h) => (g + h, h),
                ("weighted-astar", g, h) => (g + 2 * h, h),
                _ => (0, 0),
            };
            let node = frontier.remove((0..frontier.len()).min_by_key(rank).unwrap());
            if name == "idastar" && node.g + manhattan(&node.board) > bound {
                skipped = skipped.min(node.g + manhattan(&node.board));
                continue;
            }
            if let Some(rest) = seen
                .get(&(1 - node.side, node.board))
                .copied()
                .or((name != "bidirectional" && node.board == GOAL).then_some(0))
            {
                return [expanded, node.moves + rest];
            }
            if is_stack && name != "idastar" && node.g == bound {
                skipped = bound + 1;
                continue;
            }
            expanded += 1;
            let gap = node.board.iter().position(|&tile| tile == 0).unwrap();
            for way in if is_stack {
                order.chars().rev().collect::<Vec<_>>()
            } else {
                order.chars().collect()
            } {
                let cell = match way {
                    'u' if gap > 2 => gap - 3,
                    'd' if gap < 6 => gap + 3,
                    'l' if gap % 3 > 0 => gap - 1,
                    'r' if gap % 3 < 2 => gap + 1,
                    _ => continue,
                };
                let last = node.board[cell];
                let mut new = Node {
                    g: node.g + if name == "uniform-cost" { last.into() } else { 1 },
                    moves: node.moves + 1,
                    last,
                    ..node
                };
                new.board.swap(gap, cell);
                if last == node.last || is_graph && seen.get(&(new.side, new.board)).is_some_and(|&old| old <= new.g) {
                    continue;
                }
                if is_graph {
                    seen.insert((new.side, new.board), new.g);
                    frontier.retain(|old| (old.side, old.board) != (new.side, new.board));
                }
                frontier.push(new);
            }
        }
        if name == "dfs" {
            return [expanded, -1];
        }
        bound = skipped;
    }
}

#[test]
fn every_search_counts_as_its_pseudo_code_does() {
    for name in [
        "bfs",
        "dfs",
        "deepening",
        "uniform-cost",
        "bidirectional",
        "greedy",
        "astar",
        "weighted-astar",
        "idastar",
    ] {
        for (seed, order) in ["udlr", "lrud", "urdl", "rldu"].into_iter().enumerate() {
            let moves = 9 + seed + if name.ends_with("astar") { 10 } else { 0 };
            let board: puzzlebox::slide::Board = format!("slide:3x3,moves={moves}@{seed}").parse().unwrap();
            let is_graph = seed % 2 == 0 || ["bidirectional", "greedy"].contains(&name);
            let switches = [
                format!("order={order}"),
                format!("search={}", if is_graph { "graph" } else { "tree" }),
            ];
            let switches: Vec<&str> = switches
                .iter()
                .map(String::as_str)
                .take(if name == "bidirectional" { 1 } else { 2 })
                .collect();
            let found = last_counters(name, &board.to_string(), &switches, ["expanded", "length"]);
            assert_eq!(
                found,
                plain_search(name, board.tiles().try_into().unwrap(), is_graph, order),
                "{name} {switches:?} {board}"
            );
            assert!(found[1] == moves as i64 || ["dfs", "uniform-cost", "greedy", "weighted-astar"].contains(&name));
        }
    }
}

#[test]
fn breadth_first_search_holds_every_board_of_a_3x3() {
    let mut game = opened("lesson=bfs&id=slide:3x3:2,1,3,4,5,6,7,8,0");
    game.keys("End ArrowLeft");
    assert!(game.address().contains("step=362880&"), "{}", game.address());
    let table = run(&[
        "compare",
        "slide:3x3:8,6,7,2,5,4,3,0,1",
        "--lessons",
        "bfs,astar:h=pattern,astar:h=over",
        "--json",
    ])
    .json();
    assert!(
        table[0]["length"] == 31
            && table[0]["held"] == 181_440
            && table[1]["length"] == 31
            && table[2]["length"].as_u64() > Some(31)
    );
}

#[test]
fn the_python_and_java_searches_count_as_the_lesson_does() {
    let folder = tempfile::tempdir().unwrap();
    for (lesson, switches, id) in [
        ("bfs", vec!["order=lrud"], "slide:3x3,moves=11@1"),
        (
            "astar",
            vec!["h=misplaced", "search=tree", "tie=oldest"],
            "slide:4x3,goal=spiral,moves=11@1",
        ),
        ("astar", vec!["h=conflict", "tie=newest"], "slide:3x3,moves=24@1"),
        ("astar", vec!["h=pattern"], "slide:3x3,moves=26@2"),
        ("astar", vec!["h=over"], "slide:3x3,moves=26@2"),
    ] {
        let [length, expanded] = last_counters(lesson, id, &switches, ["length", "expanded"]);
        for (language, runner, file) in [("python", "python3", "lesson.py"), ("java", "java", "Search.java")] {
            let mut game = opened(&format!(
                "lesson={lesson}&code={language}&{}&id={id}",
                switches.join("&")
            ));
            game.click("Lesson menu");
            game.click("Copy code");
            std::fs::write(folder.path().join(file), &game.take_handed_over()[0]).unwrap();
            let ran = finish(Command::new(runner).arg(file).current_dir(&folder), b"");
            assert_eq!(
                ran.out.trim(),
                format!("length {length} expanded {expanded}"),
                "{language} {switches:?}: {}",
                ran.err
            );
        }
    }
}

fn agree((row, column): (usize, usize), (other_row, other): (usize, usize)) -> bool {
    column != other && row.abs_diff(other_row) != column.abs_diff(other)
}

/// Counts the queens placed. `domains` holds the empty rows.
fn plain_solve(domains: &[(usize, Vec<usize>)], picks_fewest: bool, has_arcs: bool, placed: &mut i64) -> bool {
    let Some((row, values)) = domains
        .iter()
        .min_by_key(|(_, values)| if picks_fewest { values.len() } else { 0 })
    else {
        return true;
    };
    values.iter().any(|&column| {
        *placed += 1;
        let mut rest: Vec<(usize, Vec<usize>)> = domains.iter().filter(|(other, _)| other != row).cloned().collect();
        rest.iter_mut()
            .for_each(|(other, values)| values.retain(|&value| agree((*row, column), (*other, value))));
        let mut before = Vec::new();
        while has_arcs && before != rest {
            before = rest.clone();
            for (one, values) in &mut rest {
                values.retain(|&value| {
                    before.iter().all(|(other, theirs)| {
                        other == one || theirs.iter().any(|&their| agree((*one, value), (*other, their)))
                    })
                });
            }
        }
        rest.iter().all(|(_, values)| !values.is_empty()) && plain_solve(&rest, picks_fewest, has_arcs, placed)
    })
}

#[test]
fn forward_checking_and_arc_consistency_place_as_many_queens_as_their_pseudo_code() {
    for size in [3, 6, 8, 10] {
        for (lesson, row) in [
            ("forward-checking", "first"),
            ("forward-checking", "fewest"),
            ("ac3", "first"),
            ("ac3", "fewest"),
        ] {
            let mut placed = 0;
            plain_solve(
                &(0..size).map(|row| (row, (0..size).collect())).collect::<Vec<_>>(),
                row == "fewest",
                lesson == "ac3",
                &mut placed,
            );
            assert_eq!(
                last_counters(lesson, &format!("queens:{size}"), &[&format!("row={row}")], ["placed"]),
                [placed],
                "{lesson} {row} {size}"
            );
        }
    }
    // Published: plain backtracking places 113 queens on a chessboard, and forward checking 88.
    assert_eq!(last_counters("queens-race", "queens:8", &[], ["BT", "FC"]), [113, 88]);
    let mut game = opened("queens:7,grade=hard@1");
    game.keys("l End");
    game.expect("Solved, after placing");
}

fn conflicts(columns: &[usize]) -> i64 {
    (0..columns.len())
        .map(|row| {
            (0..row)
                .filter(|&other| !agree((row, columns[row]), (other, columns[other])))
                .count() as i64
        })
        .sum()
}

fn moved(columns: &[usize], row: usize, column: usize) -> Vec<usize> {
    [&columns[..row], &[column], &columns[row + 1..]].concat()
}

/// The lessons' dice.
fn dice() -> impl FnMut(usize) -> usize {
    let mut stream = Xoshiro256PlusPlus::seed_from_u64(1);
    move |bound| ((u128::from(stream.next_u64()) * bound as u128) >> 64) as usize
}

#[test]
fn the_local_searches_count_as_their_pseudo_code_does() {
    for size in [5, 8, 9] {
        let id = format!("queens:{size}");
        let mut columns: Vec<usize> = (0..size).collect();
        let mut moves = 0;
        while let Some(best) = (0..size * size)
            .map(|index| moved(&columns, index / size, index % size))
            .min_by_key(|next| conflicts(next))
            .filter(|best| conflicts(best) < conflicts(&columns))
        {
            columns = best;
            moves += 1;
        }
        assert_eq!(
            last_counters("hill-climbing", &id, &[], ["moves", "conflicts"]),
            [moves, conflicts(&columns)]
        );
        assert_eq!(
            last_counters("hill-climbing", &id, &["sideways=yes", "restarts=yes"], ["conflicts"]),
            [0]
        );

        let mut below = dice();
        let mut columns: Vec<usize> = (0..size).collect();
        let mut temperature = 2.0;
        let mut tries = 0;
        while conflicts(&columns) > 0 && temperature >= 0.01 {
            let row = below(size);
            let next = moved(&columns, row, (columns[row] + 1 + below(size - 1)) % size);
            if below(1000) < (1000.0 * ((conflicts(&columns) - conflicts(&next)) as f64 / temperature).exp()) as usize {
                columns = next;
            }
            temperature *= 0.997;
            tries += 1;
        }
        assert_eq!(
            last_counters("annealing", &id, &[], ["tries", "conflicts"]),
            [tries, conflicts(&columns)]
        );

        let mut below = dice();
        let mut boards: Vec<Vec<usize>> = (0..12).map(|_| (0..size).map(|_| below(size)).collect()).collect();
        boards.sort_by_key(|board| conflicts(board));
        let mut generation = 1;
        while conflicts(&boards[0]) > 0 && generation < 1000 {
            let mut children = vec![boards[0].clone()];
            while children.len() < 12 {
                let [top, bottom] = [0; 2].map(|_| &boards[below(12).min(below(12))]);
                let cut = 1 + below(size - 1);
                let child = [&top[..cut], &bottom[cut..]].concat();
                children.push(if below(5) < 4 {
                    moved(&child, below(size), below(size))
                } else {
                    child
                });
            }
            boards = children;
            boards.sort_by_key(|board| conflicts(board));
            generation += 1;
        }
        assert_eq!(
            last_counters("genetic", &id, &[], ["generation", "conflicts"]),
            [generation, conflicts(&boards[0])]
        );
    }
}

#[test]
fn the_state_graph_walks_the_shortest_way_and_keeps_the_players_own() {
    for id in ["hanoi:4", "hanoi:3,rule=cyclic", "hanoi:5,rule=adjacent,goal=mixed@1"] {
        assert_eq!(
            run(&["solve", id, "--json"]).json()[0]["length"],
            last_counters("hanoi-graph", id, &[], ["moves"])[0]
        );
    }
    let mut game = opened("hanoi:3,rule=adjacent");
    game.keys("1 2 2 3 l");
    assert!(game.address().contains("with=past_AAA_A-B_B-C&"), "{}", game.address());
}

#[test]
fn a_broken_recursion_shows_its_fault() {
    for (fault, words) in [
        ("break=base", "Stack overflow"),
        ("break=pegs", "can't go on the smaller disk"),
    ] {
        assert!(
            trace("recursion", "hanoi:3", &[fault]).pop().unwrap()["says"]
                .as_str()
                .unwrap()
                .contains(words)
        );
    }
}

#[test]
fn every_link_opens_the_step_that_it_was_made_at() {
    let mut dice = Dice::new(1);
    let mut games: Vec<_> = puzzles()
        .iter()
        .flat_map(|puzzle| &puzzle.lessons)
        .map(|lesson| opened(&format!("lesson={lesson}")))
        .collect();
    let mut taken_over = opened("queens:6");
    taken_over.keys("ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight Enter ArrowUp ArrowUp ArrowUp ArrowRight ArrowRight ArrowRight Enter l");
    let mut picked = opened("lesson=link-path&id=link:2x2:AB/BA");
    picked.tap((450, 230));
    picked.tap((290, 400));
    assert!(picked.address().contains("with=0,1-1,0"), "{}", picked.address());
    games.extend([taken_over, picked]);
    for mut game in games {
        game.move_to((0, 0));
        for _ in 0..1 + dice.below(20) {
            game.keys("PageDown");
        }
        let twin = opened(&format!("index.html#{}", game.address()));
        assert!(
            twin.status() == game.status() && twin.pixels() == game.pixels(),
            "{}",
            game.address()
        );
    }
}

#[test]
fn the_menu_keeps_the_switches_and_share_offers_the_present_position() {
    let mut game = opened("lesson=astar&h=misplaced");
    game.keys("?");
    game.click("Algorithm: next");
    assert!(
        game.address().starts_with("lesson=weighted-astar&step=0&h=misplaced"),
        "{}",
        game.address()
    );
    game.visit("hanoi:3");
    game.keys("1 3 q");
    game.click("From this position");
    game.expect("hanoi:3:CAA");
}

#[test]
fn the_code_scrolls_and_the_whole_tree_zooms() {
    let mut game = opened("lesson=astar&code=java&step=60");
    for keys in ["ArrowUp", "t", "+", "ArrowLeft"] {
        let before = game.pixels();
        game.keys(keys);
        assert!(game.pixels() != before && game.address().contains("step=60&"), "{keys}");
    }
}

#[test]
fn a_class_gets_different_tracing_sheets_of_one_difficulty() {
    let folder = tempfile::tempdir().unwrap();
    let pdf = folder.path().join("trace.pdf").display().to_string();
    assert_eq!(
        run(&["print", "slide:3x2@1", "--lesson", "astar", "--count", "4", "-o", &pdf]).status,
        0
    );
    let text = finish(Command::new("pdftotext").args([&pdf, "-"]), b"").out;
    let pages: Vec<&str> = text.split_terminator('\x0c').collect();
    let ids: std::collections::BTreeSet<&str> = text
        .split_whitespace()
        .filter(|word| word.starts_with("slide:"))
        .collect();
    let lengths: Vec<Value> = ids
        .iter()
        .map(|id| run(&["solve", id, "--json"]).json()[0]["length"].clone())
        .collect();
    assert!(pages.len() == 8 && ids.len() == 4 && lengths.iter().all(|length| *length == lengths[0]));
    assert!(pages[4].matches("Take the").count() > pages[0].matches("Take the").count());
    assert!(
        run(&["print", "queens:8", "--lesson", "annealing", "-o", &pdf])
            .err
            .contains("random")
    );
}
