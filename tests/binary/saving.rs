//! The record, resuming, and what happens when files or the disk go wrong.

use std::collections::HashSet;
use std::fs;

use serde_json::json;

#[cfg(unix)]
use crate::support::typed;
use crate::support::{Player, finish, start};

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
        let run = player.run("--category pizza --difficulty hard", "/giveup");
        assert_eq!(run.says(&["You lose"]).err, "");
        run.answers().concat()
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
    type Harm = fn(&mut Vec<u8>);
    let harms: [(Harm, &str); 4] = [
        (|file| file[63] = 4, "newer"),
        (|file| *file = b"\0\0garbage".to_vec(), "damaged"),
        (|file| file.truncate(file.len() / 2), "damaged"),
        (|file| file[8192..].fill(0), "damaged"),
    ];
    for (harm, told) in harms {
        let player = Player::with_list("owl");
        player.run("--words list", "owl");
        let path = player.path("home/snowman.db");
        let mut content = fs::read(&path).unwrap();
        harm(&mut content);
        fs::write(&path, &content).unwrap();
        let run = player.run("--words list", "owl|y|owl");
        assert_eq!(
            (
                run.says(&["2 of 2"]).err.matches(told).count(),
                run.err.lines().count()
            ),
            (1, 1)
        );
        player.run("stats", "").fails(1, told);
        assert!(fs::read(path).unwrap() == content);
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
fn so_does_a_full_one_and_nothing_is_said_to_be_saved() {
    let player = Player::with_list("owl");
    let on_a_full_disk = |arguments: &str, input: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args([
            "-c",
            &format!("ulimit -f 0; exec \"$0\" {arguments}"),
            crate::support::SNOWMAN,
        ]);
        shell
            .current_dir(player.path(""))
            .env("SNOWMAN_HOME", "home");
        let run = finish(start(shell), input);
        assert_eq!(run.err.lines().count(), 1, "{run:?}");
        run
    };
    // Before there is a database, and after.
    for won in 1..=2 {
        on_a_full_disk("--words list", "o|owl|y|owl").says(&["2 of 2"]);
        let class = on_a_full_disk(
            "menu",
            &typed(&["Settings", "Player", "Add a class", "Ada", ""]),
        );
        assert!(!class.says(&["not saved"]).out.contains("Added"));
        on_a_full_disk(
            "menu",
            &typed(&["Your own words", "Type them in", "Week", "wren", ""]),
        )
        .says(&["The words were: wren"]);
        on_a_full_disk("test list", "owl").says(&["1 of 1", "not saved"]);
        player.run("--words list", "owl");
        assert_eq!(player.stats()["won"], won);
    }
}

#[cfg(unix)]
#[test]
fn a_folder_that_cannot_be_written_is_still_read_even_an_old_one() {
    use std::os::unix::process::CommandExt;
    use std::process::Command;
    let (new, old) = (Player::new(), Player::with_fixture("format-1"));
    new.run("", "q");
    for player in [new, old] {
        let shell = |script: &str| {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", script, crate::support::SNOWMAN])
                .current_dir(player.path(""))
                .env("SNOWMAN_HOME", "home");
            shell
        };
        let locking = "cp \"$0\" snowman && chmod -R a+rX . && chmod -R a-w home";
        assert!(shell(locking).status().unwrap().success());
        let mut game = shell("./snowman resume");
        if rustix::process::geteuid().is_root() {
            game.uid(65534);
        }
        let run = finish(start(game), "x");
        shell("chmod -R u+w home").status().unwrap();
        assert_ne!(run.says(&[" x\nYour guess"]).after("Tried: ")[0], "");
        assert!(
            run.err.contains("Cannot save") && run.err.lines().count() == 1,
            "{run:?}"
        );
    }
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
fn a_round_counts_once_whatever_the_moment_of_the_kill() {
    use std::io::{Read, Write};
    let (player, mut announced) = (Player::with_list("owl"), 0);
    for kills in 1..=25 {
        let mut game = start(player.command("--words list"));
        game.stdin
            .as_mut()
            .unwrap()
            .write_all("owl\ny\n".repeat(50).as_bytes())
            .unwrap();
        std::thread::sleep(std::time::Duration::from_millis(kills * 3));
        game.kill().unwrap();
        let mut out = String::new();
        game.stdout
            .take()
            .unwrap()
            .read_to_string(&mut out)
            .unwrap();
        game.wait().unwrap();
        // A win is on the disk before it is announced, so the last may be saved and unannounced.
        announced += out.matches("You win").count() as u64;
        let won = player.stats()["won"].as_u64().unwrap();
        assert!(
            won == announced || won == announced + 1,
            "{won} of {announced}"
        );
        announced = won;
    }
}

#[test]
fn the_commands_that_only_print_create_nothing() {
    let player = Player::with_list("owl");
    for arguments in [
        "stats",
        "progress list --player Ada",
        "class list",
        "rate list",
        "test list --no-save",
    ] {
        player.run(arguments, "").says(&[]);
    }
    assert!(!player.path("home").exists());
}
