//! A round as a six-year-old, a classroom and a listener meet it.

use crate::support::Player;
use crate::support::pty::Tty;
use rand::prelude::*;

#[test]
fn a_child_gets_big_letters_and_kind_words() {
    let player = Player::with_list("piña - A spiky fruit");
    let mut tty = Tty::start(&player, "--words list --difficulty starter --keys");
    tty.shows(&["Press"])
        .type_keys("n")
        .shows(&["Yes! You found ñ."]);
    tty.type_keys("z")
        .shows(&["No z this time"])
        .looks_like("80x24/starter");
    tty.type_keys("/giveup\r")
        .shows(&["Good try! The word is piña."])
        .type_keys("\x04")
        .exits(0);
    assert!(
        !["Incorrect", "You lose", "Rounds won", "[0;31m", "4;31m"]
            .iter()
            .any(|text| tty.has_written(text))
    );
}

#[test]
fn a_large_window_has_big_letters_unless_the_word_does_not_suit_them() {
    for (word, is_big) in [
        ("snowball", true),
        ("ice cream cone", true),
        ("снег", false),
        ("antidisestablishment", false),
    ] {
        let player = Player::with_list(word);
        let mut tty = Tty::start_with(&player, "--words list", (120, 35), &[]);
        assert_eq!(
            tty.shows(&["Your guess"]).screen().contains('▀'),
            is_big,
            "{word}"
        );
    }
}

#[test]
fn a_listener_hears_spellings_and_the_board_only_when_it_is_news() {
    let player = Player::with_list("believe - To think true 🙂");
    let mut tty = Tty::start_with(&player, "--words list --screen-reader", (160, 60), &[]);
    tty.shows(&["slash help"]);
    tty.answer("/oops", "Type slash help to hear them all");
    for line in ["z", "", "beleive", "/giveup", "/review"] {
        tty.answer(
            line,
            if line.starts_with('/') {
                "Play again?"
            } else {
                "Your guess"
            },
        );
    }
    tty.looks_like("spoken-spelling");
}

#[test]
fn the_daily_line_and_a_challenge_code_are_worded_for_speech() {
    let player = Player::new();
    let mut tty = Tty::start(&player, "daily --screen-reader");
    tty.type_keys("q\r/giveup\r")
        .shows(&["To send: Snowman: melted on word 1 of 5", "Play again?"]);
    assert!(tty.written.is_ascii());
    let mut tty = Tty::start(&player, "challenge --screen-reader");
    tty.shows(&["secret"])
        .type_keys("closure\r\r")
        .shows(&["The code is 0, 5, H, P. R, V, V, K."]);
}

#[test]
fn a_remembered_screen_reader_holds_for_every_command_that_a_person_types() {
    let player = Player::with_list("owl");
    player.menu(&["Settings", "Player", "New player", "Ada", "Screen reader"]);
    for arguments in [
        "--words list",
        "--words list --player Ada",
        "--seed 1",
        "evil",
    ] {
        Tty::start(&player, arguments).shows(&["blanks"]);
    }
    Tty::start(&player, "progress list").shows(&["owl. In play: new"]);
    Tty::start(&player, "--words list --player Bo").shows(&[".---."]);
    player.run("--words list", "").says(&["Word: _ _ _"]);
}

#[test]
fn a_snowman_who_is_beaten_asks_for_the_word_and_checks_it() {
    for (word, verdict) in [
        ("zzzz", "Well played"),
        ("zzz", "has 3 letters"),
        ("zsea", "does not fit what you told me"),
    ] {
        let player = Player::new();
        let mut tty = Tty::start(&player, "reverse --lives 3");
        tty.shows(&["How many"])
            .type_keys("4\rno\rno\rno\r")
            .shows(&["You win", "What was your word?"]);
        tty.type_keys(word)
            .type_keys("\r")
            .shows(&[verdict, "Play again?"]);
        assert!(tty.has_written("let me think"));
    }
}

#[cfg(unix)]
#[test]
fn the_key_that_ended_a_round_never_answers_play_again() {
    for (word, level) in [("sun", "starter"), ("gum", "starter"), ("toy", "hard")] {
        let player = Player::with_list(word);
        let mut tty = Tty::start(
            &player,
            &format!("--words list --keys --difficulty {level}"),
        );
        for letter in word.split_inclusive(|_| true) {
            tty.shows(&["Press a letter"]).type_keys(letter).settle();
        }
        tty.shows(&["Play again?"])
            .type_keys(&word[2..].repeat(9))
            .settle();
        assert!(tty.screen().contains("Play again?"), "{}", tty.screen());
        tty.type_keys("\r")
            .shows(&["Guesses left", "Press a letter"]);
    }
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list");
    tty.shows(&["Your guess"])
        .type_keys("owl\r")
        .shows(&["Play again?"]);
    assert!(
        tty.type_keys("\r\r\r\r")
            .settle()
            .screen()
            .contains("You win")
    );
}

