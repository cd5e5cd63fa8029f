//! The subcommands that print, and wrong calls.

use crate::support::Player;

#[test]
fn categories_count_the_entries_that_words_lists() {
    let player = Player::new();
    let (categories, words) = (player.run("categories", ""), player.run("words", ""));
    categories.says(&["Animals\t", "Pizza toppings\t"]);
    for (name, count) in categories
        .out
        .lines()
        .map(|line| line.split_once('\t').unwrap())
    {
        let entries = words
            .out
            .lines()
            .filter(|line| line.split('\t').nth(1) == Some(name));
        assert_eq!(entries.count().to_string(), count);
    }
}

#[test]
fn a_category_is_found_by_any_unambiguous_part() {
    let player = Player::new();
    for (part, name) in [
        ("pizza", "Pizza toppings"),
        ("sport", "Sports"),
        ("SEA-life", "Sea life"),
        ("gramm", "Programming"),
        ("Colours", "Colors"),
        ("maths", "Math"),
    ] {
        assert_eq!(
            player
                .run(&format!("--category {part}"), "")
                .after("Category: "),
            [name]
        );
    }
    player.run("--category xyz", "").fails(2, "Pizza toppings");
    player
        .run("--category spo --category sp", "")
        .fails(2, "Space, Sports");
}

#[test]
fn words_lists_a_file_with_its_remarks_apart() {
    let player =
        Player::with_list("Topic,Word,Hint\nBirds,owl,Hoots\nBirds,nightingale,Sings\nFish,cod,\n");
    let run = player.run("words list", "");
    assert_eq!(
        run.out,
        "owl\tBirds\tHoots\nnightingale\tBirds\tSings\ncod\tFish\t\n"
    );
    assert_eq!(
        run.err,
        "3 words from column Word, clues from Hint, categories from Topic.\n"
    );
    assert_eq!(
        player
            .run("words list --category bird --difficulty hard", "")
            .out,
        "owl\tBirds\tHoots\n"
    );
    player
        .run("words list --column topic", "")
        .says(&["Birds\t", "Fish\t"]);
}

#[test]
fn a_file_that_cannot_be_used_gets_one_line_and_status_1() {
    let player = Player::with_list("\n");
    let endless = cfg!(unix).then_some(("/dev/zero", "64 MiB"));
    for (file, cause) in [
        ("absent", "no such file"),
        ("list", "empty"),
        (".", "folder"),
    ]
    .into_iter()
    .chain(endless)
    {
        for command in ["--words", "words", "rate"] {
            let run = player.run(&format!("{command} {file}"), "");
            assert_eq!(run.fails(1, cause).fails(1, file).err.lines().count(), 1);
        }
    }
}

#[test]
fn a_wrong_call_gets_status_2() {
    for (arguments, cause) in [
        ("--lives 0", "1..=99"),
        ("--difficulty \x1b[2Jmad", "easy, normal, hard"),
        (
            "--difficulty starter --category programming",
            "too few starter words",
        ),
        ("--column 2", "--words"),
        ("--category pizza daily", "does not take"),
        ("friend secret", "unexpected argument"),
        ("daily --date 2026-02-30", "real date"),
        ("daily --date 9999-01-01", "future"),
    ] {
        assert!(
            !Player::new()
                .run(arguments, "")
                .fails(2, cause)
                .err
                .contains('\x1b')
        );
    }
}

#[test]
fn flags_work_before_a_subcommand_too() {
    Player::new()
        .run("--lives 4 evil", "")
        .says(&["Guesses left: 4"]);
    let player = Player::with_list("dog,Hund\ncat,Katze");
    for command in ["words", "progress"] {
        player
            .run(&format!("--column 2 {command} list"), "")
            .says(&["Hund\t"]);
    }
    player
        .run("--column 2 words", "")
        .fails(2, "snowman words FILE");
}

#[test]
fn rate_plays_every_entry_in_order() {
    let player = Player::with_list("hat\nbat\ncat\nкот\n");
    let run = player.run("rate list --dictionary list --lives 2", "");
    assert_eq!(
        run.out,
        "hat\twon\t0\tath\nbat\tlost\t2\tathc\ncat\twon\t1\tathc\nкот\twon\t0\tотк\n"
    );
    assert!(
        run.err
            .ends_with("Won 3 of 4 words (75.00%) with --lives 2, and 0.75 misses a word.\n")
    );
}

#[test]
fn help_fits_a_screen_and_names_every_command_that_the_manual_does() {
    let player = Player::new();
    let help = player.run("--help", "");
    assert!(help.out.lines().count() <= 24 && help.out.lines().all(|line| line.len() <= 80));
    let manual = player.run("man", "");
    let commands = manual.after("snowman\\-");
    assert!(commands.len() >= 13);
    let rows = ["Play: ", "Show: ", "More: "].map(|start| help.after(start)[0]);
    let named: Vec<&str> = rows.iter().flat_map(|row| row.split([',', ' '])).collect();
    for command in commands {
        assert!(
            named.contains(&command.trim_end_matches("(1)")),
            "{command}"
        );
    }
    player.run("test --help", "").says(&["--ask"]);
}

#[test]
fn version_credits_and_completions() {
    let player = Player::new();
    player
        .run("--version", "")
        .says(&["snowman ", env!("CARGO_PKG_VERSION")]);
    player
        .run("credits", "")
        .says(&["MIT License", "model-written", "Kevin Atkinson"]);
    player
        .run("completions bash", "")
        .says(&["--exact-accents", "--date"]);
}
