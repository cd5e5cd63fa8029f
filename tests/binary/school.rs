//! A real class: the teacher's page, the next pupil, names, and more than one computer.

use std::fs;

use crate::support::Player;
#[cfg(unix)]
use crate::support::pty::Tty;

/// As a teacher would with a stick. Returns what the merge said.
fn carry(from: &Player, to: &Player) -> String {
    from.run("backup stick.db", "").says(&["Saved in stick.db"]);
    fs::rename(from.path("stick.db"), to.path("stick.db")).unwrap();
    let run = to.run("merge stick.db", "");
    fs::remove_file(to.path("stick.db")).unwrap();
    run.says(&["Brought in"]).out.clone()
}

fn has_on_disk(computer: &Player, text: &str) -> bool {
    let bytes = fs::read(computer.path("home/snowman.db")).unwrap();
    String::from_utf8_lossy(&bytes).contains(text)
}

#[test]
fn a_term_on_three_computers() {
    let [desk, window, door] = [(); 3].map(|()| Player::new());
    desk.run("menu", "sett|player|add a class|Ada|Bo|Cyrus|");
    let mut expected = Vec::new();
    for week in 1..=10 {
        let word = "z".repeat(week);
        desk.run(
            "menu",
            &format!("your own|type|Week {week}|owl - Hoots|{word} - Snore|"),
        );
        let test = format!("your own|week {week}|spelling");
        for computer in [&window, &door] {
            assert!(carry(&desk, computer).contains("Lists: 1."));
        }
        window.run("menu --player Ada", &format!("{test}|owl|{word}"));
        door.run("menu --player Bo", &format!("{test}|owl|x|n"));
        window.run("menu --player Bo", &format!("{test}|owl|{word}"));
        expected.extend(
            [
                "Ada Week # 2 2 2 1",
                "Bo Week # 1 2 2 1",
                "Bo Week # 2 2 2 2",
            ]
            .map(|line| line.replace('#', &week.to_string())),
        );
        let mut order = [&window, &door];
        order.rotate_left(week % 2);
        for computer in order {
            carry(computer, &desk);
        }
        assert_eq!(desk.marks(), expected);
    }
    assert!(carry(&door, &desk).contains("pupils: 0. Lists: 0. Rounds: 0. Tests: 0. Answers: 0."));

    // Where two computers change one thing, the later change wins.
    door.run("menu", "sett|player|rename|bo|rename|Bob");
    desk.run("menu", "sett|player|rename|bo|rename|Boris");
    desk.run("menu", "your own|week 1|class|a pupil|ada|owl");
    window.run("menu --player Cyrus", "your own|week 1|spelling|owwl|zz|n");
    door.run("menu --player Dee", "your own|week 2|play|/giveup|n");
    window.run("menu --player dee", "your own|week 2|spelling|owl|zz");
    desk.run("menu", "sett|player|remove several|cyrus||yes|erase|*||yes");
    for (from, to) in [
        (&window, &door),
        (&door, &desk),
        (&desk, &window),
        (&desk, &door),
        (&window, &desk),
    ] {
        carry(from, to);
    }
    let marks = desk.marks();
    assert_eq!(marks[..2], ["Ada Week 1 1 2 2 1", "Boris Week 1 1 2 2 1"]);
    assert_eq!(marks[30..], ["Dee Week 2 2 2 2 1"]);
    for computer in [&desk, &window, &door] {
        assert_eq!(computer.marks(), marks);
        computer
            .run("stats --player Dee", "")
            .says(&["Rounds played: 1"]);
        assert!(!has_on_disk(computer, "Cyrus") && !has_on_disk(computer, "owwl"));
    }
}

#[test]
fn the_same_name_and_words_on_two_computers_are_one_pupil_and_one_list() {
    let [one, other] = [(); 2].map(|()| Player::with_list("owl\nknee"));
    one.run("test list --player Ada", "owl|nee|n");
    other.run("test list --player ADA", "owl|knee");
    carry(&one, &other);
    assert_eq!(other.marks(), ["Ada list 1 2 2 1", "Ada list 2 2 2 2"]);
    other.run("merge home/snowman.db", "").says(&["Tests: 0."]);
}

