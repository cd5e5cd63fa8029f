//! The choosers other than the deck.

use std::io::{BufRead, BufReader, Write};

use crate::support::{Player, Run, finish, start};

#[cfg(unix)]
fn daily(player: &Player, zone: &str, input: &str) -> Run {
    let mut command = player.command("daily");
    command.env("TZ", zone);
    finish(start(command), input)
}

#[test]
fn a_past_day_has_its_word_one_try_and_no_streak() {
    let player = Player::new();
    let play = |input| player.run("daily --date 2000-01-01", input);
    assert!(
        !play("p|z|/quit")
            .says(&["snowman resume"])
            .out
            .contains("Pompeii")
    );
    let share = "\nSnowman 2000-01-01: saved, 1/10 misses +-+\n";
    play("pompeii|n").says(&[
        "Word: P _ _ p _ _ _\nGuesses left: 9",
        "You win! The word was Pompeii.",
        share,
    ]);
    assert!(
        play("a")
            .says(&["already played", share])
            .after("Word: ")
            .is_empty()
    );
    assert_eq!(
        (&player.stats()["played"], &player.stats()["daily_streak"]),
        (&1.into(), &0.into())
    );
}

#[cfg(unix)]
#[test]
fn the_day_is_the_players_own() {
    // These zones are a whole day apart, so the second is always on the first's tomorrow.
    let (behind, ahead) = ("<-12>12", "<+12>-12");
    let player = Player::new();
    let words =
        [behind, ahead].map(|zone| daily(&Player::new(), zone, "/giveup").answers().concat());
    assert_ne!(words[0], words[1]);
    daily(&player, behind, &words[0]).says(&["You win", "Daily streak: 1 day."]);
    daily(&player, ahead, &words[1]).says(&["You win", "Daily streak: 2 days."]);
}

#[test]
fn games_started_together_record_one_daily_round() {
    for _ in 0..10 {
        let player = Player::new();
        std::thread::scope(|scope| {
            for game in [(); 4].map(|()| start(player.command("daily"))) {
                scope.spawn(|| finish(game, "/giveup"));
            }
        });
        assert_eq!(player.stats()["played"], 1);
    }
}

#[test]
fn a_daily_played_in_another_terminal_is_seen_by_an_open_menu() {
    let player = Player::new();
    let mut menu = start(player.command("menu"));
    writeln!(menu.stdin.as_mut().unwrap(), "your record").unwrap();
    let mut screen = BufReader::new(menu.stdout.as_mut().unwrap()).lines();
    assert!(screen.any(|line| line.unwrap() == "Rounds played: 0"));
    player.run("daily", "/giveup");
    finish(menu, "daily|/giveup").says(&["already played"]);
    assert_eq!(player.stats()["played"], 1);
}

#[test]
fn leaving_an_unkept_daily_round_does_not_name_the_word() {
    for flag in ["--no-save", "--seed 1"] {
        let run = Player::new().run(&format!("daily --date 2000-01-01 {flag}"), "");
        assert!(!run.says(&["not saved"]).out.contains("Pompeii"));
    }
}

#[test]
fn friends_swap_places_and_keep_score() {
    let run = Player::new().run(
        "friend",
        "123|barn owl|Hoots|barn owl|y|wren||/giveup|y|/quit",
    );
    run.says(&[
        "Player 1, think",
        "no letters",
        "Player 2 guesses",
        "Clue: Hoots",
        "You win",
        "Player 1 has 0, Player 2 has 1",
    ]);
    run.says(&[
        "Player 2, think",
        "Player 1 guesses",
        "You lose",
        "Player 1 has 0, Player 2 has 1",
    ]);
    assert_eq!(run.out.matches("wren").count(), 1);
}

#[test]
fn only_the_players_own_guessing_is_tallied() {
    let input = "more|two|owl||owl|m|play|/giveup";
    let run = Player::new().run("menu", input);
    assert_eq!(run.after("Rounds won: "), ["0 of 1."]);
    let reverse = Player::new().run("reverse --lives 1", "5|no");
    assert!(reverse.says(&["You win"]).after("Rounds won").is_empty());
}

#[test]
fn the_review_blames_no_luck_for_poor_guesses() {
    let run = Player::with_list("cushion").run("--words list", "e|x|q|y|j|v|k|z|w|p|/review");
    run.says(&["The word was cushion. The best bets can help you next time."]);
}

#[test]
fn the_score_and_the_turn_survive_a_resume() {
    let player = Player::new();
    player.run("friend", "owl||owl|y|wren||w|/quit");
    player
        .run("resume", "wren")
        .says(&["Player 1 guesses", "Player 1 has 1, Player 2 has 1"]);
}

