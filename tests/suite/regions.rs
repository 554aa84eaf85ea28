//! Queens with colour regions, against a plain search of every placing.

use crate::support::*;
use serde_json::Value;

fn rows_of(id: &str) -> Vec<Vec<u8>> {
    let rows = id.split_once("regions=").unwrap().1.split(':').next().unwrap();
    rows.split('/').map(|row| row.into()).collect()
}

fn solutions(rows: &[Vec<u8>], columns: &mut Vec<usize>) -> Vec<Vec<usize>> {
    let Some(row) = rows.get(columns.len()) else {
        return vec![columns.clone()];
    };
    let mut found = Vec::new();
    for (column, &region) in row.iter().enumerate() {
        let is_taken = columns
            .iter()
            .zip(rows)
            .any(|(&other, above)| other == column || above[other] == region);
        if !is_taken && columns.last().is_none_or(|last| last.abs_diff(column) > 1) {
            columns.push(column);
            found.extend(solutions(rows, columns));
            columns.pop();
        }
    }
    found
}

fn clear_region(rows: &mut [Vec<u8>], row: usize, column: usize, letter: u8) {
    if rows.get(row).and_then(|cells| cells.get(column)) == Some(&letter) {
        rows[row][column] = 0;
        for (row, column) in [
            (row + 1, column),
            (row.wrapping_sub(1), column),
            (row, column + 1),
            (row, column.wrapping_sub(1)),
        ] {
            clear_region(rows, row, column, letter);
        }
    }
}

fn squares(answer: &Value, field: &str) -> Vec<[usize; 2]> {
    let steps = answer["steps"].as_array().unwrap().iter();
    steps
        .flat_map(|step| serde_json::from_value::<Vec<[usize; 2]>>(step[field].clone()).unwrap())
        .collect()
}

fn assert_reasoned(answer: &Value) {
    let placed = squares(answer, "place");
    assert_eq!(placed.len(), answer["length"]);
    assert!(squares(answer, "cross").iter().all(|cross| !placed.contains(cross)));
    assert!(
        answer["steps"]
            .as_array()
            .unwrap()
            .iter()
            .all(|step| step["guess"] == false),
        "{}",
        answer["id"]
    );
}

#[test]
fn dealt_boards_have_whole_regions_one_solution_and_their_grade() {
    for grade in ["easy", "medium", "hard"] {
        let ids: String = (0..15)
            .map(|seed| format!("queens:{},regions=yes,grade={grade}@{seed}\n", 5 + seed % 5))
            .collect();
        let answers = run_with_input(&["solve", "-", "--explain", "--json"], ids).json();
        assert_eq!(answers.len(), 15);
        for answer in answers {
            let mut rows = rows_of(answer["id"].as_str().unwrap());
            let [only] = &solutions(&rows, &mut Vec::new())[..] else {
                panic!("{answer}")
            };
            assert_reasoned(&answer);
            assert!(
                squares(&answer, "place")
                    .iter()
                    .all(|&[row, column]| only[row] == column)
            );
            for (row, &column) in only.iter().enumerate() {
                let letter = rows[row][column];
                clear_region(&mut rows, row, column, letter);
            }
            assert!(rows.concat().iter().all(|&cell| cell == 0), "{answer}");
            let says = answer["steps"].to_string();
            let supposes = says.contains("would force") || says.contains("would soon");
            assert!(grade == "hard" || !supposes);
            assert_eq!(
                grade == "easy",
                !supposes && !says.contains("crossed square") && !says.contains("rest of them")
            );
        }
    }
}

#[test]
fn random_regions_count_as_the_plain_search_does() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let mut cells: Vec<u8> = (0..36).map(|_| b'A' + dice.below(6) as u8).collect();
        cells[..6].copy_from_slice(b"ABCDEF");
        let rows: Vec<&str> = cells.chunks(6).map(|row| std::str::from_utf8(row).unwrap()).collect();
        let id = format!("queens:6,regions={}", rows.join("/"));
        let count = puzzlebox::queens::count(&id.parse().unwrap()).unwrap();
        assert_eq!(
            count.total,
            solutions(&rows_of(&id), &mut Vec::new()).len() as u64,
            "{id}"
        );
    }
}

#[test]
fn the_community_boards_count_right_and_need_no_guess() {
    let mut unique = String::new();
    for row in reference_rows("queens-regions.tsv") {
        assert_eq!(
            puzzlebox::queens::count(&row[1].parse().unwrap())
                .unwrap()
                .total
                .to_string(),
            row[2],
            "{}",
            row[0]
        );
        if row[2] == "1" {
            unique += &format!("{}\n", row[1]);
        }
    }
    let answers = run_with_input(&["solve", "-", "--explain", "--json"], &unique).json();
    assert_eq!(answers.len(), unique.lines().count());
    answers.iter().for_each(assert_reasoned);
}

#[test]
fn crosses_are_saved_and_undone_but_are_no_moves_and_a_hint_finds_a_wrong_mark() {
    let home = tempfile::tempdir().unwrap();
    let mut game = launch(home.path(), 1);
    game.visit("level=queens-4");
    let square = game.next_clicks()[0];
    game.tap(square);
    drop(game);
    let mut game = launch(home.path(), 2);
    game.visit("level=queens-4");
    game.keys("h");
    game.expect("Look again at the cross");
    game.keys("u");
    game.press((370, 90));
    game.move_to((910, 90));
    game.release((910, 90));
    game.keys("ArrowDown ArrowUp");
    game.expect("crossed out");
    game.keys("u ArrowRight");
    game.expect("free");
    game.advance(9);
    game.expect("Solved in 5 moves");
}

#[test]
fn hints_alone_reason_a_board_out() {
    let mut game = opened("queens:7,grade=hard@1");
    game.keys("Enter Enter");
    for _ in 0..200 {
        game.keys("h");
    }
    game.expect("Solved in");
}