#[test]
fn a_bad_copy_is_refused_by_name_and_changes_nothing() {
    let (school, home) = (Player::with_list("owl"), Player::new());
    school.run("test list --player Ada", "owl");
    school
        .run("backup list", "")
        .fails(1, "list cannot be made");
    let good = fs::read(school.path("home/snowman.db")).unwrap();
    let changed = |change: &str| {
        fs::write(home.path("bad.db"), &good).unwrap();
        rusqlite::Connection::open(home.path("bad.db"))
            .unwrap()
            .execute_batch(change)
            .unwrap();
        fs::read(home.path("bad.db")).unwrap()
    };
    for (bytes, cause) in [
        (b"owl\n".to_vec(), "bad.db is damaged, or is no copy"),
        (Vec::new(), "bad.db is damaged"),
        (good[..good.len() / 2].to_vec(), "bad.db is damaged"),
        (changed("PRAGMA user_version = 2"), "bad.db is from a newer"),
        (changed("DROP TABLE answer"), "bad.db is damaged"),
        (
            changed("DROP TABLE deck; CREATE VIEW deck AS SELECT 0, x''"),
            "bad.db is damaged",
        ),
    ] {
        fs::write(home.path("bad.db"), bytes).unwrap();
        home.run("merge bad.db", "").fails(1, cause);
    }
    home.run("merge none.db", "")
        .fails(1, "none.db cannot be read");
    home.run("backup empty.db", "").says(&["Saved"]);
    assert!(!home.path("home").exists());
    changed(
        "UPDATE name SET name = 'A' || char(27) || '[2Jda'; UPDATE setting SET value = '=x' WHERE name = 'name'",
    );
    home.run("merge bad.db", "").says(&["New pupils: 1"]);
    assert_eq!(home.marks(), ["Ada '=x 1 1 1 1"]);
}

#[test]
fn a_parent_gets_the_corrected_list_exactly() {
    let (school, home) = (Player::new(), Player::new());
    school.run("menu --player Ada", "your own|type|Week|thier - Of them|yes, please|1. a (b):||check|fix|thier|their|||back|capitals|save this");
    let file = fs::read_to_string(school.path("Week.json")).unwrap();
    assert!(!file.contains("Ada"));
    fs::write(home.path("Week.json"), file).unwrap();
    assert_eq!(
        home.run("words Week.json", "").out,
        "their\t\tOf them\nyes, please\t\t\n1. a (b):\t\t\n"
    );
    home.run("test Week.json", "THEIR").says(&["Right"]);
}

#[test]
fn names_come_from_a_file_are_not_taken_twice_and_can_be_parted() {
    let school = Player::with_list("owl");
    fs::write(school.path("class.txt"), "Name\nSam\nOmar\nOmra").unwrap();
    let run = school.run("menu", "sett|player|add a class|class.txt||sam|Sam B|");
    run.says(&[
        "1. Name, not ticked",
        "Added: Omra",
        "The name sam is taken",
        "Added: Sam B",
    ]);
    school.run("test list --player Omra", "owl");
    school.run("menu", "sett|player|rename|omra|join|omar|yes");
    school.run("test list --player Omar", "oul|n");
    assert_eq!(school.marks(), ["Omar list 1 1 1 1", "Omar list 0 1 1 2"]);
    school.run("menu", "sett|player|rename|omar|part|omra");
    assert_eq!(school.marks(), ["Omra list 1 1 1 1", "Omar list 0 1 1 1"]);
    school.run("pin", "").says(&["There is no PIN."]);
}

#[test]
fn erasing_reaches_the_files_of_the_old_version() {
    let school = Player::with_fixture("three-weeks");
    school
        .run("menu", "sett|player|erase|gus||yes")
        .says(&["Erase Gus for good?"]);
    let old_names = fs::read_to_string(school.path("home/players.tsv")).unwrap();
    assert!(!old_names.contains("Gus") && old_names.contains("Ada"));
    assert!(!school.path("home/player-gus").exists() && !has_on_disk(&school, "Gus"));
}

