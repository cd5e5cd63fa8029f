//! The solver's strength and speed, on Debian's wamerican and wamerican-huge.

mod support;

use std::collections::HashSet;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{Outcome, SNOWMAN, median, peak_memory, report};

const COMMON: &str = "/usr/share/dict/american-english";
const HUGE: &str = "/usr/share/dict/american-english-huge";

fn main() -> Outcome {
    let (Ok(common), Ok(huge)) = (fs::read_to_string(COMMON), fs::read_to_string(HUGE)) else {
        println!(
            "The solver is measured on Debian's wamerican and wamerican-huge, which are not installed."
        );
        return Ok(());
    };
    let (known, huge) = (playable(&common), playable(&huge));
    let is_known: HashSet<&str> = known.iter().copied().collect();
    let unknown: Vec<&str> = huge
        .into_iter()
        .filter(|word| !is_known.contains(word))
        .step_by(9)
        .collect();
    let folder = tempfile::tempdir()?;
    let [known_file, unknown_file] =
        ["known", "unknown"].map(|name| folder.path().join(name).display().to_string());
    fs::write(&known_file, known.join("\n"))?;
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
    let secrets: Vec<&str> = known
        .iter()
        .step_by(300)
        .chain(unknown.iter().step_by(400))
        .copied()
        .collect();
    ["6", "10", "20"]
        .into_iter()
        .try_for_each(|lives| time_hints(&secrets, lives))
}

fn playable(list: &str) -> Vec<&str> {
    let is_playable =
        |word: &&str| word.len() >= 4 && word.bytes().all(|letter| letter.is_ascii_lowercase());
    list.lines().filter(is_playable).collect()
}

/// Plays each secret by following `/hint`. The first hint includes loading the dictionary.
fn time_hints(secrets: &[&str], lives: &str) -> Outcome {
    let mut game = Command::new(SNOWMAN);
    game.args(["friend", "--no-save", "--lives", lives])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut game = game.spawn()?;
    let mut keyboard = game.stdin.take().ok_or("no input")?;
    let mut screen = BufReader::new(game.stdout.take().ok_or("no output")?).lines();
    let (mut secrets, mut times, mut asked) = (secrets.iter(), Vec::new(), None);
    while let Some(line) = screen.next().transpose()? {
        if line.starts_with("Your secret") {
            let Some(secret) = secrets.next() else { break };
            writeln!(keyboard, "{secret}\n")?;
        } else if line.starts_with("Play again?") {
            writeln!(keyboard, "y")?;
        } else if line.starts_with("Correct")
            || line.starts_with("Incorrect")
            || line.starts_with("The secret")
        {
            asked = None;
        } else if let (Some(hint), Some(start)) = (line.strip_prefix("Try "), asked) {
            times.push(Instant::now().duration_since(start).as_secs_f64() * 1000.0);
            writeln!(keyboard, "{}", &hint[..1])?;
        } else if line.starts_with("Your guess") && asked.is_none() {
            asked = Some(Instant::now());
            writeln!(keyboard, "/hint")?;
        }
    }
    let (slowest, memory) = (
        times.iter().copied().fold(0.0, f64::max),
        peak_memory(game.id()),
    );
    println!(
        "{} hints at {lives} lives: median {:.1} ms, slowest {slowest:.0} ms, {memory:.0} MiB",
        times.len(),
        median(times)
    );
    drop(keyboard);
    Ok(game.wait().map(drop)?)
}
