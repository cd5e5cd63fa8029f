//! The folders in tests/fixtures were written by released versions. Never change them: add a folder
//! for a new format.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::support::{Player, copy, finish, start, typed};

#[test]
fn format_1_opens_whole() {
    let player = Player::with_list("owl\nwren\nhawk");
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1"),
        &player.path("home"),
    );
    let stats = player.stats();
    let figures = [
        "played",
        "won",
        "helped",
        "current_streak",
        "best_streak",
        "best_daily_streak",
    ]
    .map(|key| &stats[key]);
    // Its last loss was to the evil snowman, and so ends no streak.
    assert_eq!(json!(figures), json!([8, 6, 1, 5, 5, 1]));
    assert_eq!(
        stats["by_category"]["Birds"],
        json!({"played": 2, "won": 2})
    );
    let runs = [
        (
            "daily --date 2000-01-02",
            "/giveup",
            "Guesses left: 9\nTried: q\n",
        ),
        (
            "resume",
            "crème brûlée",
            "Clue: Crack it\nWord: _ _ _ _ e   _ _ _ _ é e\nGuesses left: 5\n",
        ),
        ("daily --date 2000-01-01", "", "saved, 1/10 misses -+"),
        (
            "progress list",
            "",
            "owl\tlearning\t1\t\nwren\tknown\t1\t\nhawk\tnew\t0\t\n",
        ),
        ("--words list", "/giveup|y|/giveup", "The word was hawk."),
    ];
    for (arguments, input, expected) in runs {
        assert!(
            !player
                .run(arguments, input)
                .says(&[expected])
                .err
                .contains("home")
        );
    }
}

/// The round file is in format 2, and the files beside the history are the first of their kinds.
#[test]
fn format_2_opens_whole() {
    let player = Player::with_list("friend\nowl");
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-2"),
        &player.path("home"),
    );
    let menu = player.menu(&["Settings", "Back", "Continue", "owl"]);
    menu.says(&[
        "Hello, Zoë!",
        "Continue: Week 4, word 2 of 2",
        "Category: Space",
        "Difficulty: hard",
        "Picture: gallows",
        "has gone",
        "Clue: Hoots",
        "Word: o _ _",
        "You win",
    ]);
    let progress = player.run("progress list --player zoë", "");
    assert_eq!(
        (progress.out.as_str(), menu.err.as_str()),
        ("friend\tlearning\t1\tfrend\nowl\tlearning\t1\towll\n", "")
    );
}

/// The round file is in format 3 and the players in format 2. The tests and the library are new.
#[test]
fn format_3_opens_whole() {
    let school = Player::with_fixture("format-3");
    school.run("resume --player omra", "/giveup").says(&[
        "Player: Omar",
        "Guesses left: 8",
        "Tried: n ñ",
        "pupitre",
    ]);
    school
        .run("daily --bank de --date 2000-01-01 --player omar", "")
        .says(&["Einladung", "already played"]);
    let menu = school.menu(&[
        "Your own words",
        "Week 5",
        "Class report",
        "Every pupil and word",
    ]);
    menu.says(&["Week 5: 2 words", "owll", "1 of 2"]);
    assert_eq!(menu.err, "");
}

#[test]
fn a_kept_guess_that_would_now_be_refused_still_counts() {
    let player = Player::new();
    fs::create_dir_all(player.path("home/unfinished")).unwrap();
    let round = "snowman round 1\nlist\tnormal\t10\tfolded\td3JlbgkJ\thelp\tж\t.\n";
    fs::write(player.path("home/unfinished/1.tsv"), round).unwrap();
    player
        .run("resume", "")
        .says(&["Guesses left: 8\nTried: help ж\n"]);
}

#[test]
fn an_old_round_is_replayed_under_todays_rules() {
    let school = Player::with_fixture("players-1");
    school
        .run("resume --player Ada", "")
        .says(&["Word: ё _ и _\nGuesses left: 10\nTried: е и"]);
    school
        .run("resume --player Bo", "")
        .says(&["Word: _ œ _ _\nGuesses left: 10\nTried: e"]);
}

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let mut files = BTreeMap::new();
    for path in fs::read_dir(folder)
        .unwrap()
        .map(|item| item.unwrap().path())
    {
        if path.is_dir() {
            files.extend(files_in(&path));
        } else {
            files.insert(path.clone(), fs::read(path).unwrap());
        }
    }
    files
}

#[test]
fn the_old_files_stay_as_they_were_and_a_report_adds_nothing() {
    for fixture in [
        "format-1",
        "format-2",
        "format-3",
        "players-1",
        "three-weeks",
    ] {
        let school = Player::with_fixture(fixture);
        let (before, record) = (files_in(&school.path("home")), school.stats());
        assert!(files_in(&school.path("home")) == before);
        assert_eq!(school.run("menu", "").err, "");
        let mut after = files_in(&school.path("home"));
        assert!(
            after
                .remove(&school.path("home").join("snowman.db"))
                .is_some()
        );
        assert!(after == before && school.stats() == record);
    }
}

