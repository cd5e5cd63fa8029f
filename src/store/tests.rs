use std::fs;

use chrono::NaiveDate;
use rand::RngExt;

use super::history::Streak;
use super::record::Record;
use super::{Access, Finished, SavedMode, SavedRound, Store};
use crate::rules::tests::{self as rules, awkward_text, rng, round_with, type_in};
use crate::rules::{Accents, Entry, Round};

fn day(number: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, number).unwrap()
}

fn saved(round: Round) -> SavedRound {
    SavedRound::new(round, SavedMode::Classic)
}

fn after(secret: &str, lines: &[&str]) -> SavedRound {
    saved(rules::after(secret, lines))
}

fn finished(mode: &str, won: bool) -> Finished {
    Finished {
        won,
        mode: SavedMode::parse(mode),
        ..Finished::of(&after("owl", &["z", "owl"]), day(1))
    }
}

fn store(folder: &tempfile::TempDir) -> Store {
    Store::open(
        &crate::tests::environment_in(folder.path()),
        Access::ReadAndWrite,
    )
}

#[test]
fn streaks_are_worked_out_from_the_rounds() {
    let rounds = [true, true, true, false, true].map(|won| finished("classic", won));
    let record = Record::of(&rounds, day(1));
    assert_eq!(
        (
            record.streak,
            record.by_misses.iter().map(|tally| tally.played).collect()
        ),
        (
            Streak {
                current: 1,
                best: 3
            },
            vec![0, 5]
        )
    );
}

#[test]
fn the_daily_streak_lasts_until_a_day_is_lost_or_missed() {
    let mut rounds = [1, 2, 3, 5, 6]
        .map(|number| finished(&format!("daily {}", day(number)), true))
        .to_vec();
    rounds.push(finished("past-daily 2026-03-04 de", true));
    let current = |rounds: &[Finished], today| Record::of(rounds, day(today)).daily_streak.current;
    assert_eq!([6, 7, 8].map(|today| current(&rounds, today)), [2, 2, 0]);
    rounds.push(finished("daily 2026-03-30", true));
    assert_eq!([6, 7, 8].map(|today| current(&rounds, today)), [2, 2, 0]);
    rounds.push(finished("daily 2026-03-07", false));
    assert_eq!(
        Record::of(&rounds, day(7)).daily_streak,
        Streak {
            current: 0,
            best: 3
        }
    );
}

#[test]
fn a_mode_is_written_as_it_was_read() {
    for field in [
        "classic",
        "list",
        "daily 2026-03-04 en",
        "past-daily 2026-03-04 de",
        "friend 3 1 0",
    ] {
        assert_eq!(SavedMode::parse(field).to_string(), field);
    }
}

#[test]
fn a_round_is_played_in_one_terminal_at_a_time_and_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let (mut playing, mut other) = (store(&folder), store(&folder));
    let mut kept = after("owl", &["o"]);
    playing.save_round(&kept).unwrap();
    assert_eq!(other.take_unfinished(|_| true), None);
    drop(playing);
    assert_eq!(other.take_unfinished(|_| true).as_ref(), Some(&kept));
    type_in(&mut kept.round, "owl").unwrap();
    for today in [1, 2] {
        other.finish_round(&kept, day(today)).unwrap();
    }
    assert_eq!(other.finished(), [Finished::of(&kept, day(1))]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn only_rounds_without_a_move_are_ever_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(&folder);
    for number in 0..20 {
        store
            .set_aside(&after("owl", &["o"][..number % 2]))
            .unwrap();
    }
    assert_eq!(store.waiting_rounds().len(), 10);
}

#[test]
fn any_round_comes_back_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = store(&folder);
    for seed in 0..100 {
        let mut rng = rng(seed);
        let Ok(entry) = Entry::new(&awkward_text(&mut rng), "", "") else {
            continue;
        };
        let accents = [Accents::Folded, Accents::Exact][seed as usize % 2];
        let mut kept = saved(round_with(&entry.text, 4, accents));
        type_in(&mut kept.round, "/hint").unwrap();
        for _ in 0..rng.random_range(0..30) {
            type_in(&mut kept.round, &awkward_text(&mut rng)).ok();
        }
        store.set_aside(&kept).unwrap();
        assert_eq!(store.take_unfinished(|_| true).as_ref(), Some(&kept));
        store.finish_round(&kept, day(9)).unwrap();
        assert_eq!(store.finished().pop(), Some(Finished::of(&kept, day(9))));
    }
}

#[test]
fn no_bytes_in_the_database_cause_a_panic_and_a_damaged_one_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let (path, won) = (folder.path().join("snowman.db"), || after("owl", &["owl"]));
    store(&folder).finish_round(&won(), day(1)).unwrap();
    store(&folder)
        .save_round(&after("owl", &["o", "z"]))
        .unwrap();
    let (original, mut refused) = (fs::read(&path).unwrap(), 0);
    let written: Vec<usize> = (0..original.len())
        .filter(|&place| original[place] != 0)
        .collect();
    for seed in 0..150 {
        let (mut rng, mut damaged) = (rng(seed), original.clone());
        for _ in 0..=seed % 4 * 10 {
            damaged[written[rng.random_range(0..written.len())]] = rng.random();
        }
        fs::write(&path, &damaged).unwrap();
        let mut store = store(&folder);
        for saved in store.waiting_rounds() {
            assert!(!saved.round.entry().text.contains(char::is_control));
        }
        if store.finish_round(&won(), day(2)).is_err() {
            refused += 1;
            assert!(
                fs::read(&path).unwrap() == damaged && !store.new_warnings().is_empty(),
                "seed {seed}"
            );
        }
    }
    assert!(refused > 10);
}

#[test]
fn a_mistake_in_our_own_sql_is_not_called_damage() {
    for mistake in ["SELEC 1", "SELECT no_such_column FROM round", "SELECT ?"] {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store(&folder);
        store.save_round(&after("owl", &["o"])).unwrap();
        store.read(|db| db.query_row(mistake, [], |_| Ok(())));
        let warnings = store.new_warnings().concat();
        assert!(
            warnings.contains("Snowman made a mistake") && !warnings.contains("damaged"),
            "{warnings}"
        );
        store.save_round(&after("wren", &["w"])).unwrap();
    }
}

/// Every table with its columns, and every index with its definition.
fn shape_of(folder: &tempfile::TempDir) -> Vec<String> {
    let query = "SELECT tables.name || ' ' || columns.name || ' ' || columns.type || ' ' || columns.cid
                     || ' ' || columns.\"notnull\" || ' ' || columns.pk || ' ' || quote(columns.dflt_value)
                 FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                 UNION SELECT sql FROM sqlite_schema WHERE type = 'index' AND sql IS NOT NULL";
    store(folder).read(|db| super::connection::rows(db, query, [], |row| row.get(0)))
}

#[test]
fn a_migrated_database_has_the_shape_of_a_new_one() {
    for version in ["database-1", "database-2"] {
        let [new, old] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        store(&new).set_pin("1234").unwrap();
        let released = crate::tests::fixture(version).join("snowman.db");
        fs::copy(released, old.path().join("snowman.db")).unwrap();
        assert!(shape_of(&new).len() > 70);
        assert_eq!(shape_of(&old), shape_of(&new));
    }
}
