//! The record, resuming, and what happens when files or the disk go wrong.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use serde_json::json;

use crate::support::{Player, copy, finish, start};

#[test]
fn the_record_counts_every_round_but_seeded_unsaved_and_abandoned_ones() {
    let player = Player::with_list("# Birds\nowl");
    player
        .run("--words list", "owl|y|z|owl|y|/giveup|y|owl|y|o")
        .says(&[
            "Streak: 1 win.",
            "Streak: 2 wins.",
            "Your streak was 2 wins.",
        ]);
    player.run("--words list --seed 1", "owl");
    player.run("--words list --no-save", "owl");
    let stats = player.stats();
    let figures = [
        "played",
        "won",
        "current_streak",
        "best_streak",
        "rounds_by_misses",
    ]
    .map(|key| &stats[key]);
    assert_eq!(json!(figures), json!([4, 3, 1, 2, [3, 1]]));
    player.run("stats", "").says(&[
        "Rounds won: 3 (75%)",
        "0 misses: #################### 2",
        "1 miss: ########## 1",
        "Lost: ########## 1",
        "normal: 3 of 4",
        "Birds: 3 of 4",
    ]);
}

#[test]
fn a_round_that_is_not_kept_names_its_word_and_writes_nothing() {
    let player = Player::with_list("owl");
    for flag in ["--no-save", "--seed 1"] {
        player
            .run(&format!("--words list {flag}"), "/quit")
            .says(&["not saved. The word was owl."]);
    }
    assert!(!player.path("home").exists());
}

#[test]
fn no_word_repeats_from_run_to_run() {
    let player = Player::new();
    let size = player
        .run("words --category pizza --difficulty hard", "")
        .out
        .lines()
        .count();
    let deal = |_| {
        player
            .run("--category pizza --difficulty hard", "/giveup")
            .answers()
            .concat()
    };
    for _pass in 0..2 {
        assert_eq!((0..size).map(deal).collect::<HashSet<_>>().len(), size);
    }
}

