//! Start-up, key to redraw and memory in a pseudo-terminal, interleaved with BSD hangman.

mod support;

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use support::{Outcome, SNOWMAN, median, peak_memory};

const BSD_HANGMAN: &str = "/usr/games/hangman";
const STATIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/dist/snowman");
const RUNS: usize = 60;
const RECORDED_ROUNDS: usize = 200_000;
/// These are really played, which finds every word of the bank, and the rest are copies of them.
const PLAYED_ROUNDS: usize = 5_000;
/// A screen is drawn once nothing more has come for this long. The next key follows at once.
const QUIET: Duration = Duration::from_millis(30);

struct Contender<'a> {
    name: &'a str,
    command: Vec<&'a str>,
    /// Without one, each run is a newcomer's first.
    home: Option<&'a Path>,
}

fn main() -> Outcome {
    let veteran = tempfile::tempdir()?;
    record_rounds(veteran.path())?;
    let beginner = tempfile::tempdir()?;
    play_rounds(beginner.path(), 1)?;
    let mut contenders = Vec::new();
    for (name, binary) in [("release build", SNOWMAN), ("static build", STATIC)] {
        if !Path::new(binary).exists() {
            println!("There is no {name} to measure. .ci/dist makes it.");
            continue;
        }
        for (name, home) in [
            (name, None),
            ("  after one round", Some(beginner.path())),
            ("  after 200,000 rounds", Some(veteran.path())),
        ] {
            contenders.push(Contender {
                name,
                command: vec![binary, "--keys"],
                home,
            });
        }
        contenders.push(Contender {
            name: "  and its daily word",
            command: vec![binary, "daily", "--keys"],
            home: Some(veteran.path()),
        });
    }
    let has_rival = Path::new(BSD_HANGMAN).exists();
    if has_rival {
        contenders.insert(
            0,
            Contender {
                name: "BSD hangman",
                command: vec![BSD_HANGMAN],
                home: None,
            },
        );
    } else {
        println!("BSD hangman (Debian's bsdgames) is not installed, so snowman is measured alone.");
    }
    let mut samples = vec![Vec::new(); contenders.len()];
    for _ in 0..RUNS {
        for (contender, samples) in contenders.iter().zip(&mut samples) {
            samples.push(measure(contender)?);
        }
    }
    let medians = |runs: &[[f64; 3]]| {
        [0, 1, 2].map(|figure| median(runs.iter().map(|run| run[figure]).collect()))
    };
    println!(
        "{:24}{:>20}{:>20}{:>20}",
        format!("Medians of {RUNS}"),
        "First board, ms",
        "First key, ms",
        "Peak memory, MiB"
    );
    for (contender, runs) in contenders.iter().zip(&samples) {
        print!("{:24}", contender.name);
        for (figure, rival) in medians(runs).into_iter().zip(medians(&samples[0])) {
            let ratio = if has_rival {
                format!(" ({:.2}x)", figure / rival)
            } else {
                String::new()
            };
            print!("{:>20}", format!("{figure:.3}{ratio}"));
        }
        println!();
    }
    open_a_long_list(veteran.path())
}

/// Every word of the bank has a past by now, and the list is those and more.
fn open_a_long_list(veteran: &Path) -> Outcome {
    let bank = String::from_utf8(Command::new(SNOWMAN).arg("words").output()?.stdout)?;
    let words = bank.lines().filter_map(|line| line.split('\t').next());
    let words = words
        .clone()
        .map(String::from)
        .chain(words.map(|word| format!("{word}ish")));
    let list = veteran.join("list.txt").display().to_string();
    fs::write(&list, words.take(5000).collect::<Vec<_>>().join("\n"))?;
    let contender = Contender {
        name: "",
        command: vec![SNOWMAN, "--keys", "--words", &list],
        home: Some(veteran),
    };
    let times = (0..RUNS / 5)
        .map(|_| Ok(measure(&contender)?[0]))
        .collect::<Outcome<_>>()?;
    println!(
        "A list of 5,000 words after 200,000 rounds: first board in {:.0} ms",
        median(times)
    );
    Ok(())
}

