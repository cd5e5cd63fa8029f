//! The ways to play.

use super::Computer;
use super::visit::Visit;

#[test]
fn leaving_an_unkept_daily_round_does_not_name_the_word() {
    for flag in ["--no-save", "--seed 1"] {
        let run = Computer::new().play(&format!("daily --date 2000-01-01 {flag}"), &[]);
        assert!(!run.says(&["not saved"]).out.contains("Pompeii"));
    }
}

#[test]
fn only_the_players_own_guessing_is_tallied() {
    let home = Computer::new();
    let friends = home
        .menu()
        .choose("More games")
        .choose("Two players")
        .types_each(&["owl", "", "owl", "m"]);
    let run = friends.choose("Play").types("/giveup");
    assert_eq!(run.after("Rounds won: "), ["0 of 1."]);
    let reverse = Computer::new().play("reverse --lives 1", &["5", "no"]);
    assert!(reverse.says(&["You win"]).after("Rounds won").is_empty());
}

#[test]
fn the_review_blames_no_luck_for_poor_guesses() {
    let run = Computer::with_list("cushion").play(
        "--words list",
        &["e", "x", "q", "y", "j", "v", "k", "z", "w", "p", "/review"],
    );
    run.says(&["The word was cushion. The best bets can help you next time."]);
}

#[test]
fn the_score_and_the_turn_survive_a_resume() {
    let home = Computer::new();
    home.play("friend", &["owl", "", "owl", "y", "wren", "", "w", "/quit"]);
    home.play("resume", &["wren"])
        .says(&["Player 1 guesses", "Player 1 has 1, Player 2 has 1"]);
}

