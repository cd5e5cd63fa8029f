//! The daily word as a ritual, and the words and stars that a player collects.

use serde_json::json;

use super::Computer;

fn found_and_stars(home: &Computer) -> serde_json::Value {
    json!([home.stats()["found"], home.stats()["stars"]])
}

#[test]
fn from_the_menu_the_daily_word_is_played_at_normal_and_then_play_goes_on_at_the_players_level() {
    let home = Computer::new();
    let round = home
        .menu()
        .choose("Difficulty")
        .choose("easy")
        .choose("Daily word");
    let round = round.says(&["Guesses left: 10"]).never_says(&["Clue: "]);
    round
        .types("/giveup")
        .types("y")
        .says(&["an ordinary round", "Guesses left: 20"]);
    Computer::new()
        .start("daily --difficulty easy")
        .says(&["Guesses left: 20"]);
}

#[test]
fn a_word_is_found_once_and_keeps_its_best_stars() {
    let home = Computer::with_list("aardvark");
    home.play("--words list", &["aardvark"]);
    assert_eq!(found_and_stars(&home), json!([0, 0]));
    home.play("daily --date 2000-01-01", &["/hint", "pompeii"]);
    assert_eq!(found_and_stars(&home), json!([1, 2]));
    // The calendar comes round again after 1,500 days.
    home.play("daily --date 2004-02-09", &["pompeii"]);
    home.play("daily --date 2008-03-19", &["/hint", "pompeii"])
        .says(&["You win"]);
    assert_eq!(found_and_stars(&home), json!([1, 3]));
    let (round, word) = home.deal("--difficulty starter --bank es");
    round.types(&word);
    assert_eq!(found_and_stars(&home), json!([2, 3]));
    home.menu().choose("Your record").says(&[
        "Your record\n1 of 4,",
        "Español: 1 of 1,",
        "3 stars won",
    ]);
}

#[test]
fn wins_from_earlier_releases_count() {
    assert_eq!(found_and_stars(&Computer::with_fixture("format-1"))[0], 2);
    let school = Computer::with_fixture("database-1");
    school
        .script("stats --json --player Ada")
        .says(&["\"found\": 1", "\"stars\": 3"]);
}

#[test]
fn the_category_menu_shows_how_far_each_is_found_and_the_last_word_is_celebrated() {
    let home = Computer::new();
    let words = home.prints("words --category pizza").lines().count();
    for number in 1..=words {
        let (round, word) = home.deal("--category pizza");
        let celebrated = round.types(&word).out.contains(&format!(
            "You have found all {words} words of Pizza toppings!"
        ));
        assert_eq!(celebrated, number == words);
        if number == 2 {
            home.menu()
                .choose("Category")
                .says(&["Animals\n", &format!("Pizza toppings. 2 of {words} found.")]);
        }
    }
    home.menu()
        .choose("Category")
        .says(&[&format!("Pizza toppings. All {words} found!")]);
    home.menu()
        .choose("Your record")
        .says(&["Finished: Pizza toppings"]);
}

#[test]
fn a_record_starts_afresh_after_a_question_and_marks_and_progress_stay() {
    let (school, other) = (Computer::with_list("owl"), Computer::new());
    school.play("--words list --player Ada", &["owl"]);
    school.test("Ada", &["owl"]);
    school.play("daily --date 2000-01-01 --player Ada", &["pompeii"]);
    school.carry_to(&other);
    let afresh = || {
        school
            .menu_as("Ada")
            .choose("Your record")
            .choose("Start afresh")
    };
    afresh()
        .choose("No")
        .choose("Your record")
        .says(&["Rounds played: 2", "Rounds played: 2"]);
    afresh().choose("Yes");
    other.carry_to(&school);
    school.carry_to(&other);
    for computer in [&school, &other] {
        computer.script("stats --player Ada").says(&[
            "0 of 4,",
            "0 stars",
            "Rounds played: 0",
            "Best streak: 0",
        ]);
        assert_eq!(computer.marks(), ["Ada list 1 1 1 1"]);
    }
    assert_eq!(
        school.prints("progress list --player Ada"),
        "owl\tknown\t1\t\n"
    );
    school
        .start("daily --date 2000-01-01 --player Ada")
        .says(&["Pompeii", "word 2 of 5"]);
    school
        .play("--words list --player Ada", &["owl"])
        .says(&["Streak: 1 win."]);
}