/// Tries the whole alphabet in each round, so that every word is won.
fn play_rounds(home: &Path, count: usize) -> Outcome {
    let mut game = Command::new(SNOWMAN);
    let mut game = game
        .args(["--lives", "26"])
        .env("SNOWMAN_HOME", home)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?;
    let mut keyboard = game.stdin.take().ok_or("no input")?;
    let (mut letters, mut left) = ('a'..='z', count);
    for line in BufReader::new(game.stdout.take().ok_or("no output")?).lines() {
        let line = line?;
        if line.starts_with("Your guess") {
            writeln!(keyboard, "{}", letters.next().ok_or("no letter is left")?)?;
        } else if line.starts_with("Play again?") {
            (letters, left) = ('a'..='z', left - 1);
            writeln!(keyboard, "{}", if left > 0 { "y" } else { "n" })?;
        }
    }
    game.wait()?;
    Ok(())
}

fn record_rounds(home: &Path) -> Outcome {
    play_rounds(home, PLAYED_ROUNDS)?;
    let copies = RECORDED_ROUNDS / PLAYED_ROUNDS - 1;
    let database = rusqlite::Connection::open(home.join("snowman.db"))?;
    database.execute_batch("CREATE TEMP TABLE copy AS SELECT * FROM round; BEGIN")?;
    for _ in 0..copies {
        database.execute_batch("UPDATE copy SET id = abs(random()), changed_at = changed_at - 1000000000; INSERT INTO round SELECT * FROM copy")?;
    }
    // One round in ten becomes a word of a course, of which there are five a day.
    database.execute_batch("UPDATE round SET mode = printf('daily %d-%02d-%02d en %d', 2000 + abs(random() % 12), 1 + abs(random() % 12), 1 + abs(random() % 28), 1 + abs(random() % 5)) WHERE id % 10 = 0")?;
    Ok(database.execute_batch("COMMIT")?)
}

/// Milliseconds to the first board, milliseconds from the first key to its redraw, and MiB.
fn measure(contender: &Contender<'_>) -> Outcome<[f64; 3]> {
    let fresh = tempfile::tempdir()?;
    let mut command = CommandBuilder::from_argv(contender.command.iter().map(Into::into).collect());
    command.env("SNOWMAN_HOME", contender.home.unwrap_or(fresh.path()));
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    let pty = native_pty_system().openpty(PtySize::default())?;
    let arrivals = arrivals(pty.master.try_clone_reader()?);
    let mut keyboard = pty.master.take_writer()?;
    let start = Instant::now();
    let mut child = pty.slave.spawn_command(command)?;
    let first_board = milliseconds_to_draw(start, &arrivals)?;
    let start = Instant::now();
    keyboard.write_all(b"e")?;
    let first_key = milliseconds_to_draw(start, &arrivals)?;
    let memory = child.process_id().map_or(f64::NAN, peak_memory);
    keyboard.write_all(b"\x03")?;
    child.wait()?;
    Ok([first_board, first_key, memory])
}

/// The moments at which output arrives.
fn arrivals(mut screen: Box<dyn Read + Send>) -> Receiver<Instant> {
    let (sender, receiver) = mpsc::channel();
    let mut buffer = [0; 8192];
    thread::spawn(move || {
        while matches!(screen.read(&mut buffer), Ok(1..)) && sender.send(Instant::now()).is_ok() {}
    });
    receiver
}

fn milliseconds_to_draw(start: Instant, arrivals: &Receiver<Instant>) -> Outcome<f64> {
    let mut last = arrivals.recv_timeout(Duration::from_secs(10))?;
    while let Ok(later) = arrivals.recv_timeout(QUIET) {
        last = later;
    }
    Ok(last.duration_since(start).as_secs_f64() * 1000.0)
}