#[cfg(unix)]
#[test]
fn a_stray_enter_costs_nothing_and_a_child_gets_help_of_their_own() {
    let player = Player::with_list("owl");
    let mut tty = Tty::start(&player, "--words list --keys --difficulty starter");
    tty.shows(&["Press a letter"])
        .type_keys("\r")
        .shows(&["Press a letter."]);
    assert!(
        !tty.type_keys("?")
            .shows(&["you will see it"])
            .screen()
            .contains("/review")
    );
    let mut tty = Tty::start(&player, "--words list --keys");
    tty.shows(&["Press a letter"])
        .type_keys("\r")
        .shows(&["Word or command"]);
    tty.type_keys("xyz\x1b")
        .shows(&["Press a letter (", "● 10"]);
}

#[test]
fn a_letter_is_named_as_the_word_has_it_and_no_two_sound_alike() {
    let player = Player::with_list("Fußtür");
    player
        .run("--words list --language de", "ß|u")
        .says(&["ß kommt einmal", "U steht"]);
    Player::with_list("Tür")
        .run(
            "--words list --language de --lives 2 --screen-reader",
            "ü|x",
        )
        .says(&["U Umlaut kommt einmal", "Noch ein Versuch"]);
    Player::with_list("camión\nMay")
        .run("test list --language es --screen-reader", "camion|mai")
        .says(&[
            "I, O, N",
            "I, O con tilde, N",
            "M, A, I",
            "M mayúscula, A, i griega",
        ]);
    Player::with_list("là")
        .run("test list --language fr --screen-reader", "la")
        .says(&["L, A", "L, A accent grave"]);
}

#[test]
fn a_held_enter_dismisses_nothing_that_waits_to_be_read() {
    for gaps in [
        &[300][..],
        &[400, 30, 30, 30, 30, 30, 30, 30],
        &[400, 180, 180, 180, 180, 180],
    ] {
        let player = Player::with_list("island\nknee");
        let mut tty = Tty::start(&player, "--words list");
        tty.shows(&["Your guess"])
            .type_keys("/giveup\r")
            .repeat("\r", gaps);
        assert!(tty.screen().contains("Play again?"), "{}", tty.screen());
        tty.go_on().shows(&["Your guess"]);
        let mut tty = Tty::start(&player, "test list");
        tty.shows(&["Look: island"])
            .type_keys("\r")
            .shows(&["Spell it"]);
        tty.type_keys("iland\r").repeat("\r", gaps);
        let screen = tty.screen();
        assert!(
            screen.contains("Wrong") && screen.contains("Look: knee"),
            "{screen}"
        );
        // The first letter covers the word, and is part of the answer.
        tty.type_keys("k").shows(&["Spell it"]);
        assert!(!tty.screen().contains("knee"));
        tty.type_keys("nee\r").shows(&["1 of 2 right"]);
    }
}

#[test]
fn no_key_throws_a_child_out_and_a_stray_slash_swallows_no_letter() {
    let player = Player::with_list("hum");
    let mut tty = Tty::start(&player, "--words list --keys --difficulty starter");
    tty.shows(&["Press a letter"])
        .type_keys("/z")
        .shows(&["Not in it  z"]);
    tty.type_keys("/h")
        .shows(&["You found h"])
        .type_keys("\t")
        .shows(&["Try the letter u"]);
    let won = tty
        .type_keys("/um")
        .shows(&["You did it", "Press Enter"])
        .settle()
        .screen();
    assert_eq!(tty.type_keys("nq/ym\x1b").settle().screen(), won);
    tty.type_keys("\r")
        .shows(&["Press a letter"])
        .type_keys("/giveup\r")
        .shows(&["Good try"]);
    tty.type_keys("/quit\r").shows(&["› Play"]);
}

