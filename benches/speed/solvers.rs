//! The solvers as whole processes, from a cold start.

use crate::{median, report, seconds, support::*};
use std::process::Command;

/// Builds a plain C baseline, and gives its median time. It is not part of the project, so may be absent.
fn baseline(name: &str, arguments: &[&str], input: &str) -> Option<f64> {
    let source = reference(&format!("../baselines/{name}.c"))?;
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join(name);
    assert_eq!(
        finish(
            Command::new("gcc")
                .args(["-O3", "-march=native", "-o"])
                .arg(&program)
                .arg(source),
            b""
        )
        .status,
        0
    );
    Some(median((0..3).map(|_| {
        seconds(|| _ = finish(Command::new(&program).args(arguments), input.as_bytes()))
    })))
}

fn ours(arguments: &[&str], input: &str) -> f64 {
    median((0..5).map(|_| seconds(|| assert_eq!(run_with_input(arguments, input).status, 0))))
}

fn beside(ours: f64, baseline: Option<f64>) -> String {
    baseline.map_or(format!("{ours:.3} s; no baseline"), |theirs| {
        format!("{ours:.3} s against {theirs:.2} s: {:.2}x", theirs / ours)
    })
}

fn total_length(arguments: &[&str], input: &str) -> u64 {
    run_with_input(arguments, input)
        .json()
        .iter()
        .map(|answer| answer["length"].as_u64().unwrap())
        .sum()
}

pub fn against_baselines() {
    let korf: String = reference_rows("korf100.tsv")
        .iter()
        .map(|row| format!("{}\n", row[3]))
        .collect();
    if !korf.is_empty() {
        let ids: String = korf
            .lines()
            .map(|tiles| format!("slide:4x4:{}\n", tiles.replace(' ', ",")))
            .collect();
        let call = ["solve", "-", "--threads", "1", "--json"];
        assert_eq!(total_length(&call, &ids), 5305);
        let time = ours(&call, &ids);
        #[cfg(target_os = "linux")]
        {
            // SAFETY: the structure is plain numbers, which the call fills in.
            let usage = unsafe {
                let mut usage: libc::rusage = std::mem::zeroed();
                libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
                usage
            };
            report(
                "Korf's 100, peak memory",
                format!("{} MB", usage.ru_maxrss / 1024),
                "100 MB",
            );
        }
        report(
            "Korf's 100, one thread",
            beside(time, baseline("slide", &[], &korf)),
            "4x",
        );
    }
    // In turns, so that a change in the machine's load falls on both.
    let runs: Vec<_> = (0..7)
        .map(|_| ["1", "2"].map(|threads| ours(&["count", "queens:16", "--threads", threads], "")))
        .collect();
    let [one, two] = [0, 1].map(|index| median(runs.iter().map(|run| run[index])));
    report(
        "count queens:16, one thread",
        beside(one, baseline("queens", &["16"], "")),
        "5x",
    );
    report(
        "count queens:16, two threads against one",
        beside(two, Some(one)),
        "1.7x",
    );
    report(
        "solve queens:1000",
        format!("{:.3} s", ours(&["solve", "queens:1000"], "")),
        "1 s",
    );
    report(
        "solve a random 10x10",
        format!("{:.3} s", ours(&["solve", "slide:10x10@1"], "")),
        "at once",
    );
    let ids: String = (0..50).map(|seed| format!("slide:5x5@{seed}\n")).collect();
    let [full, quick] = [&[][..], &["--quick"]]
        .map(|more| total_length(&[&["solve", "-", "--json"], more].concat(), &ids) as f64 / 50.0);
    report(
        "50 random 5x5 boards, mean moves",
        format!("{full:.1}; with --quick {quick:.1}"),
        "140",
    );
}

pub fn packing() {
    let lists = reference_rows("word-density.tsv");
    for (percents, target) in [
        (60..=100, "all, in about 1 s each"),
        (110..=110, "all"),
        (120..=120, "three in four"),
    ] {
        let mut packed = 0;
        let mut times = Vec::new();
        for row in lists.iter().filter(|row| percents.contains(&row[1].parse().unwrap())) {
            let call = ["new", &format!("words:{0}x{0},dirs=8@1", row[0]), "--words", "-"];
            times.push(seconds(|| {
                packed += usize::from(run_with_input(&call, row[3].replace(',', "\n")).status == 0)
            }));
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        report(
            &format!("Word lists of {percents:?}% of the cells"),
            format!("{packed} of {} whole; slowest {slowest:.2} s", times.len()),
            target,
        );
    }
}
