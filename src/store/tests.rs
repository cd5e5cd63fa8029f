use std::fs;

use chrono::NaiveDate;
use rand::RngExt;

use super::record::{Record, Streak};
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
    Store::new(Some(folder.path().into()), Access::ReadAndWrite)
}

#[test]
fn streaks_are_worked_out_from_the_rounds() {
    let rounds = [true, true, true, false, true].map(|won| finished("classic", won));
    let record = Record::of(&rounds, day(1));
    assert_eq!(
        (record.streak, record.by_misses),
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
    rounds.push(finished("past-daily 2026-03-04", true));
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
fn a_history_cut_at_any_byte_loses_one_round_at_most_and_takes_more() {
    let folder = tempfile::tempdir().unwrap();
    let (path, round) = (folder.path().join("history.tsv"), after("café", &["cafe"]));
    store(&folder).add_to_history(&round, day(1));
    store(&folder).add_to_history(&round, day(2));
    let whole = fs::read(&path).unwrap();
    for cut in 0..whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        store(&folder).add_to_history(&round, day(3));
        let mut later = store(&folder);
        let intact = whole[..=cut]
            .iter()
            .filter(|&&byte| byte == b'\n')
            .count()
            .saturating_sub(1);
        assert_eq!(later.finished().len(), intact + 1, "cut at {cut}");
        assert!(
            later.new_warnings().is_empty() && fs::read(&path).unwrap().starts_with(&whole[..cut])
        );
    }
}

#[test]
fn a_kept_round_cut_at_any_byte_resumes_from_an_earlier_move() {
    let folder = tempfile::tempdir().unwrap();
    let stages = [
        after("owl", &[]),
        after("owl", &["o"]),
        after("owl", &["o", "oak"]),
    ];
    let mut playing = store(&folder);
    assert!(stages.iter().all(|round| playing.save_round(round)));
    assert_eq!(
        store(&folder).take_unfinished(),
        None,
        "it is still being played"
    );
    drop(playing);
    let path = fs::read_dir(folder.path().join("unfinished"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let whole = fs::read(&path).unwrap();
    for cut in 0..whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        let intact = whole[..=cut].iter().filter(|&&byte| byte == b'\n').count();
        assert_eq!(
            store(&folder).take_unfinished().as_ref(),
            stages.get(intact.wrapping_sub(2)),
            "cut at {cut}"
        );
    }
}

#[test]
fn only_rounds_without_a_move_are_ever_forgotten() {
    let folder = tempfile::tempdir().unwrap();
    let unfinished = folder.path().join("unfinished");
    fs::create_dir(&unfinished).unwrap();
    fs::write(unfinished.join("0.tsv"), "snowman round 4\n").unwrap();
    for number in 0..60 {
        let mut store = store(&folder);
        store.set_aside(&after("owl", &["o"][..number % 2]));
    }
    assert!(unfinished.join("0.tsv").exists());
    assert_eq!(fs::read_dir(unfinished).unwrap().count(), 31);
}

#[test]
fn any_round_comes_back_exactly() {
    for seed in 0..500 {
        let mut rng = rng(seed);
        let Ok(entry) = Entry::new(&awkward_text(&mut rng), "", "") else {
            continue;
        };
        let mut round = round_with(
            &entry.text,
            4,
            [Accents::Folded, Accents::Exact][seed as usize % 2],
        );
        type_in(&mut round, "/hint").unwrap();
        for _ in 0..20 {
            if round.outcome().is_some() {
                break;
            }
            assert_eq!(
                SavedRound::parse(&saved(round.clone()).line_from(&saved(round.clone()).head())),
                Some(saved(round.clone()))
            );
            (0..10).find(|_| type_in(&mut round, &awkward_text(&mut rng)).is_ok());
        }
        let finished = Finished::of(&saved(round), day(9));
        assert_eq!(Finished::parse(&finished.line()), Some(finished));
    }
}

#[test]
fn no_bytes_in_a_stored_file_cause_a_panic_or_are_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (round, won) = (after("owl", &["o", "z"]), after("owl", &["owl"]));
    store(&folder).add_to_history(&won, day(1));
    store(&folder).save_round(&round);
    let kept = fs::read_dir(folder.path().join("unfinished"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let paths = [
        folder.path().join("history.tsv"),
        folder.path().join("dealt.txt"),
        kept,
    ];
    let originals = paths.each_ref().map(|path| fs::read(path).unwrap());
    for seed in 0..400 {
        let mut rng = rng(seed);
        let mut damaged = originals.clone();
        for (path, bytes) in paths.iter().zip(&mut damaged) {
            for _ in 0..rng.random_range(1..=1 + seed % 4 * 10) {
                let place = rng.random_range(0..bytes.len());
                bytes[place] = rng.random();
            }
            fs::write(path, bytes).unwrap();
        }
        let mut store = store(&folder);
        store.dealt();
        let resumed = store
            .take_unfinished()
            .unwrap_or_else(|| round.clone())
            .round;
        assert!(
            !format!("{}{}", resumed.entry().text, resumed.entry().clue).contains(char::is_control)
        );
        store.add_to_history(&won, day(2));
        // Read afresh: the new round is there, unless the file was past using and was left alone.
        match self::store(&folder).read_history() {
            Some(rounds) => assert_eq!(
                rounds.last().map(|round| round.day),
                Some(day(2)),
                "seed {seed}"
            ),
            None => assert!(
                fs::read(&paths[0]).unwrap() == damaged[0]
                    && !damaged[0].starts_with(b"snowman history 1\n")
            ),
        }
        for (path, bytes) in paths.iter().zip(&damaged).take(2) {
            assert!(fs::read(path).unwrap().starts_with(bytes));
        }
    }
}

#[test]
fn a_mode_is_written_as_it_was_read() {
    for field in [
        "classic",
        "list",
        "daily 2026-03-04",
        "past-daily 2026-03-04",
        "friend 3 1 0",
        "from a later release",
    ] {
        assert_eq!(SavedMode::parse(field).to_string(), field);
    }
}

/// Lays out the files as a kill would leave them after each byte of each write.
#[test]
fn a_round_counts_once_whatever_the_moment_of_the_kill() {
    let folder = tempfile::tempdir().unwrap();
    let [history, spelling] = ["history.tsv", "spelling.tsv"].map(|name| folder.path().join(name));
    let won = after("owl", &["owk", "owl"]);
    // An earlier round that is just like it must not be taken for it.
    store(&folder).add_to_history(&won, day(1));
    let mut playing = store(&folder);
    playing.save_round(&after("owl", &["owk"]));
    let round = fs::read_dir(folder.path().join("unfinished"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    let witness = folder.path().join("witness");
    fs::hard_link(&round, &witness).unwrap();
    let read =
        || [&witness, &history, &spelling].map(|path| fs::metadata(path).unwrap().len() as usize);
    let before = read();
    playing.add_to_history(&won, day(1));
    let whole = [&witness, &history, &spelling].map(|path| fs::read(path).unwrap());
    fs::remove_file(witness).unwrap();
    let mut sizes = before;
    for writing in 0..3 {
        for size in before[writing]..=whole[writing].len() {
            sizes[writing] = size;
            for (place, path) in [&round, &history, &spelling].into_iter().enumerate() {
                fs::write(path, &whole[place][..sizes[place]]).unwrap();
            }
            let mut later = store(&folder);
            if later.take_unfinished().is_some() {
                later.add_to_history(&won, day(1));
            }
            let rounds = later.finished().len();
            let spelled = fs::read_to_string(&spelling)
                .unwrap()
                .matches("owk\t.")
                .count();
            assert_eq!(
                (rounds, spelled, round.exists()),
                (2, 2, false),
                "{sizes:?}"
            );
        }
    }
}
