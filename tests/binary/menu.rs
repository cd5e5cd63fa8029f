//! The menus as numbered lines, and what they remember.

use std::collections::HashSet;

use crate::support::Player;

#[test]
fn one_sitting_goes_through_a_round_to_the_menu_into_another_mode_and_out() {
    let player = Player::new();
    let input = "cat|PIZZA||q|/menu|cont|/giveup|m|more|evil|/giveup|m|your rec|quit";
    player.run("menu", input).says(&[
        "\n1. Play\n2. Category: Anything\n",
        "2. Category: Pizza toppings",
        "\nCategory: Pizza toppings\n",
        "2. Continue: Pizza toppings",
        "Tried: q",
        "You lose",
        "Watch out",
        "Rounds won: 0 of 2.",
        "Rounds played: 2",
        "1. Play",
    ]);
}

#[test]
fn a_wrong_answer_is_explained_and_an_empty_one_goes_back() {
    let run = Player::new().run("menu", "99|your|\x1b[2Jx|More games||3|");
    run.says(&[
        "numbers go from 1 to",
        "fits Your own words and Your record",
        "not on this menu",
        "Two players",
        "1. Play",
        "hard",
    ]);
    assert!(run.after("Word: ").is_empty() && !run.out.contains('\x1b'));
}

#[test]
fn a_second_visit_deals_other_words() {
    for flags in ["--seed 1", "--no-save"] {
        let run = Player::new().run(&format!("menu {flags}"), &"1|/giveup|m|".repeat(6));
        assert!(HashSet::<&str>::from_iter(run.answers()).len() >= 5);
    }
}

#[test]
fn every_dead_end_leads_back_to_the_menu() {
    let input = "daily|/giveup|m|daily|more|chall|oops||owl||more|two|/menu|more|snowman|/menu";
    let run = Player::new().run("menu", input);
    run.says(&[
        "already played",
        "1. Play",
        "mistyped",
        "snowman challenge ",
        "1. Play",
        "look away",
        "1. Play",
        "How many",
        "1. Play",
    ]);
}

#[test]
fn two_player_rounds_leave_the_owners_streak_alone() {
    let player = Player::with_list("owl");
    player.run("--words list", "owl");
    player.run("friend", "cat||/giveup|y|dog||dog");
    player.run("--words list", "owl").says(&["Streak: 2 wins."]);
}

#[test]
fn choices_are_remembered_for_the_menu_and_scripts_get_the_defaults() {
    let player = Player::new();
    player.run("menu", "cat|space|diff|hard|sett|one|pic|screen");
    player.run("menu", "settings||1").says(&[
        "Category: Space",
        "Difficulty: hard",
        "One key a guess: on",
        "Picture: gallows",
        "Screen reader: on",
        "blank",
        "6 guesses left",
    ]);
    player.run("", "").says(&["Word: _", "Guesses left: 10"]);
    player
        .run("menu --difficulty easy", "cat|birds")
        .says(&["Difficulty: easy"]);
    player
        .run("menu --no-save", "cat|bugs")
        .says(&["Category: Birds", "Difficulty: hard"]);
    player.run("menu", "").says(&["Category: Birds"]);
}

#[test]
fn a_choice_is_remembered_even_if_a_flag_had_made_it_already() {
    let player = Player::new();
    player.run("menu", "difficulty|easy");
    player.run(
        "menu --difficulty hard --category space",
        "difficulty|hard|category|space",
    );
    player
        .run("menu", "")
        .says(&["Category: Space", "Difficulty: hard"]);
}

#[test]
fn each_player_has_their_own_record_daily_try_and_settings() {
    let home = Player::new();
    home.run("daily", "/giveup");
    home.run("menu", "sett|player|new|Zoë||diff|hard|daily|/giveup")
        .says(&["Hello, Zoë!", "You lose"]);
    home.run("menu", "sett|player|no name||").says(&[
        "Hello, Zoë!",
        "Difficulty: hard",
        "Difficulty: normal",
    ]);
    home.run("daily --player ZOË", "").says(&["already played"]);
    home.run("--player Max", "q|/quit")
        .says(&["snowman resume --player"]);
    home.run("resume", "").says(&["no unfinished"]);
    home.run("resume --player max", "").says(&["Tried: q"]);
    home.run("stats --player zoë", "")
        .says(&["Rounds played: 1\n"]);
    home.run("menu", "sett|player")
        .says(&["2. Max", "3. Zoë", "4. New player"]);
    assert_eq!(home.stats()["played"], 1);
}

#[test]
fn a_name_is_never_a_path() {
    let home = Player::new();
    let names = [
        "..",
        "../x",
        "a/b",
        "a\\b",
        "a_2f_b",
        "CON",
        "雪",
        "history.tsv",
        &"🍕".repeat(24),
    ];
    for name in names {
        let run = home.run(&format!("daily --player {name}"), "/giveup");
        assert_eq!(run.says(&["You lose"]).err, "");
    }
    assert_eq!(std::fs::read_dir(home.path("")).unwrap().count(), 1);
    assert_eq!(std::fs::read_dir(home.path("home")).unwrap().count(), 1);
    home.run(&format!("--player {}", "a".repeat(25)), "")
        .fails(2, "up to 24");
}

#[test]
fn a_category_with_too_few_starter_words_is_not_offered() {
    let run = Player::new().run("menu", "cat|programming|diff|starter|cat|programming");
    run.says(&[
        "Programming has too few starter words",
        "Category: Anything",
        "Animals",
        "not on this menu",
    ]);
}

#[test]
fn a_list_is_previewed_and_its_column_and_category_can_be_changed() {
    let player = Player::with_list("Topic,German,English\nHome,die Tür,door\nPets,der Hund,dog\n");
    let input = "your own words|open a file|absent|list|check||words from|english|check||category|pets|play|dog";
    player.run("menu", input).says(&[
        "no such file",
        "list: 2 words\nWord      Clue\ndie Tür   door\n",
        "Words from: column German",
        "door  die Tür",
        "list: 1 word\n",
        "word 1 of 1",
        "You win",
    ]);
}

#[test]
fn a_dragged_path_opens_however_its_shell_quoted_it() {
    let player = Player::new();
    std::fs::write(player.path("Mia's words (1).txt"), "owl").unwrap();
    let whole = player.path("Mia''s words (1).txt");
    let powershell = format!("& '{}'", whole.display());
    for typed in [
        "Mia's words (1).txt",
        r"Mia\'s\ words\ \(1\).txt ",
        r"'Mia'\''s words (1).txt'",
        "\"Mia's words (1).txt\"",
        &powershell,
    ] {
        player
            .run("menu", &format!("your own|open|{typed}"))
            .says(&["Mia's words (1): 1 word"]);
    }
}

#[cfg(unix)]
#[test]
fn a_resumed_round_has_the_settings_from_the_menu() {
    let player = Player::new();
    player.run("menu", "diff|starter|play|/hint|/quit");
    let mut tty = crate::support::pty::Tty::start(&player, "resume");
    tty.shows(&["Press a letter"])
        .type_keys("/")
        .shows(&["Command"]);
    tty.type_keys("menu\r").shows(&["Difficulty: starter"]);
}