#[test]
fn a_child_who_mashes_the_keys_stays_in_the_game() {
    let mut keys: Vec<String> = (' '..='~').map(String::from).collect();
    // These are the keys that lead out of other screens, so they are pressed most.
    for key in [
        "\x1b", "\x1b\x1b", "\r", "/", "n", "m", "q", "\t", "\x7f", "\x1b[A", "\x1b[3~",
    ] {
        keys.extend(vec![key.to_owned(); 6]);
    }
    for seed in 0..4 {
        let (player, mut rng) = (
            Player::with_list("owl\ncat\nhen"),
            rand::rngs::Xoshiro256PlusPlus::seed_from_u64(seed),
        );
        let mut tty = Tty::start(&player, "--words list --keys --difficulty starter");
        tty.shows(&["Press a letter"]);
        for _ in 0..400 {
            tty.type_keys(keys.choose(&mut rng).unwrap());
            std::thread::sleep(std::time::Duration::from_millis(2));
        }
        assert!(tty.settle().has_written("Play again?"), "seed {seed}");
        assert!(!tty.has_written("Your record"), "seed {seed}");
        tty.type_keys("\x03").exits(130);
    }
}

#[test]
fn a_starter_words_picture_stays_when_its_round_ends() {
    let player = Player::new();
    let mut tty = Tty::start(
        &player,
        "--difficulty starter --category animals --seed 1 --keys",
    );
    tty.shows(&["🐺"]).type_keys("wolf").shows(&["Play again?"]);
    let screen = tty.settle().screen();
    assert!(screen.contains('🐺') && screen.matches("Clue: ").count() == 1);
}

#[test]
fn a_listener_hears_each_line_end_and_a_word_for_the_letter_of_a_hint() {
    let player = Player::with_list("odd");
    let run = player.run("--words list --screen-reader", "?|/hint|/giveup");
    run.says(&["\nslash hint gives you a letter.\n", "Try D, as in dog."]);
    assert!(
        run.out
            .lines()
            .all(|line| line.ends_with(['.', ':', '!', '?'])),
        "{}",
        run.out
    );
    player
        .run("--words list --screen-reader --language de", "/hint")
        .says(&["D wie Dose"]);
    let mut tty = Tty::start(&player, "menu --screen-reader");
    tty.shows(&["Type a number"])
        .answer("your record", "Enter to go back");
    assert_eq!(
        String::from_utf8_lossy(&tty.written)
            .matches("Snowman menu")
            .count(),
        1
    );
}

#[test]
fn a_listener_hears_short_turns_in_reverse() {
    let run = Player::new().run("reverse --screen-reader", "5|no|2|no");
    run.says(&["In which places?", "My guess is A. Where?"]);
    assert!(!run.out.contains("Incorrect") && !run.out.contains("Missed"));
    assert_eq!(run.out.matches("like 2 5").count(), 1);
}

#[test]
fn a_listener_hears_a_tests_heading_once_and_its_word_again_after_enter() {
    let run = Player::with_list("owl").run("test list --screen-reader", "|owl");
    assert_eq!(run.out.matches("word 1 of 1").count(), 1);
    assert_eq!(run.out.matches("Your word is owl.").count(), 2);
}

#[test]
fn a_listener_hears_dates_in_words() {
    for (flags, date) in [
        ("--date 2026-12-25", "December 25, 2026"),
        ("--date 2026-12-01 --language fr", "premier décembre 2026"),
        ("--date 2026-12-25 --language es", "25 de diciembre de 2026"),
        ("--date 2026-12-25 --language de", "25. Dezember 2026"),
    ] {
        Player::new()
            .run(&format!("daily --screen-reader {flags}"), "")
            .says(&[date]);
    }
}

#[test]
fn a_clue_that_the_player_relies_on_is_the_plain_one() {
    let player = Player::new();
    let clues_at = |level: &str| {
        player
            .run(
                &format!("words --category animals --difficulty {level}"),
                "",
            )
            .out
    };
    let plain = clues_at("starter");
    let clue_of = |list: &str, word: &str| {
        let line = list
            .lines()
            .find(|line| line.starts_with(&format!("{word}\t")))?;
        Some(line.rsplit('\t').next()?.to_owned())
    };
    let mut compared = 0;
    for line in clues_at("easy").lines() {
        let word = line.split('\t').next().unwrap();
        compared += clue_of(&plain, word)
            .inspect(|clue| assert!(line.ends_with(clue)))
            .iter()
            .count();
    }
    assert!(compared > 0);
    let misses = "q|z|x|j|v|k|w|y|f|b|m|p|/giveup";
    let rescued = (0..40).filter_map(|seed| {
        let run = player.run(&format!("--category animals --seed {seed}"), misses);
        let word = run.out.split("The word was ").nth(1)?.split('.').next()?;
        let clue = clue_of(&plain, word).filter(|_| run.out.contains("Clue: "))?;
        Some(run.out.contains(&format!("Clue: {clue}")))
    });
    let rescued: Vec<bool> = rescued.collect();
    assert!(!rescued.is_empty() && !rescued.contains(&false));
}