#[test]
fn the_evil_chooser_warns_dodges_and_ends_on_a_word_that_fits() {
    let run = Computer::new().play(
        "evil --seed 1 --lives 26",
        &["/hint", "e", "a", "i", "o", "u", "s", "t", "/giveup"],
    );
    let run = run.says(&["dodge", "Word: ", "\nTry ", "best bet", "Incorrect"]);
    let word = run.answers().concat();
    let shown = word.chars().map(|letter| {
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

#[test]
fn the_review_counts_no_words_once_the_player_was_told_a_category() {
    let review = |arguments| {
        Computer::new()
            .play(arguments, &["e", "a", "/giveup", "/review"])
            .out
            .clone()
    };
    assert!(review("evil").contains("Words fit"));
    let countries = review("--category countries");
    assert!(countries.contains("Chance") && !countries.contains("Words fit"));
}

#[test]
fn a_command_needs_no_slash_unless_it_fits_the_board() {
    Computer::with_list("otter - It swims")
        .play("--words list", &["hint", "Clue", "help", "menu"])
        .says(&["Try T", "Clue: It swims", "/giveup", "1. Play"]);
    let home = Computer::with_list("wren");
    let run = home.play("--words list", &["hint", "e", "quit"]);
    assert_eq!(
        run.says(&["Did you mean /hint?", "round is saved"])
            .after("Word: ")
            .len(),
        3
    );
}

/// Answers the computer truthfully until the round is over.
fn answer_truly(mut round: Visit, secret: &str) -> Visit {
    round = round.types(&secret.len().to_string());
    while round.after("Play again?").is_empty() {
        let letter = round.after("My guess is ").pop().unwrap()[..1].to_lowercase();
        let places = secret
            .match_indices(&letter)
            .map(|(place, _)| (place + 1).to_string());
        let places = places.collect::<Vec<_>>().join(" ");
        round = round.types(if places.is_empty() { "no" } else { &places });
    }
    round
}

#[test]
fn the_computer_guesses_the_players_word_and_even_the_last_answer_can_be_undone() {
    let home = Computer::new();
    answer_truly(home.start("reverse"), "mathematical")
        .says(&["You lose. The word was mathematical."])
        .types("/undo")
        .says(&["Play again?", "taken back", "_", "My guess is "]);
    assert_eq!(home.stats()["played"], 0);
}

#[test]
fn the_same_guesses_do_not_lead_the_evil_snowman_to_the_same_words() {
    let guesses = "eaoiustrnlcdmphgbfywkvxzjq";
    let (mut words, mut misses) = (std::collections::HashSet::new(), 0);
    for seed in 0..40 {
        let mut run = Computer::new().start(&format!("evil --lives 26 --seed {seed}"));
        for letter in guesses.chars() {
            if run.answers().is_empty() {
                run = run.types(&letter.to_string());
            }
        }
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
fn the_daily_streak_grows_by_the_day_and_ends_on_one_that_is_missed() {
    let mut home = Computer::new();
    for (date, streak) in [
        ("2026-03-01", "1 day."),
        ("2026-03-02", "2 days."),
        ("2026-03-04", "1 day."),
    ] {
        home.set_date(date);
        let word = home
            .play("daily --no-save", &["/giveup"])
            .answers()
            .concat();
        assert_eq!(
            home.play("daily", &[&word]).after("Daily streak: "),
            [streak]
        );
    }
}

#[test]
fn a_part_of_the_secret_wins_only_in_a_vocabulary_list() {
    for (secret, part) in [
        ("ready, set, go", "go"),
        ("AC/DC", "ac"),
        ("stop (now)", "stop"),
    ] {
        let home = Computer::new();
        home.play("friend", &[secret, "", part])
            .never_says(&["You win"]);
        home.play("resume", &[part])
            .never_says(&["You win"])
            .says(&["Guesses left: 10"]);
        let code = home
            .play("challenge", &[secret, ""])
            .after("snowman challenge ")
            .concat();
        assert!(!code.is_empty());
        home.play(&format!("challenge {code}"), &[part])
            .says(&["Guesses left: 10", "Your guess", "Your guess"])
            .never_says(&["You win"]);
    }
    let home = Computer::with_list("Auto/Wagen - car");
    home.play("--words list", &["Auto"]).says(&["You win"]);
    home.play("--words list", &["z"]);
    home.play("resume", &["Wagen"]).says(&["You win"]);
}

#[test]
fn a_reply_counts_only_the_letters_that_the_guess_opened() {
    for (first, second) in [("o", "E"), ("e", "O")] {
        let round = Computer::with_list("cœur").play("--words list", &[first, second]);
        let reply = format!(
            "Correct! One of the open letters already holds {second}.\nWord: _ œ _ _\nGuesses left: 10"
        );
        round.says(&[&reply]);
    }
    Computer::with_list("œuvre")
        .play("--words list", &["o", "e"])
        .says(&["There is one E.\nWord: œ _ _ _ e"]);
}

#[test]
fn when_the_computer_guesses_only_an_answer_is_a_move() {
    for stray in ["hint", "/hint", "clue", "/giveup", "aeio", "eeeee"] {
        let round = Computer::new()
            .start("reverse")
            .types_each(&["5", "1 2 3 4", stray, "/undo"]);
        assert_eq!(round.after("Word: ").pop().unwrap(), "_ _ _ _ _", "{stray}");
        round
            .never_says(&["ʬ", "Try ", "You lose"])
            .types("/undo")
            .says(&["no answer to take back"]);
    }
}

#[test]
fn a_right_answer_is_never_taken_for_a_command() {
    for (list, typed) in [
        ("help/aid - Assist", "help"),
        ("Menu - Card", "menu"),
        ("undo - Reverse", "undo"),
    ] {
        let home = Computer::with_list(list);
        home.play("--words list", &[typed]).says(&["You win"]);
        home.play("test list", &[typed])
            .says(&["You spelled 1 of 1 right."]);
    }
    Computer::with_list("otter - It swims")
        .play("test list", &["help", "/pista", "otter"])
        .says(&["You spelled 1 of 1 right."]);
}

#[test]
fn the_review_gives_the_categorys_words_their_weight() {
    let home = Computer::new();
    let mut days = chrono::NaiveDate::default().iter_days();
    let day = days
        .find(|&day| crate::words::BANKS[0].word_for(day) == "window")
        .unwrap();
    let run = home.play(
        &format!("daily --date {day} --lives 9"),
        &["e", "a", "o", "w", "/giveup", "/review"],
    );
    let row = run.after("W hit").concat();
    let chance: u8 = row.split('%').next().unwrap().trim().parse().unwrap();
    assert!(chance > 35, "{row}");
}

#[test]
fn the_review_does_not_praise_hinted_letters() {
    let lines = ["/hint", "o", "/hint", "w", "/hint", "l", "/review"];
    Computer::with_list("owl")
        .play("--words list", &lines)
        .says(&["O hint", "W hint", "L hint", "too few letters"]);
}
