//! Whole games through pipes, and the lines that scripts rely on.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use crate::support::{Player, finish, start};

#[test]
fn a_whole_game_line_by_line() {
    let run = Player::with_list("# Code\nclosure - Captures its surroundings")
        .run("--words list --no-save", "l|Z|CLOSURE|No");
    let expected = "\
1 word from a plain list, with clues.
Category: Code
The secret has 7 letters (word 1 of 1).
Word: _ _ _ _ _ _ _
Guesses left: 10
Tried: \n\
Your guess (? for help):
Correct! There is one L.
Word: _ l _ _ _ _ _
Guesses left: 10
Tried: l
Your guess (? for help):
Incorrect. There is no Z.
Word: _ l _ _ _ _ _
Guesses left: 9
Tried: l z
Your guess (? for help):
Correct! That is the word.
You win! The word was closure.
Clue: Captures its surroundings
Rounds won: 1 of 1.
That is the end of the list. You missed no words. You know 1 of 1 word.
The snowman says: Did a little robin tell you?
Next is this word again.
Play again? (y, n, or m for the menu):
";
    assert_eq!(
        (run.status, run.out.as_str(), run.err.as_str()),
        (Some(0), expected, "")
    );
}

#[test]
fn the_next_round_starts_clean() {
    let run = Player::with_list("owl").run("--words list --lives 2", "o|x|y|maybe|YES|o|w|l|n");
    run.says(&[
        "\nYou lose. The word was owl.\n",
        "\nPlay again?",
        "\nType y",
        "\nPlay again?",
        "\nWord: _ _ _\nGuesses left: 2\nTried: \n",
        "\nYou win!",
        "Rounds won: 1 of 2.",
    ]);
}

#[test]
fn difficulty_and_lives_set_the_guesses() {
    for (flags, guesses) in [
        ("", "10"),
        ("--difficulty easy", "20"),
        ("--difficulty hard", "6"),
        ("--difficulty easy --lives 3", "3"),
    ] {
        assert_eq!(
            Player::new()
                .run(flags, "")
                .says(&["Category: "])
                .after("Guesses left: "),
            [guesses]
        );
    }
}

#[test]
fn phrases_have_wide_gaps_and_a_screen_reader_hears_blanks() {
    let player = Player::with_list("it's 2 go");
    player
        .run("--words list", "t")
        .says(&["Word: _ t ' _   2   _ _\n"]);
    player
        .run("--words list --screen-reader", "t")
        .says(&["blank, T, apostrophe, blank, next word, 2, next word, 2 blanks."]);
}

#[test]
fn each_refusal_says_what_was_wrong() {
    let run = Player::with_list("closure").run("--words list", "l||7|ab|L|abcdefg|/oops|?");
    run.says(&[
        "Type a letter, then",
        "not a letter",
        "typed 2 letters, but the word has 7",
        "already tried L",
        "does not fit",
        "I do not know",
        "/giveup",
    ]);
    assert_eq!(
        (run.after("Correct").len(), run.after("Incorrect").len()),
        (1, 0)
    );
}

#[test]
fn refusals_change_nothing() {
    let junk = [
        "",
        "  ",
        "42",
        "?",
        "/nope",
        "e",
        "\x1b[2J",
        "\u{202e}",
        "/review",
        "/undo",
        &"x".repeat(40_000),
    ];
    for seed in 0..12 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let guesses = ["e", "z", "a"];
        let with_junk = guesses.map(|guess| {
            format!(
                "{guess}|{}|{}",
                junk.choose(&mut rng).unwrap(),
                junk.choose(&mut rng).unwrap()
            )
        });
        let [clean, messy] = [guesses.join("|"), with_junk.join("|")].map(|input| {
            let run = Player::new().run(&format!("--seed {seed} --category sayings"), &input);
            assert!(!run.out.contains(['\x1b', '\u{202e}']));
            [
                "Word: ",
                "Guesses left: ",
                "Tried: ",
                "Correct",
                "Incorrect",
            ]
            .map(|start| {
                let mut lines = run.after(start);
                lines.dedup();
                lines.join("\n")
            })
        });
        assert_eq!(clean, messy);
    }
}

#[test]
fn a_seed_repeats_a_deal_and_no_word_repeats_within_it() {
    let player = Player::new();
    let size = player.run("words --category pizza", "").out.lines().count();
    let deal = |seed| {
        player.run(
            &format!("--category PIZZA --seed {seed}"),
            &"/giveup|y|".repeat(size),
        )
    };
    assert_eq!(HashSet::<&str>::from_iter(deal(1).answers()).len(), size);
    assert_eq!(deal(1).out, deal(1).out);
    assert_ne!(deal(1).answers(), deal(2).answers());
}

