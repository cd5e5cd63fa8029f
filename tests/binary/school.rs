//! A real class: the teacher's page, the next pupil, names, and more than one computer.

use std::fs;

use crate::support::Player;
#[cfg(unix)]
use crate::support::pty::Tty;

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
        (changed("PRAGMA user_version = 4"), "bad.db is from a newer"),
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
    home.run("merge bad.db", "").says(&["New pupils: Ada."]);
    assert_eq!(home.marks(), ["Ada '=x 1 1 1 1"]);
}

/// A limit on the size of files kills it in the middle of its writing.
#[cfg(unix)]
#[test]
fn a_killed_backup_leaves_nothing_under_the_name_of_the_copy() {
    let school = Player::with_list("owl");
    school.run("test list --player Ada", "owl");
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        "ulimit -c 0; ulimit -f 16; exec \"$0\" backup friday.db",
        crate::support::SNOWMAN,
    ]);
    let status = shell
        .current_dir(school.path(""))
        .env("SNOWMAN_HOME", "home")
        .status()
        .unwrap();
    assert!(!status.success() && !school.path("friday.db").exists());
    school
        .run("backup friday.db", "")
        .says(&["Saved in friday.db"]);
    school
        .run("merge friday.db home", "")
        .says(&["Brought in 2 copies."]);
}

#[cfg(unix)]
#[test]
fn a_pin_keeps_pupils_out_and_the_next_one_is_two_keys_away() {
    let school = Player::new();
    school.menu(&[
        "Your own words",
        "Type them in",
        "Week 13",
        "owl - Hoots",
        "",
    ]);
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
    tty.shows(&["› aax"])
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
    tty.go_back()
        .choose("Player")
        .shows(&["› bbx"])
        .type_keys(&format!("{pin}\r"))
        .shows(&["› Open the test: Week 13"]);
    tty.go_on()
        .shows(&["is open today", "› aax: not taken"])
        .type_keys("b\r")
        .shows(&["bbx: Spelling"])
        .type_keys("owl\r");
    tty.shows(&["› Next pupil"])
        .go_on()
        .shows(&["› aax: not taken"])
        .type_keys("\r");
    tty.shows(&["aax: Spelling"]).type_keys("owl\r");
    tty.shows(&["› Next pupil"])
        .go_on()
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
        .menu(&["Your own words", "Week 13", "Class report", "Scores"])
        .says(&["aax", "1 of 1"]);
}

#[cfg(unix)]
#[test]
fn in_a_menu_of_names_a_letter_goes_to_a_name() {
    let school = Player::new();
    school.menu(&[
        "Settings",
        "Player",
        "Add a class",
        "Quinn",
        "Łukasz",
        "Nora",
        "Jo",
        "",
    ]);
    let mut tty = Tty::start(&school, "");
    tty.shows(&["Who is playing?"]);
    for (keys, name) in [
        ("q", "› Quinn"),
        ("j", "› Jo"),
        ("n", "› Nora"),
        ("luk", "› Łukasz"),
    ] {
        tty.type_keys(keys).shows(&[name]);
    }
    tty.type_keys("\r").shows(&["Player: Łukasz"]);
    school
        .menu(&["Settings", "Player", "luk"])
        .says(&["Player: Łukasz"]);
}