#[cfg(unix)]
#[test]
fn a_pin_keeps_pupils_out_and_the_next_one_is_two_keys_away() {
    let school = Player::new();
    school.run("menu", "your own|type|Week 13|owl - Hoots|");
    let mut tty = Tty::start(&school, "");
    tty.choose("Settings")
        .choose("Player")
        .choose("Add a class")
        .shows(&["Name"]);
    let names: String = ('a'..='z')
        .map(|letter| format!("{letter}{letter}x\r"))
        .collect();
    tty.type_keys(&names)
        .shows(&["Added: zzx"])
        .settle()
        .type_keys("\r")
        .shows(&["PIN is"]);
    let pin = school.run("pin", "").out.trim().to_owned();
    assert!(pin.len() == 4 && tty.screen().contains(&pin));

    let mut tty = Tty::start(&school, "");
    tty.shows(&["› No name"])
        .type_keys("\x1b[6~")
        .shows(&["Page 2", "Teacher"]);
    assert!(!tty.screen().contains("Add a class"));
    tty.type_keys("\x1b[5~b")
        .shows(&["› bbx"])
        .type_keys("\r")
        .shows(&["› Week 13"]);
    tty.choose("Week 13")
        .shows(&["Teacher"])
        .looks_like("80x24/pupil");
    tty.choose("Spelling test")
        .shows(&["bbx: Spelling"])
        .type_keys("owl\r");
    tty.choose("Next pupil")
        .shows(&["› aax: not taken"])
        .type_keys("\r");
    tty.shows(&["aax: Spelling"]).type_keys("owl\r");
    tty.choose("Next pupil")
        .shows(&["› ccx: not taken"])
        .type_keys("a")
        .shows(&["› aax: done"]);
    tty.go_back()
        .shows(&["Who is playing?"])
        .type_keys("\r")
        .shows(&["› Week 13"]);
    tty.choose("Week 13")
        .choose("Teacher")
        .shows(&["PIN"])
        .type_keys("x\r")
        .shows(&["not the PIN"]);
    tty.type_keys(&format!("{pin}\r"))
        .shows(&["Check the words", "Class report"]);
    // A script is never asked.
    school
        .run("menu", "your own|week|class|scores")
        .says(&["aax", "1 of 1"]);
}

#[cfg(unix)]
#[test]
fn next_years_zoe_is_asked_whether_she_is_the_same() {
    let school = Player::with_list("owl");
    school.run("test list --player Zoë", "owl");
    school.run("menu", "sett|player|rename|zoe|remove|yes");
    let mut tty = Tty::start(&school, "menu --player Zoë");
    tty.shows(&["Is this the Zoë who was removed?"])
        .choose("No");
    tty.choose("Player: Zoë")
        .choose("New player")
        .shows(&["Name"]);
    tty.type_keys("zoë\r").shows(&["is taken"]);
    assert!(school.marks().is_empty());
}

#[cfg(unix)]
#[test]
fn the_teacher_gives_the_pin_once_to_bring_a_pupil_back() {
    let school = Player::with_list("owl");
    school.run("test list --player Zoë", "owl");
    school
        .run("menu", "sett|player|rename|zoe|remove|yes||teacher")
        .says(&["That is done."]);
    let pin = school.run("pin", "").out.trim().to_owned();
    let mut tty = Tty::start(&school, "");
    tty.choose("Your own words")
        .choose("Teacher")
        .shows(&["Type the PIN"]);
    tty.type_keys(&format!("{pin}\r"))
        .choose("Add a class")
        .shows(&["Name"]);
    tty.type_keys("Zoë\r").settle().type_keys("\r");
    tty.choose("Yes").shows(&["Added: Zoë"]);
    assert_eq!(school.marks(), ["Zoë list 1 1 1 1"]);
}

#[test]
fn a_pupil_who_was_renamed_on_one_computer_is_still_one_pupil() {
    let [one, other] = [(); 2].map(|()| Player::with_list("owl"));
    one.run("test list --player Sam", "owl");
    other.run("test list --player Sam", "owl");
    one.run("menu", "sett|player|rename|sam|rename|Samuel|new|Sam");
    assert!(carry(&other, &one).contains("New pupils: 0. Lists: 0. Rounds: 0. Tests: 1."));
    one.run("menu", "your own|mark|a pupil|samuel|1|owl");
    assert!(
        carry(&one, &other).contains(
            "New pupils: 1. Lists: 0. Rounds: 0. Tests: 1. Answers: 1. Marks changed: 1."
        )
    );
    assert_eq!(one.marks(), ["Samuel list 1 1 1 1", "Samuel list 0 1 1 2"]);
    assert_eq!(other.marks(), one.marks());
}
