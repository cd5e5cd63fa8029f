//! How the time and memory to read a word list grow with its length.

mod support;

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{Outcome, SNOWMAN, median, peak_memory, report};

const DICTIONARY: &str = "/usr/share/dict/american-english-huge";
const SIZES: [usize; 3] = [50_000, 500_000, 1_000_000];

/// Its name, what goes before and after the entries, and what goes around each.
const SHAPES: [[&str; 5]; 4] = [
    ["One a line", "", "", "", "\n"],
    ["One huge string", "", "", "", " "],
    [
        "CSV with clues",
        "word,clue\n",
        "",
        "",
        ",A clue of a few words\n",
    ],
    ["JSON array", "[", "\"end\"]", "\"", "\","],
];

fn main() -> Outcome {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("list");
    for [name, start, end, before, after] in SHAPES {
        print!("{name:16}");
        for size in SIZES {
            let entries: String = (0..size)
                .map(|number| [before, &word(number), after].concat())
                .collect();
            fs::write(&path, [start, &entries, end].concat())?;
            let runs = (0..3).map(|_| report(&["words", &path.to_string_lossy()]));
            let runs = runs.collect::<Outcome<Vec<_>>>()?;
            let seconds = median(runs.iter().map(|run| run.seconds).collect());
            print!("{size:>10}: {seconds:.2} s, {:3.0} MiB", runs[0].mebibytes);
        }
        println!();
    }
    against_sort()
}

/// The first board of a real dictionary, beside the least that any program must do with one.
fn against_sort() -> Outcome {
    if !Path::new(DICTIONARY).exists() {
        println!("Install Debian's wamerican-huge to compare with sort.");
        return Ok(());
    }
    let home = tempfile::tempdir()?;
    let mut game = Command::new(SNOWMAN);
    let mut sort = Command::new("sort");
    game.args(["--words", DICTIONARY])
        .env("SNOWMAN_HOME", home.path());
    sort.args(["-u", "--parallel=1", DICTIONARY])
        .env("LC_ALL", "C.UTF-8");
    let mut runs = Vec::new();
    for _ in 0..9 {
        runs.push([first_output(&mut game)?, first_output(&mut sort)?]);
    }
    for (figure, unit) in ["s", "MiB"].into_iter().enumerate() {
        let [ours, theirs] =
            [0, 1].map(|program| median(runs.iter().map(|run| run[program][figure]).collect()));
        println!(
            "First board {ours:.2} {unit}, sort {theirs:.2} {unit}: {:.1}×",
            ours / theirs
        );
    }
    Ok(())
}

/// The seconds until a program first prints, and its peak memory by then.
fn first_output(command: &mut Command) -> Outcome<[f64; 2]> {
    let start = Instant::now();
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    child
        .stdout
        .as_mut()
        .ok_or("no output")?
        .read_exact(&mut [0])?;
    let figures = [start.elapsed().as_secs_f64(), peak_memory(child.id())];
    child.kill()?;
    child.wait()?;
    Ok(figures)
}

/// Nine letters, different for each number.
fn word(number: usize) -> String {
    (0..9)
        .map(|place| char::from(b'a' + (number / 10_usize.pow(place) % 10) as u8))
        .collect()
}