#[test]
fn each_time_through_the_deck_starts_with_the_words_not_found_and_then_the_fewest_stars() {
    let home = Computer::new();
    let flags = "--category pizza --difficulty hard";
    let count = home.prints(&format!("words {flags}")).lines().count();
    let mut words = Vec::new();
    for place in 0..count {
        let (round, word) = home.deal(flags);
        match place {
            1 => round.types("/clue").types(&word),
            2 => round.types_each(&["/clue", "/hint", &word]),
            3 => round.types("/giveup"),
            _ => round.types(&word),
        };
        words.push(word);
    }
    let next = home.play(flags, &["/giveup", "y", "/giveup", "y", "/giveup"]);
    assert_eq!(next.answers(), [3, 2, 1].map(|place| words[place].clone()));
}

#[test]
fn with_no_category_at_normal_starter_words_come_last() {
    let home = Computer::new();
    let starters = home.prints("words --difficulty starter");
    let run = home.play("--seed 1", &["/giveup", "y"].repeat(100));
    assert_eq!(run.answers().len(), 100);
    for word in run.answers() {
        assert!(
            !starters
                .lines()
                .any(|line| line.split('\t').next() == Some(&word)),
            "{word}"
        );
    }
}

#[test]
fn a_level_counts_the_part_of_a_category_that_it_deals_and_each_tenth_word_is_a_goal() {
    let home = Computer::new();
    let flags = "--category pizza --difficulty hard";
    let count = home.prints(&format!("words {flags}")).lines().count();
    for number in 1..=10 {
        let (round, word) = home.deal(if number <= count {
            flags
        } else {
            "--category birds"
        });
        let out = round.types(&word).out.clone();
        assert_eq!(
            out.contains(&format!("all {count} words of Pizza toppings (hard)!")),
            number == count
        );
        assert_eq!(
            out.contains("That makes 10 words found! Next stop: 20."),
            number == 10
        );
    }
    home.start("menu --difficulty hard")
        .choose("Category")
        .says(&[
            "Anything. 10 found. Next stop: 20",
            &format!("Pizza toppings. All {count} found!"),
        ]);
}

#[test]
fn the_album_has_each_found_word_with_its_clue_and_stars_and_no_other() {
    let home = Computer::new();
    home.play("daily --date 2000-01-01", &["/hint", "pompeii"]);
    let (round, bird) = home.deal("--category birds");
    round.types(&bird);
    let (round, lost) = home.deal("--category birds");
    round.types("/giveup");
    let album = home
        .menu()
        .choose("Your record")
        .says(&["8 more to reach 10"])
        .choose("Album");
    assert_eq!(album.menu(), ["Birds", "History", "Back"]);
    let page = album
        .choose("History")
        .says(&["History: 1 of ", "**. Pompeii  The town that Vesuvius"]);
    page.choose("Birds")
        .says(&[&format!("*** {bird}")])
        .never_says(&[&format!(". {lost} "), &format!("* {lost} ")]);
}

/// Release 3.0 gave Pompeii two stars after a clue and two hints, "slope" two at easy, and "azalea"
/// three at hard. Today's rules would give them one, three and three.
#[test]
fn stars_that_were_won_under_release_3_stay_as_they_are() {
    let (home, other) = (Computer::with_fixture("database-2"), Computer::new());
    other
        .script(&format!(
            "merge '{}'",
            home.path("home/snowman.db").display()
        ))
        .says(&[]);
    assert_eq!(found_and_stars(&home), json!([5, 10]));
    home.play("--difficulty normal", &["/giveup"]);
    for computer in [&home, &other] {
        assert_eq!(found_and_stars(computer), json!([5, 10]));
        computer
            .start("daily --date 2000-01-02")
            .says(&["at easy, with the clue showing -----+ **."]);
    }
}

#[test]
fn a_daily_word_of_release_3_goes_on_as_a_course() {
    let home = Computer::with_fixture("database-2");
    home.start("daily --date 2000-01-01")
        .says(&["Pompeii   **.   +2"])
        .types("y")
        .says(&["Course: word 2 of 5"]);
    home.start("daily --date 2000-01-04")
        .says(&["He melted on word 1"]);
    home.play("daily --date 2000-01-05", &["locket"]).says(&[
        "Tried: z",
        "Help added 2.",
        "word 2 of 5",
    ]);
}
