//! The solver's strength and speed, on Debian's wamerican and wamerican-huge.

mod support;

use std::collections::HashSet;
use std::fs;

use support::{Outcome, report};

const COMMON: &str = "/usr/share/dict/american-english";
const HUGE: &str = "/usr/share/dict/american-english-huge";

fn main() -> Outcome {
    let (Ok(common), Ok(huge)) = (fs::read_to_string(COMMON), fs::read_to_string(HUGE)) else {
        println!(
            "The solver is measured on Debian's wamerican and wamerican-huge, which are not installed."
        );
        return Ok(());
    };
    let known = playable(&common);
    let huge = playable(&huge);
    let is_known: HashSet<&str> = known.iter().copied().collect();
    let unknown: Vec<&str> = huge
        .into_iter()
        .filter(|word| !is_known.contains(word))
        .step_by(9)
        .collect();
    let folder = tempfile::tempdir()?;
    let [known_file, unknown_file, fives_file] =
        ["known", "unknown", "fives"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&known_file, known.join("\n"))?;
    let fives: Vec<&str> = known
        .iter()
        .copied()
        .filter(|word| word.len() == 5)
        .collect();
    fs::write(&fives_file, fives.join("\n"))?;
    fs::write(&unknown_file, unknown.join("\n"))?;

    let with_known = |file, flags: &[&'static str]| {
        [&["rate", file, "--dictionary", &known_file], flags].concat()
    };
    for (name, arguments) in [
        (
            "Greedy",
            with_known(&known_file, &["--lives", "6", "--greedy"]),
        ),
        ("Look-ahead", with_known(&known_file, &["--lives", "6"])),
        ("Look-ahead", with_known(&known_file, &["--lives", "10"])),
        ("Look-ahead", with_known(&known_file, &["--lives", "20"])),
        ("Five letters", with_known(&fives_file, &["--lives", "6"])),
        (
            "Unknown words",
            with_known(&unknown_file, &["--lives", "6"]),
        ),
        (
            "  own dictionary",
            vec!["rate", &unknown_file, "--lives", "6"],
        ),
    ] {
        let run = report(&arguments)?;
        println!(
            "{name:17}{:5.1} s {:4.0} MiB  {}",
            run.seconds, run.mebibytes, run.last_remark
        );
    }
    Ok(())
}

fn playable(list: &str) -> Vec<&str> {
    let is_playable =
        |word: &&str| word.len() >= 4 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    list.lines().filter(is_playable).collect()
}