#[test]
fn a_round_resumes_exactly_even_without_its_list() {
    let player = Player::with_list("# Food\ncrème - Rich");
    let left = player.run("--words list --exact-accents --lives 7", "e|z|/clue|/quit");
    assert!(!left.says(&["snowman resume"]).out.contains("crème"));
    fs::remove_file(player.path("list")).unwrap();
    let kept = fs::read_dir(player.path("home/unfinished"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    assert!(!fs::read_to_string(kept).unwrap().contains("crème"));
    player.run("--no-save", "").says(&["Tried: \n"]);
    player.run("resume", "crème").says(&[
        "Category: Food",
        "Clue: Rich",
        "Word: _ _ _ _ e\nGuesses left: 6\nTried: e z\n",
        "You win",
    ]);
    player.run("resume", "").says(&["no unfinished round"]);
    assert_eq!(
        (&player.stats()["played"], &player.stats()["helped"]),
        (&1.into(), &1.into())
    );
}

#[test]
fn eight_games_at_once_all_count() {
    let player = Player::with_list("owl");
    std::thread::scope(|scope| {
        for game in [(); 8].map(|()| start(player.command("--words list"))) {
            scope.spawn(|| assert_eq!(finish(game, &["owl"; 25].join("|y|")).err, ""));
        }
    });
    assert_eq!(player.stats()["won"], 200);
}

#[test]
fn a_damaged_or_newer_file_is_left_alone_and_the_player_is_told() {
    for (content, told) in [
        ("snowman history 2\nnew things\n", "newer"),
        ("\0\0garbage", "damaged"),
    ] {
        let player = Player::with_list("owl");
        fs::create_dir(player.path("home")).unwrap();
        fs::write(player.path("home/history.tsv"), content).unwrap();
        let run = player.run("--words list", "owl|y|owl");
        assert_eq!(
            (
                run.says(&["2 of 2"]).err.matches(told).count(),
                run.err.lines().count()
            ),
            (1, 1)
        );
        player.run("stats", "").fails(1, told);
        assert_eq!(
            fs::read_to_string(player.path("home/history.tsv")).unwrap(),
            content
        );
    }
}

#[test]
fn a_disk_that_cannot_be_written_gets_one_warning() {
    let player = Player::with_list("owl");
    fs::write(player.path("home"), "a file, where a folder should be").unwrap();
    let run = player.run("--words list", "o|owl|y|o|/quit");
    assert_eq!(
        run.says(&["You win", "not saved. The word was owl."])
            .err
            .lines()
            .count(),
        1
    );
}

#[cfg(unix)]
#[test]
fn so_does_a_full_one() {
    let player = Player::with_list("owl");
    let mut limited = std::process::Command::new("sh");
    limited.args([
        "-c",
        "ulimit -f 0; exec \"$0\" --words list",
        crate::support::SNOWMAN,
    ]);
    limited
        .current_dir(player.path(""))
        .env("SNOWMAN_HOME", "home");
    let run = finish(start(limited), "o|owl|y|owl");
    assert_eq!(run.says(&["2 of 2"]).err.lines().count(), 1);
    player.run("--words list", "owl");
    assert_eq!(player.stats()["won"], 1);
}

/// These files were written by version 1.0.0. Never change them: add a folder for a new format.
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
    assert_eq!(json!(figures), json!([8, 6, 1, 1, 4, 1]));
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
fn files_with_no_round_in_them_are_not_counted_and_are_swept_away() {
    let player = Player::new();
    player.run("", "q");
    for (name, content) in [
        ("1", ""),
        ("2", "snowman ro"),
        ("3", "snowman round 2\nclassic\tnor"),
    ] {
        fs::write(player.path(&format!("home/unfinished/{name}.tsv")), content).unwrap();
    }
    let run = player.run("resume", "");
    assert!(!run.says(&["Tried: q"]).out.contains("more unfinished") && run.err.is_empty());
    assert_eq!(
        fs::read_dir(player.path("home/unfinished"))
            .unwrap()
            .count(),
        1
    );
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_written_is_reported_as_that() {
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    let player = Player::new();
    player.run("", "q");
    let shell = |script: &str| {
        let mut shell = Command::new("sh");
        shell
            .args(["-c", script, crate::support::SNOWMAN])
            .current_dir(player.path(""))
            .env("SNOWMAN_HOME", "home");
        shell
    };
    assert!(
        shell("cp \"$0\" snowman && chmod -R a+rX . && chmod -R a-w home")
            .status()
            .unwrap()
            .success()
    );
    let mut game = shell("./snowman resume");
    if rustix::process::geteuid().is_root() {
        game.uid(65534);
    }
    let run = finish(start(game), "z");
    shell("chmod -R u+w home").status().unwrap();
    assert!(
        run.says(&["Tried: q z"]).err.contains("Permission denied"),
        "{run:?}"
    );
}

/// The round file is in format 2, and the files beside the history are the first of their kinds.
#[test]
fn format_2_opens_whole() {
    let player = Player::with_list("friend\nowl");
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-2"),
        &player.path("home"),
    );
    let menu = player.run("menu", "settings||continue|owl");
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
        .says(&["already played", "Einladung"]);
    let menu = school.run("menu", "your own|week 5|class|every");
    menu.says(&["Week 5: 2 words", "owll", "1 of 2"]);
    assert_eq!(menu.err, "");
}

#[test]
fn an_evil_round_is_resumed_with_the_secret_that_it_last_dodged_to() {
    for _ in 0..5 {
        let player = Player::new();
        let left = player.run("evil --lives 26", "e|a|i|o|u|s|t|/quit");
        let resumed = player.run("resume", "");
        for line in ["Word: ", "Guesses left: "] {
            assert_eq!(
                resumed.after(line).first(),
                Some(left.after(line).last().unwrap())
            );
        }
    }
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