fn scores_of(list: &str) -> String {
    typed(&["Your own words", list, "Class report", "Scores"])
}
const WEEK_1_SCORES: [&str; 5] = [
    "Ada    4 of 4",
    "Bo     2 of 4 then 4",
    "Cy     2 of 4 done",
    "Omar   3 of 4",
    "Zoë    not taken",
];

#[test]
fn a_classs_three_weeks_become_sittings_of_their_lists() {
    let school = Player::with_fixture("three-weeks");
    let menu = school.run("menu", &scores_of("Week 1"));
    menu.says(&["1. Week 3", "2. Week 2", "3. Week 1", "4. Open a file"])
        .says(&WEEK_1_SCORES);
    assert!(!menu.out.contains("Gus"));
    school.run("menu", &scores_of("Week 2")).says(&[
        "Week 2: 4 words",
        "Ada    2 of 3",
        "Omar   1 of 3     not taken",
        "Zoë    not taken  4 of 4",
    ]);
    let week_3 = school.run("menu", &scores_of("Week 3"));
    week_3.says(&[
        "Week 3: 3 words",
        "2 of 5 pupils took",
        "Ada    2 of 3",
        "Bo     2 of 3",
        "Cy     not taken",
    ]);
    school
        .run("menu --player Gus", &scores_of("Week 1"))
        .says(&["Gus    4 of 4"]);
    school
        .run("stats --player Zoe", "")
        .says(&["Player: Zoë", "Rounds played: 3"]);
    school.run("resume --player Cy", "/giveup").says(&[
        "word 1 of 3",
        "Tried: z",
        "Next is word 2 of 3",
    ]);
}

#[test]
fn answers_that_fit_no_list_still_count_in_progress() {
    let school = Player::with_fixture("three-weeks");
    fs::write(school.path("list"), "yacht\nbelieve").unwrap();
    assert_eq!(
        school.run("progress list --player Ada", "").out,
        "yacht\tlearning\t0\tyot\nbelieve\tlearning\t0\tbelive,beleeve\n"
    );
}

#[test]
fn corrections_wait_for_a_file_that_was_missing() {
    let school = Player::with_fixture("three-weeks");
    let (path, away) = (school.path("home/Week 3.txt"), school.path("away"));
    fs::rename(&path, &away).unwrap();
    assert!(!school.menu(&["Your own words"]).out.contains("Week 3."));
    fs::rename(away, path).unwrap();
    school
        .menu(&["Your own words", "Week 3"])
        .says(&["Week 3: 3 words"]);
}

#[test]
fn the_deck_goes_on_from_where_it_was() {
    let school = Player::with_fixture("three-weeks");
    let hard = "--category pizza --difficulty hard";
    let left = school.run(&format!("words {hard}"), "").out.lines().count() - 3;
    let run = school.run(&format!("{hard} --player Zoë"), &"/giveup|y|".repeat(left));
    assert!(
        run.answers()
            .iter()
            .all(|word| !["chicken", "basil", "feta"].contains(word))
    );
    assert_eq!(run.answers().len(), left);
}

#[test]
fn the_upgrade_survives_a_kill_and_games_that_start_at_once() {
    for wait in 0..12 {
        let school = Player::with_fixture("three-weeks");
        let mut killed = start(school.command("menu"));
        std::thread::sleep(std::time::Duration::from_millis(wait * 5));
        killed.kill().unwrap();
        killed.wait().unwrap();
        for game in [(); 3].map(|()| start(school.command("menu"))) {
            assert_eq!(
                finish(game, &scores_of("Week 1")).says(&WEEK_1_SCORES).err,
                ""
            );
        }
        school
            .run("stats --player Bo", "")
            .says(&["Rounds played: 4"]);
    }
}

#[test]
fn a_round_that_was_being_counted_counts_once_and_a_damaged_line_is_named() {
    let line = "2026-12-25\tlist\tnormal\t10\t\towl\t+\talone\twon";
    let encoded = data_encoding::BASE64.encode(line.as_bytes());
    for written in [0, 9, line.len()] {
        let player = Player::new();
        fs::create_dir_all(player.path("home/unfinished")).unwrap();
        let before = format!("snowman history 1\njunk\n{line}\n");
        fs::write(
            player.path("home/history.tsv"),
            format!("{before}{}", &line[..written]),
        )
        .unwrap();
        let round = format!(
            "snowman round 3\ncounting\t{encoded}\t{}\t\t0\t.\n",
            before.len()
        );
        fs::write(player.path("home/unfinished/1.tsv"), round).unwrap();
        assert!(
            player
                .run("stats", "")
                .says(&["Rounds played: 2"])
                .err
                .starts_with("Line 2 of")
        );
    }
}

#[test]
fn a_word_that_has_left_its_bank_stays_found() {
    let player = Player::with_fixture("database-2");
    let found = || player.stats()["found"].as_u64().unwrap();
    let before = found();
    let database = rusqlite::Connection::open(player.path("home/snowman.db")).unwrap();
    let replace = "UPDATE round SET word = 'Warmduscher', category = 'Wortschätze', bank = 'de' WHERE word = 'slope'";
    assert_eq!(database.execute(replace, []), Ok(1));
    assert_eq!(found(), before);
}