#[test]
fn a_closed_pipe_ends_things_quietly() {
    for arguments in ["", "words", "completions zsh", "man"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let player = Player::new();
        let output = player.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{arguments}"
        );
    }
}

#[test]
fn a_clue_is_free_masked_and_marks_the_round() {
    let player = Player::with_list("owl - An owl hoots");
    player.run("--words list", "/clue|owl").says(&[
        "Clue: An ___ hoots",
        "Guesses left: 10",
        "You win",
        "Clue: An owl hoots",
    ]);
    player
        .run("--words list --difficulty easy", "owl")
        .says(&["Clue: An ___ hoots", "Word: "]);
    assert_eq!(
        (&player.stats()["played"], &player.stats()["helped"]),
        (&2.into(), &1.into())
    );
}

#[test]
fn a_hint_and_a_review_give_their_reasons() {
    let run = Player::with_list("snowflake")
        .run("--words list --lives 20", "/hint|z|q|snowflake|/review|n");
    run.says(&[
        "Try S. It is in the word.",
        "Guesses left: 20",
        "Play again?",
        "\nZ miss ",
        "\nword hit ",
        "The word was snowflake.",
        "best bets",
        "Play again?",
    ]);
}

#[test]
fn other_scripts_play_and_get_hints() {
    Player::with_list("Йогурт")
        .run("--words list", "и|й|/hint")
        .says(&["Incorrect", "Word: Й _ _", "Try О."]);
    let french = Player::with_list("e\u{301}te");
    french.run("--words list", "e").says(&["Word: é _ e"]);
    french
        .run("--words list --exact-accents", "e|É")
        .says(&["Word: _ _ e", "Word: é _ e"]);
}

#[test]
fn practice_deals_each_word_once_and_then_the_missed_ones() {
    let player = Player::with_list("owl\nwren\n42\nhawk");
    let order = player.run("--words list --seed 3", "/giveup|y|/giveup|y|/giveup");
    let [first, second, third] = order.answers()[..] else {
        panic!("{order:?}")
    };
    let run = player.run(
        "--words list --seed 3 --difficulty hard",
        &format!("{first}|y|/giveup|y|{third}|y|{second}|y|/quit"),
    );
    let missed = format!("end of the list. You missed 1 word: {second}.");
    run.says(&[
        "word 1 of 3",
        "word 2 of 3",
        "word 3 of 3",
        &missed,
        "Next is the word you missed",
        "word 1 of 1",
        "You win",
        "missed no words",
        "word 1 of 3",
    ]);
    assert!(run.err.contains("line 3"));
    player
        .run("--words list --seed 3", "/giveup|n")
        .says(&[&format!("Practice is over. You missed 1 word: {first}.")]);
}

#[test]
fn bytes_that_are_not_text_are_refused_like_any_other_slip() {
    let player = Player::with_list("owl");
    let mut game = start(player.command("--words list"));
    std::io::Write::write_all(game.stdin.as_mut().unwrap(), b"\xff\xfe\r\n").unwrap();
    finish(game, "owl\r").says(&["not a letter", "You win"]);
}

#[test]
fn a_surrender_is_not_praised_and_a_foreign_list_is_reviewed_by_its_own_words() {
    let run = Player::with_list("кот").run("--words list", "к|о|/giveup|/review");
    run.says(&["\nК hit ", "100%", "The word was кот. You gave up"]);
}

#[test]
fn a_starter_word_has_its_picture_only_where_that_can_be_seen() {
    let player = Player::new();
    let has_pictures = |flags: &str, locale| {
        let mut command = player.command(&format!(
            "--difficulty starter --category animals --seed 1 {flags}"
        ));
        command.env("LC_ALL", locale);
        !finish(start(command), &"/giveup|y|".repeat(8))
            .says(&["Clue: ", "20"])
            .out
            .is_ascii()
    };
    assert!(
        has_pictures("", "C.UTF-8")
            && !has_pictures("", "C")
            && !has_pictures("--screen-reader", "C.UTF-8")
    );
}

/// This is the deal of version 1.0.0, and every release must repeat it.
#[test]
fn a_seed_deals_a_list_as_it_always_has() {
    let player = Player::with_list("owl\nwren\nhawk\nkite\ncrow");
    player.run("--words list", "/giveup");
    let run = player.run("--words list --seed 7", &"/giveup|y|".repeat(10));
    assert_eq!(
        run.answers().join(" "),
        "owl wren crow kite hawk wren kite crow hawk owl"
    );
}
