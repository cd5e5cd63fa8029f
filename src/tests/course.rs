//! The daily course: five words, and one snowman.

use serde_json::json;

use super::Computer;
use super::visit::Visit;
use crate::words::BANKS;

const DAY: &str = "2026-03-07";

fn words_of(date: &str) -> Vec<&'static str> {
    BANKS[0].course_for(date.parse().unwrap())
}

fn computer_on(date: &str) -> Computer {
    let mut computer = Computer::new();
    computer.set_date(date);
    computer
}

/// Wins each word after so many misses, and says yes to the next.
fn play(mut visit: Visit, words: &[&str], misses: &[usize]) -> Visit {
    for (place, (word, &misses)) in words.iter().zip(misses).enumerate() {
        if place > 0 {
            visit = visit.types("y");
        }
        visit = visit.misses(misses, word).types(word);
    }
    visit
}

fn finish(computer: &Computer, date: &str, misses: usize) -> Visit {
    play(
        computer.start(&format!("daily --date {date}")),
        &words_of(date),
        &[misses, 0, 0, 0, 0],
    )
}

fn numbers_after(visit: &Visit, start: &str) -> Vec<i32> {
    visit
        .after(start)
        .iter()
        .map(|number| number.parse().unwrap())
        .collect()
}

fn courses_and_best(computer: &Computer) -> serde_json::Value {
    json!([
        computer.stats()["courses_finished"],
        computer.stats()["best_course"]
    ])
}

#[test]
fn five_wins_end_with_a_card_whose_line_gives_no_word_away() {
    let (home, words) = (computer_on(DAY), words_of(DAY));
    assert_eq!(courses_and_best(&home), json!([0, null]));
    let visit = play(home.start("daily"), &words, &[0; 5]);
    assert_eq!(
        visit.after("Course: word "),
        ["2 of 5", "3 of 5", "4 of 5", "5 of 5"]
    );
    let mut total = 0;
    let totals = numbers_after(&visit, "Par: ").into_iter().map(|par| {
        total -= par + 1;
        total
    });
    assert_eq!(numbers_after(&visit, "Score: "), Vec::from_iter(totals));
    assert_eq!(courses_and_best(&home), json!([1, total]));
    let line = visit.after("To send: ").concat();
    assert!(
        line.starts_with(&format!("Snowman {DAY}: {total}  [")),
        "{line}"
    );
    assert!(!words.iter().any(|word| line.contains(word)));
    visit
        .says(&[
            "Course: word 5 of 5",
            "Clue: ",
            "Word: ",
            "All five, and still standing!",
        ])
        .says(
            &[
                &["still standing!"],
                &words[..],
                &[
                    "Total",
                    "Su  Mo",
                    "Daily streak: 1 day.",
                    "first whole course",
                    "Tomorrow a fresh snowman starts with ",
                    "an ordinary round",
                ],
            ]
            .concat(),
        );
}

#[test]
fn guesses_carry_over_and_each_star_freezes_one_back_up_to_ten() {
    let (home, words) = (computer_on(DAY), words_of(DAY));
    let mut visit = home.start("daily");
    let mut guesses = 10;
    for (word, misses) in words.iter().zip([7, 1, 0, 0, 0]) {
        assert_eq!(numbers_after(&visit, "Guesses left: ").pop(), Some(guesses));
        assert!(numbers_after(&visit, "Par: ").pop() < Some(guesses));
        visit = visit.misses(misses as usize, word).types(word);
        let stars: i32 = visit.after("Stars: ").pop().unwrap()[..1].parse().unwrap();
        guesses = (guesses - misses + stars).min(10);
        visit = visit.types("y");
    }
    assert_eq!(guesses, 10);
}

#[test]
fn melting_ends_the_day_but_not_the_streak_and_no_clue_is_given_away() {
    let (home, words) = (computer_on(DAY), words_of(DAY));
    let visit = play(home.start("daily"), &words, &[0, 0])
        .types("y")
        .misses(10, words[2]);
    let third_word = visit.out.split("Course: word 3").last().unwrap();
    assert!(
        !third_word
            .split("You lose")
            .next()
            .unwrap()
            .contains("Clue: ")
    );
    visit.says(&[
        "/clue adds two",
        "He melted on word 3 of 5.",
        "Daily streak: 1 day.",
        "melted on word 3 of 5",
    ]);
    home.start("daily")
        .says(&["He melted on word 3", "already played"])
        .never_says(&["Play again?", words[3], words[4]]);
    assert_eq!(courses_and_best(&home), json!([0, null]));
}

