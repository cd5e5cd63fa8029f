//! How the time and memory to read a word list grow with its length.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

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
    for (rows, columns) in [(5000, 80), (20_000, 80), (50_000, 6), (200_000, 6)] {
        let seconds = to_offer_readings(rows, columns)?;
        println!("Read it another way, {rows} rows of {columns}: {seconds:.2} s");
    }
    against_sort()
}

/// The seconds from choosing "Read it another way" until the readings show.
fn to_offer_readings(rows: usize, columns: usize) -> Outcome<f64> {
    let home = tempfile::tempdir()?;
    let row =
        |row| Vec::from_iter((0..columns).map(|column| word(row * columns + column))).join(",");
    let header =
        Vec::from_iter((2..columns).map(|column| format!(",Extra {}", word(column)))).concat();
    let table = format!("Word,Clue{header}\n") + &Vec::from_iter((0..rows).map(row)).join("\n");
    fs::write(home.path().join("list.csv"), table)?;
    let mut game = Command::new(SNOWMAN)
        .arg("menu")
        .env("SNOWMAN_HOME", home.path())
        .current_dir(home.path())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut input = game.stdin.take().ok_or("no input")?;
    let mut output = BufReader::new(game.stdout.take().ok_or("no output")?).lines();
    let mut answer_and_wait_for = |answers: &str, text: &str| -> Outcome {
        input.write_all(answers.as_bytes())?;
        output
            .find(|line| line.as_ref().is_ok_and(|line| line.contains(text)))
            .ok_or("the menu ended")??;
        Ok(())
    };
    answer_and_wait_for(
        "your own words\nopen a file\nlist.csv\ncheck the words\n",
        "Read it another way",
    )?;
    let start = Instant::now();
    answer_and_wait_for("read it another way\n", "Which looks right?")?;
    let seconds = start.elapsed().as_secs_f64();
    game.kill()?;
    game.wait()?;
    Ok(seconds)
}

/// A real dictionary opened and saved, beside the least that any program must do with one.
fn against_sort() -> Outcome {
    if !Path::new(DICTIONARY).exists() {
        println!("Install Debian's wamerican-huge to compare with sort.");
        return Ok(());
    }
    let mut game = Command::new(SNOWMAN);
    let mut sort = Command::new("sort");
    game.args(["--words", DICTIONARY]);
    sort.args(["-u", "--parallel=1", DICTIONARY])
        .env("LC_ALL", "C.UTF-8");
    let mut runs = Vec::new();
    for _ in 0..9 {
        let home = tempfile::tempdir()?;
        game.env("SNOWMAN_HOME", home.path());
        runs.push([start_to_exit(&mut game)?, start_to_exit(&mut sort)?]);
    }
    for (figure, unit) in ["s", "MiB"].into_iter().enumerate() {
        let [ours, theirs] =
            [0, 1].map(|program| median(runs.iter().map(|run| run[program][figure]).collect()));
        println!(
            "Start to exit {ours:.2} {unit}, sort {theirs:.2} {unit}: {:.1}×",
            ours / theirs
        );
    }
    Ok(())
}

/// The seconds that a program runs with no input, and its peak memory, read each millisecond.
fn start_to_exit(command: &mut Command) -> Outcome<[f64; 2]> {
    let start = Instant::now();
    let mut child = command
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    let mut memory = f64::NAN;
    while child.try_wait()?.is_none() {
        memory = memory.max(peak_memory(child.id()));
        thread::sleep(Duration::from_millis(1));
    }
    Ok([start.elapsed().as_secs_f64(), memory])
}

/// Nine letters, different for each number.
fn word(number: usize) -> String {
    (0..9)
        .map(|place| char::from(b'a' + (number / 10_usize.pow(place) % 10) as u8))
        .collect()
}
