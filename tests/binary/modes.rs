//! The choosers other than the deck.

use std::io::{BufRead, BufReader, Write};

#[cfg(unix)]
use crate::support::Run;
use crate::support::{Player, finish, start};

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
    let share = "\nTo send: Snowman 2000-01-01: -2 after 1 of 5  [-2]\n";
    play("pompeii|n").says(&[
        "\nPar: 2\n",
        "Word: P _ _ p _ _ _\nGuesses left: 9",
        "You win! The word was Pompeii.",
        "\nStars: 3 of 3\n",
        "\nScore: -2\n",
        share,
    ]);
    assert!(
        play("a")
            .says(&["Pompeii", share, "word 2 of 5.\nPlay again?"])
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
fn a_finished_challenge_gives_a_line_to_send_back() {
    let run = Player::new().run("challenge 05HPRVVKENS6AP4DWDY0", "z|closure|y|/giveup");
    assert_eq!(
        run.after("To send: Snowman challenge: "),
        ["saved, 1/10 misses -+"]
    );
}
