//! The menus, and what they remember.

use std::collections::HashSet;

use super::Computer;

#[test]
fn a_second_visit_deals_other_words() {
    for flags in ["--seed 1", "--no-save"] {
        let computer = Computer::new();
        let mut visit = computer.start(&format!("menu {flags}"));
        for _ in 0..6 {
            visit = visit.choose("Play").types("/giveup").types("m");
        }
        assert!(HashSet::<String>::from_iter(visit.answers()).len() >= 5);
    }
}

#[test]
fn every_dead_end_leads_back_to_the_menu() {
    let home = Computer::new();
    let daily = home.menu().choose("Daily word").types("/giveup").types("m");
    assert!(
        daily
            .choose("Daily word")
            .says(&["already played"])
            .offers("Play")
    );
    for (game, lines, says) in [
        (
            "Challenge",
            &["oops", "", "owl", ""][..],
            &["mistyped", "snowman challenge "][..],
        ),
        ("Two players", &["/menu"], &["look away"]),
        ("Snowman guesses", &["/menu"], &["How many"]),
    ] {
        let visit = home
            .menu()
            .choose("More games")
            .choose(game)
            .types_each(lines);
        assert!(visit.says(says).offers("Play"));
    }
}

#[test]
fn two_player_rounds_leave_the_owners_streak_alone() {
    let home = Computer::with_list("owl");
    home.play("--words list", &["owl"]);
    home.play("friend", &["cat", "", "/giveup", "y", "dog", "", "dog"]);
    home.play("--words list", &["owl"])
        .says(&["Streak: 2 wins."]);
}

#[test]
fn choices_are_remembered_for_the_menu_and_scripts_get_the_defaults() {
    let home = Computer::new();
    home.menu()
        .choose("Category")
        .choose("Space")
        .choose("Difficulty")
        .choose("hard");
    home.menu()
        .choose("Settings")
        .choose("One key a guess")
        .choose("Picture")
        .choose("Screen reader");
    home.menu()
        .choose("Settings")
        .go_back()
        .choose("Play")
        .says(&[
            "Category: Space",
            "Difficulty: hard",
            "One key a guess: on",
            "Picture: gallows",
            "Screen reader: on",
            "blank",
            "6 guesses left",
        ]);
    home.script("--plain")
        .says(&["Word: _", "Guesses left: 10"]);
    home.start("menu --difficulty easy")
        .choose("Category")
        .choose("Birds")
        .says(&["Difficulty: easy"]);
    let unsaved = home
        .start("menu --no-save")
        .says(&["Category: Birds", "Difficulty: hard"]);
    unsaved.choose("Category").choose("Animals");
    home.menu().says(&["Category: Birds"]);
}

#[test]
fn a_choice_is_remembered_even_if_a_flag_had_made_it_already() {
    let home = Computer::new();
    home.menu().choose("Difficulty").choose("easy");
    let flagged = home.start("menu --difficulty hard --category space");
    flagged
        .choose("Difficulty")
        .choose("hard")
        .choose("Category")
        .choose("Space");
    home.menu().says(&["Category: Space", "Difficulty: hard"]);
}

#[test]
fn each_player_has_their_own_record_daily_try_and_settings() {
    let home = Computer::new();
    home.play("daily", &["/giveup"]);
    let zoe = home
        .players_page()
        .choose("New player")
        .types("Zoë")
        .go_back();
    zoe.choose("Difficulty")
        .choose("hard")
        .choose("Daily word")
        .types("/giveup")
        .says(&["Hello, Zoë!", "You lose"]);
    let unnamed = home.players_page().choose("No name").go_back();
    unnamed.says(&["Hello, Zoë!", "Difficulty: hard", "Difficulty: normal"]);
    home.play("daily --player ZOË", &[])
        .says(&["already played"]);
    home.play("--plain --player Max", &["q", "/quit"])
        .says(&["snowman resume --player"]);
    home.play("resume", &[]).says(&["no unfinished"]);
    home.play("resume --player max", &[]).says(&["Tried: q"]);
    home.script("stats --player zoë")
        .says(&["Rounds played: 1\n"]);
    assert_eq!(home.pupils(), ["Max", "Zoë"]);
    assert_eq!(home.stats()["played"], 1);
}

#[test]
fn a_category_with_too_few_starter_words_is_not_offered() {
    let home = Computer::new();
    let menu = home.menu().choose("Category").choose("Programming");
    let menu = menu
        .choose("Difficulty")
        .choose("starter")
        .says(&["read aloud?"])
        .choose("No");
    let categories = menu
        .says(&[
            "Programming has too few starter words",
            "Category: Anything",
        ])
        .choose("Category");
    assert!(categories.offers("Animals") && !categories.offers("Programming"));
}

#[test]
fn starter_brings_one_key_a_guess_unless_the_player_has_set_that() {
    let home = Computer::new();
    let keys_after = |level: &str| {
        let mut menu = home.menu().choose("Difficulty").choose(level);
        if menu.offers("No") {
            menu = menu.choose("No");
        }
        menu.choose("Settings").after("2. One key a guess: ")[0].starts_with("on")
    };
    assert!(keys_after("starter"));
    home.menu()
        .choose("Settings")
        .says(&["One key a guess: on"]);
    assert!(!keys_after("easy") && keys_after("starter"));
    home.menu()
        .choose("Settings")
        .choose("One key a guess")
        .says(&["One key a guess: off"]);
    assert!(!keys_after("easy") && !keys_after("starter"));
}

#[test]
fn a_list_is_previewed_and_its_column_and_category_can_be_changed() {
    let home = Computer::with_list("Topic,German,English\nHome,die Tür,door\nPets,der Hund,dog\n");
    home.open_file("absent")
        .says(&["no such file"])
        .types("list")
        .choose("Check the words")
        .says(&[
            "list: 2 words\nWord      Clue\ndie Tür   door\n",
            "Words from: column German",
        ])
        .choose("Words from")
        .choose("English")
        .says(&["door  die Tür"])
        .go_back()
        .choose("Category")
        .choose("Pets")
        .choose("Play")
        .types("dog")
        .says(&["list: 1 word\n", "word 1 of 1", "You win"]);
}

#[test]
fn a_dragged_path_opens_however_its_shell_quoted_it() {
    let home = Computer::new();
    home.write("Mia's words (1).txt", "owl");
    let powershell = format!("& '{}'", home.path("Mia''s words (1).txt").display());
    for typed in [
        "Mia's words (1).txt",
        r"Mia\'s\ words\ \(1\).txt ",
        r"'Mia'\''s words (1).txt'",
        "\"Mia's words (1).txt\"",
        &powershell,
    ] {
        home.open_file(typed).says(&["Mia's words (1): 1 word"]);
    }
}

#[test]
fn a_round_with_no_move_is_not_offered_and_hides_no_round_that_has_one() {
    let home = Computer::new();
    let rows = home.menu().menu().to_vec();
    let back = home.menu().choose("Play").types("/menu");
    assert_eq!(back.menu(), rows);
    let back = back
        .choose("Play")
        .types("q")
        .types("/menu")
        .choose("Play")
        .types("/menu");
    assert_eq!(back.choose("Continue").after("Tried: ").pop().unwrap(), "q");
}