#[test]
fn a_challenge_travels_as_a_code() {
    let made = Player::new().run("challenge", "crème brûlée|Crack it");
    let code = made.after("snowman challenge ").concat();
    assert!(!made.out.contains("crème"));
    let friend = Player::new();
    friend
        .run(
            &format!("challenge {}", code.to_lowercase()),
            "creme brulee",
        )
        .says(&["Clue: Crack it", "You win! The word was crème brûlée."]);
    for start in ["Challenge", "challenge Snowman Challenge"] {
        friend
            .run(&format!("{start} {code}"), "")
            .says(&["Clue: Crack it"]);
    }
    friend
        .run(&format!("challenge {}", &code[1..]), "")
        .fails(1, "mistyped");
}

#[test]
fn the_evil_chooser_warns_dodges_and_ends_on_a_word_that_fits() {
    let run = Player::new().run("evil --seed 1 --lives 26", "/hint|e|a|i|o|u|s|t|/giveup");
    run.says(&["dodge", "Word: ", "\nTry ", "best bet", "Incorrect"]);
    let shown = run.answers()[0].chars().map(|letter| {
        if "eaioust".contains(letter) {
            letter.into()
        } else {
            "_".to_owned()
        }
    });
    assert_eq!(
        *run.after("Word: ").last().unwrap(),
        shown.collect::<Vec<_>>().join(" ")
    );
}

/// Answers the computer truthfully, one more question on each run, until the round is over.
fn reverse(secret: &str, flags: &str) -> (String, Run) {
    let mut input = secret.len().to_string();
    loop {
        let run = Player::new().run(&format!("reverse {flags}"), &input);
        if !run.after("Play again?").is_empty() {
            return (input, run);
        }
        let letter = run.after("My guess is ").pop().unwrap()[..1].to_lowercase();
        let places: Vec<String> = secret
            .match_indices(&letter)
            .map(|(place, _)| (place + 1).to_string())
            .collect();
        input += &format!(
            "|{}",
            if places.is_empty() {
                "no".into()
            } else {
                places.join(" ")
            }
        );
    }
}

#[test]
fn the_computer_guesses_the_players_word_and_even_the_last_answer_can_be_undone() {
    let (input, run) = reverse("mathematical", "");
    run.says(&["You lose. The word was mathematical."]);
    let player = Player::new();
    player.run("reverse", &format!("{input}|/undo")).says(&[
        "Play again?",
        "taken back",
        "_",
        "My guess is ",
    ]);
    assert_eq!(player.stats()["played"], 0);
}

#[test]
fn impossible_answers_are_explained() {
    let run = Player::new().run("reverse --lives 1", "lots|12|/undo|13|yes|1|1|/undo|no");
    run.says(&[
        "Type a number",
        "no answer to take back",
        "no place 13",
        "Type the letter's places",
        "Place 1 is already",
        "taken back",
        "You win! I could not",
    ]);
    let all_no = Player::new().run("reverse --lives 30", &format!("2|{}", "no|".repeat(26)));
    all_no.says(&["No word I know fits", "no other letter is left"]);
}

#[test]
fn the_same_guesses_do_not_lead_the_evil_snowman_to_the_same_words() {
    let guesses = "e|a|o|i|u|s|t|r|n|l|c|d|m|p|h|g|b|f|y|w|k|v|x|z|j|q";
    let (mut words, mut misses) = (std::collections::HashSet::new(), 0);
    for seed in 0..40 {
        let run = Player::new().run(&format!("evil --lives 26 --seed {seed}"), guesses);
        words.insert(run.answers()[0].to_owned());
        misses += run
            .out
            .split("You win")
            .next()
            .unwrap()
            .matches("Incorrect")
            .count();
    }
    println!(
        "{} words, {:.1} misses each",
        words.len(),
        misses as f64 / 40.0
    );
    assert!(words.len() >= 25 && misses >= 380);
}

#[test]
fn the_review_counts_no_words_once_the_player_was_told_a_category() {
    let review = |arguments| Player::new().run(arguments, "e|a|/giveup|/review").out;
    assert!(review("evil").contains("Words fit"));
    let countries = review("--category countries");
    assert!(countries.contains("Chance") && !countries.contains("Words fit"));
}

#[test]
fn a_command_needs_no_slash_unless_it_fits_the_board() {
    Player::with_list("otter - It swims")
        .run("--words list", "hint|Clue|help|menu|quit")
        .says(&["Try T", "Clue: It swims", "/giveup", "1. Play"]);
    let player = Player::with_list("wren");
    let run = player.run("--words list", "hint|e|quit|w");
    assert_eq!(
        run.says(&["Did you mean /hint?", "round is saved"])
            .after("Word: ")
            .len(),
        3
    );
}

#[test]
fn a_finished_challenge_gives_a_line_to_send_back() {
    let run = Player::new().run("challenge 05HPRVVKENS6AP4DWDY0", "z|closure|y|/giveup");
    assert_eq!(run.after("Snowman challenge: "), ["saved, 1/10 misses -+"]);
}