#[test]
fn a_course_can_be_left_at_any_point_and_comes_out_the_same() {
    let words = words_of(DAY);
    let in_one_go = play(computer_on(DAY).start("daily"), &words, &[3, 2, 1, 2, 1]);
    let home = computer_on(DAY);
    play(home.start("daily"), &words, &[3]);
    home.start("daily")
        .says(&[words[0], "word 2 of 5", "Play again?"])
        .types("n")
        .never_says(&["Word: "]);
    home.start("daily").types("y").misses(2, words[1]);
    home.start("resume").types(words[1]).types("y");
    home.start("daily --difficulty easy")
        .types("y")
        .misses(1, words[2]);
    home.menu()
        .says(&["Word 3 of 5 is waiting"])
        .choose("Daily word")
        .types("y")
        .types(words[2]);
    let last = play(home.start("daily").types("y"), &words[3..], &[2, 1]);
    assert_eq!(
        last.after("To send: ").pop(),
        in_one_go.after("To send: ").pop()
    );
    let next = last.types("y");
    assert_eq!(next.after("Guesses left: ").pop().unwrap(), "10");
}

#[test]
fn a_flag_that_changes_the_rules_gives_the_days_word_alone() {
    for flags in [
        "--difficulty easy",
        "--lives 11",
        "--clues",
        "--exact-accents",
    ] {
        let home = computer_on(DAY);
        home.play(&format!("daily {flags}"), &[words_of(DAY)[0], "y"])
            .says(&["Daily streak: 1 day.", "an ordinary round"])
            .never_says(&["Course: "]);
        home.start("daily").says(&["already played"]);
    }
    play(
        computer_on(DAY).start("daily --no-save"),
        &words_of(DAY),
        &[0; 5],
    )
    .says(&["All five"]);
}

#[test]
fn two_terminals_share_one_try() {
    let (home, words) = (computer_on(DAY), words_of(DAY));
    let first = home.start("daily").types(words[0]);
    let second = home.start("daily").types("y");
    let first = first
        .types("y")
        .says(&["another terminal"])
        .never_says(&["Course: "]);
    second.types(words[1]);
    first
        .types("/giveup")
        .types("y")
        .says(&["Course: word 3 of 5"])
        .never_says(&["Course: word 2"]);
}

#[test]
fn a_course_that_is_begun_before_midnight_keeps_its_day() {
    let mut home = computer_on(DAY);
    let words = words_of(DAY);
    play(home.start("daily"), &words, &[0, 0])
        .types("y")
        .misses(1, words[2]);
    home.set_date("2026-03-08");
    play(home.start("resume"), &words[2..], &[0; 3]).says(&["All five", DAY]);
    home.menu().says(&["Today's is waiting, 1 day in a row"]);
}

#[test]
fn a_best_score_and_a_full_week_are_celebrated_and_late_days_fill_the_week() {
    let home = computer_on(DAY);
    finish(&home, "2026-03-01", 9).says(&["first whole course"]);
    finish(&home, "2026-03-02", 0).says(&["Your best ever!"]);
    for date in ["2026-03-03", "2026-03-04", "2026-03-05"] {
        home.play(&format!("daily --date {date}"), &["/giveup"])
            .says(&["Your best is"])
            .never_says(&["full week"]);
    }
    home.play("daily --date 2026-03-06", &[words_of("2026-03-06")[0]]);
    home.play("daily", &["/giveup"]).says(&[
        "x   x   x   o   x",
        "Daily streak: 0 days.",
        "A full week!",
    ]);
    home.start("daily --screen-reader").says(&[
        "Tuesday: melted on word 1 of 5. ",
        "Friday: word 2 of 5 is waiting.",
    ]);
    assert_eq!(home.stats()["courses_finished"], 2);
}

#[test]
fn the_words_of_a_course_never_change() {
    for (bank, expected) in BANKS.iter().zip(PINNED) {
        assert_eq!(
            bank.course_for("2027-01-02".parse().unwrap()).join("|"),
            expected
        );
    }
}

const PINNED: [&str; 4] = [
    "flounder|chestnut|marigold|stargazing|Pippi Longstocking",
    "kunterbunt|Gutschein|Krimskrams|Zeppelin|schlafen wie ein Murmeltier",
    "cactus|golondrina|salvavidas|ábaco|ahogarse en un vaso de agua",
    "fleur|Montréal|surnom|Babar|l'union fait la force",
];

#[test]
fn earlier_days_shows_five_weeks_and_plays_a_missed_day_outside_the_streak() {
    let home = computer_on(DAY);
    let score = numbers_after(&finish(&home, "2026-02-01", 0), "Score: ")[4];
    let days = home.menu().choose("More games").choose("Earlier days");
    assert_eq!(days.menu().len(), 5 * 7 + 1);
    days.says(&[
        &format!("2026-02-01  {score}"),
        "2026-03-06 Fr. not played",
        &format!("2026-02-01 Su. {} under par", -score),
    ])
    .choose("2026-03-06 Fr")
    .types(words_of("2026-03-06")[0])
    .says(&[
        "does not count for your daily streak",
        "You win",
        "word 2 of 5",
    ]);
    assert_eq!(home.stats()["daily_streak"], 0);
}
