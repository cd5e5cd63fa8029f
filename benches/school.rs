//! The menu's list of lists, and a class report, for a whole school.

mod support;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use support::{Outcome, SNOWMAN, median};

const PUPILS: usize = 350;
const ROUNDS: usize = 300;
const TESTS: usize = 40;
const WORDS: usize = 12;

/// One pupil really plays, and the others are copies.
const ANOTHER_PUPIL: &str = "
    INSERT INTO player (id) VALUES (:id);
    INSERT INTO name VALUES (:id, 'Pupil :id', 1);
    UPDATE rounds SET id = abs(random()), player = :id;
    UPDATE sittings SET id = id + 1, player = :id;
    UPDATE answers SET sitting = sitting + 1;
    INSERT INTO round SELECT * FROM rounds;
    INSERT INTO sitting SELECT * FROM sittings;
    INSERT INTO answer SELECT * FROM answers;";

fn main() -> Outcome {
    let school = tempfile::tempdir()?;
    fill(school.path())?;
    for (name, arguments, input) in [
        ("The list of lists", "menu", "your own words\n"),
        ("A class report", "class week7", ""),
        (
            "The same in the menu",
            "menu",
            "your own words\nweek7\nclass report\n",
        ),
    ] {
        let runs = (0..9).map(|_| run(school.path(), arguments, input));
        println!("{name}: {:.3} s", median(runs.collect::<Outcome<_>>()?));
    }
    Ok(())
}

fn fill(folder: &Path) -> Outcome {
    let bank = String::from_utf8(Command::new(SNOWMAN).arg("words").output()?.stdout)?;
    let words: Vec<&str> = bank
        .lines()
        .filter_map(|line| line.split('\t').next())
        .collect();
    for (week, list) in words.chunks(WORDS).take(TESTS).enumerate() {
        fs::write(folder.join(format!("week{week}")), list.join("\n"))?;
        run(
            folder,
            &format!("test week{week} --player Ada"),
            &"wrong\n".repeat(WORDS),
        )?;
        if week < ROUNDS / WORDS {
            run(
                folder,
                &format!("--words week{week} --player Ada"),
                &["/giveup\n"; WORDS].join("y\n"),
            )?;
        }
    }
    let database = rusqlite::Connection::open(folder.join("snowman.db"))?;
    database.execute_batch(
        "CREATE TEMP TABLE rounds AS SELECT * FROM round; CREATE TEMP TABLE sittings AS SELECT * FROM sitting;
         CREATE TEMP TABLE answers AS SELECT * FROM answer; BEGIN",
    )?;
    for id in 1..PUPILS {
        database.execute_batch(&ANOTHER_PUPIL.replace(":id", &id.to_string()))?;
    }
    Ok(database.execute_batch("COMMIT")?)
}

/// Returns the seconds that it took.
fn run(folder: &Path, arguments: &str, input: &str) -> Outcome<f64> {
    let start = Instant::now();
    let mut command = Command::new(SNOWMAN);
    command
        .args(arguments.split(' '))
        .current_dir(folder)
        .env("SNOWMAN_HOME", folder);
    let mut game = command
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()?;
    game.stdin
        .take()
        .ok_or("no input")?
        .write_all(input.as_bytes())?;
    if !game.wait()?.success() {
        return Err(format!("snowman {arguments} failed").into());
    }
    Ok(start.elapsed().as_secs_f64())
}
