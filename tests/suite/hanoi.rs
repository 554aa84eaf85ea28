use crate::support::*;
use puzzlebox::hanoi::{Board, Move, solve};
use std::collections::{HashMap, VecDeque};

/// Replays the solution; returns its length and whether it is proven.
fn solved(id: &str) -> (u64, bool) {
    let board: Board = id.parse().unwrap();
    let solution = solve(&board).solution().unwrap();
    let (end, count) = solution.moves.fold((board, 0), |(board, count), step| {
        (board.play(step).unwrap(), count + 1)
    });
    assert!(end.is_solved() && count == solution.length, "{id}");
    (solution.length, solution.optimal)
}

#[test]
fn every_small_position_agrees_with_breadth_first_search() {
    for (disks, pegs) in [(6, b'C'), (4, b'D'), (3, b'E'), (3, b'F')] {
        let goal = vec![b'B'; disks];
        let mut known = HashMap::from([(goal.clone(), 0)]);
        let mut queue = VecDeque::from([goal]);
        while let Some(position) = queue.pop_front() {
            for (disk, to) in (0..disks).flat_map(|disk| (b'A'..=pegs).map(move |to| (disk, to))) {
                let mut next = position.clone();
                next[disk] = to;
                if position[..disk]
                    .iter()
                    .all(|&smaller| smaller != to && smaller != position[disk])
                    && !known.contains_key(&next)
                {
                    known.insert(next.clone(), known[&position] + 1);
                    queue.push_back(next);
                }
            }
        }
        for (position, distance) in known {
            let id = format!(
                "hanoi:{disks},pegs={},to=B:{}",
                pegs - b'@',
                String::from_utf8(position).unwrap()
            );
            assert_eq!(solved(&id), (distance, true), "{id}");
        }
    }
}

#[test]
fn towers_on_more_pegs_take_the_published_numbers() {
    // OEIS A007664 and A007665.
    let known = [[5, 13, 11], [10, 49, 31], [20, 289, 111]].map(|row| row.map(|number| number.to_string()).to_vec());
    for row in known.into_iter().chain(
        reference_rows("hanoi-lengths.tsv")
            .into_iter()
            .filter(|row| row[0] != "9"),
    ) {
        assert_eq!(
            solved(&format!("hanoi:{},pegs=4", row[0])),
            (row[1].parse().unwrap(), true)
        );
        let (length, is_proven) = solved(&format!("hanoi:{},pegs=5", row[0]));
        assert_eq!(
            (length.to_string(), is_proven),
            (row[2].clone(), row[0].len() == 1),
            "only search proves five pegs"
        );
    }
}

#[test]
fn large_scattered_boards_are_solved_without_a_claim_of_proof() {
    for id in ["hanoi:16,pegs=4@1", "hanoi:16,pegs=6@2", "hanoi:30,pegs=5@3"] {
        assert!(!solved(id).1);
    }
}

#[test]
fn a_tall_tower_gives_only_its_length() {
    let answer = &run(&["solve", "hanoi:64", "--json"]).json()[0];
    assert_eq!((answer["length"].as_u64(), answer.get("moves")), (Some(u64::MAX), None));
    assert_eq!(
        solve(&"hanoi:64".parse().unwrap()).solution().unwrap().moves.next(),
        Some(Move { from: 0, to: 1 })
    );
}

#[test]
fn solve_starts_afresh_after_a_restart_halfway() {
    let mut game = opened("hanoi:3");
    game.keys("s");
    game.wait(3.5);
    game.expect("3 moves to go");
    game.keys("r s");
    game.wait(5.5);
    game.expect("1 move to go");
    game.wait(1.0);
    game.expect("Solved in 7 moves");
}

#[test]
fn a_disk_dropped_off_the_pegs_flies_back_while_another_is_played() {
    let mut game = opened("hanoi:2:BA");
    let [peg_a, peg_c] = game.next_clicks()[..] else {
        panic!("a move is two clicks")
    };
    let peg_b = ((peg_a.0 + peg_c.0) / 2, peg_a.1);
    game.press(peg_b);
    game.move_to((1270, 10));
    game.release((1270, 10));
    game.frame(0.02);
    for from in [peg_a, peg_b] {
        game.press(from);
        game.move_to(peg_c);
        game.frame(0.02);
        game.release(peg_c);
    }
    game.frame(0.02);
    game.expect("Solved in 2 moves");
    game.wait(4.0);
    assert!(!game.frame(0.05), "every disk has landed");
}

#[test]
fn a_refused_move_says_why_and_is_not_counted() {
    let mut game = opened("hanoi:2");
    game.keys("1 2 1 2");
    game.expect("Disk 2 can't go on the smaller disk 1");
    game.keys("3");
    game.expect("Peg C is empty");
    game.keys("1 3 2 1 u 2 3");
    game.expect("Solved in 3 moves");
}

#[test]
fn a_refusal_gives_way_to_the_next_pick() {
    let mut game = opened("hanoi:3");
    game.keys("1 3 2");
    game.expect("Peg B is empty");
    game.keys("1");
    game.expect("Now pick a peg for disk 2");
}
