//! Who is who on several computers, wrong clocks, damaged files, and what release 2.0 stored.

use std::fs;

use super::{Computer, fixture};

fn computers<const COUNT: usize>() -> [Computer; COUNT] {
    [(); COUNT].map(|()| Computer::with_list("owl"))
}

#[test]
fn erasing_last_years_zoe_leaves_this_years_alone() {
    let [desk, window] = computers();
    desk.test("Zoe", &["last year"]);
    desk.remove("Zoe");
    desk.erase("Zoe");
    window.test("Zoe", &["owl"]);
    assert!(window.carry_to(&desk).contains("New pupils: Zoe."));
    desk.carry_to(&window);
    for computer in [&desk, &window] {
        assert_eq!(computer.marks(), ["Zoe list 1 1 1 1"]);
        assert!(!computer.has_on_disk("last year") && !computer.has_on_disk("(erased)"));
    }
}

#[test]
fn an_erased_name_can_be_played_under_again() {
    let [desk] = computers();
    desk.test("Zoe", &["oul"]);
    desk.remove("Zoe");
    desk.erase("Zoe");
    desk.test("Zoe", &["owl"]).says(&["Zoe: "]);
    assert_eq!(desk.marks(), ["Zoe list 1 1 1 1"]);
}

#[test]
fn a_name_on_the_menu_is_one_pupil_and_a_change_reaches_only_the_rows_that_are_known() {
    let [desk, window, door] = computers();
    for computer in [&desk, &window, &door] {
        computer.test("Omra", &["owl"]);
    }
    window.carry_to(&desk);
    desk.rename("Omra", "Omar");
    assert!(
        desk.carry_to(&window)
            .contains("Renamed or joined: Omra is now Omar.")
    );
    assert!(
        door.carry_to(&desk)
            .contains("One test came in.\nNew pupils: Omra.")
    );
    door.rename("Omra", "omar");
    door.carry_to(&desk);
    assert_eq!(desk.pupils(), ["Omar"]);
    assert_eq!(
        desk.marks(),
        [
            "Omar list 1 1 1 1",
            "Omar list 1 1 1 2",
            "Omar list 1 1 1 3"
        ]
    );
    desk.mark_book()
        .choose("A pupil's answers")
        .choose("Omar")
        .choose_number(1)
        .choose("owl");
    assert!(desk.carry_to(&door).contains("One mark has changed."));
    desk.remove("Omar");
    desk.erase("Omar");
    assert!(desk.carry_to(&window).contains("Erased pupils: Omar."));
}

#[test]
fn a_clock_that_has_been_put_right_behaves_as_a_right_one() {
    let [mut desk, mut window] = computers();
    desk.set_date("2026-03-02");
    desk.play("--words list --player Sam", &["owl"]);
    desk.set_date("2027-03-02");
    desk.play("--words list --player Sam", &["/giveup"]);
    desk.set_date("2026-03-03");
    desk.carry_to(&window);
    desk.play("--words list --player Sam", &["owl"])
        .says(&["Streak: 1 win."]);
    desk.test("Sam", &["oul"]);
    desk.rename("Sam", "Earlier");
    window.set_date("2026-03-06");
    window.test("Sam", &["owl"]);
    window.rename("Sam", "Later");
    window.carry_to(&desk);
    assert_eq!(desk.marks(), ["Later list 0 1 1 1", "Later list 1 1 1 2"]);
    assert_eq!(desk.stats_of("Later")["current_streak"], 1);
}

#[test]
fn what_is_done_after_seeing_something_comes_after_it_whatever_the_clocks_say() {
    let [mut ahead, mut right] = computers();
    right.set_date("2026-03-02");
    right.open_file("list");
    right.carry_to(&ahead);
    ahead.set_date("2027-03-02");
    ahead.test("Sam", &["oul"]);
    ahead.rename("Sam", "Sammy");
    ahead
        .page_of("list")
        .choose("Rename this list")
        .types("Wrong");
    ahead.carry_to(&right);
    right.rename("Sammy", "Samuel");
    right
        .page_of("Wrong")
        .choose("Rename this list")
        .types("Week");
    right
        .sit("Samuel", "Week", &["owl"])
        .says(&["This is a retake"]);
    right.carry_to(&ahead);
    for computer in [&ahead, &right] {
        assert_eq!(
            computer.marks(),
            ["Samuel Week 0 1 1 1", "Samuel Week 1 1 1 2"]
        );
    }
}

#[test]
fn a_test_on_a_computer_that_thinks_it_is_1970_is_warned_of_and_never_comes_first() {
    let [desk, mut reset] = computers();
    desk.open_file("list");
    desk.carry_to(&reset);
    desk.test("Ada", &["oul"]);
    reset.set_date("1970-01-02");
    let test = reset.start("test list --player Ada");
    assert!(
        test.err
            .contains("date, 1970-01-02, is before that of the list")
    );
    test.types("owl").leave();
    reset.carry_to(&desk);
    assert_eq!(desk.marks(), ["Ada list 0 1 1 1", "Ada list 1 1 1 2"]);
}

/// The index then has the sitting under another player, though each page is in order.
#[expect(clippy::ptr_arg)]
fn flip_a_bit_in_the_index_of_sittings(file: &mut Vec<u8>) {
    let mut db = rusqlite::Connection::open_in_memory().unwrap();
    db.deserialize_read_exact(rusqlite::MAIN_DB, &file[..], file.len(), false)
        .unwrap();
    let query = "SELECT rootpage FROM sqlite_schema WHERE name = 'sitting_of_player'";
    let page: u32 = db.query_row(query, [], |row| row.get(0)).unwrap();
    file[4096 * page as usize - 20] ^= 1;
}

#[test]
fn a_damaged_file_gives_no_report_and_no_copy_and_its_marks_come_back_from_one() {
    type Harm = fn(&mut Vec<u8>);
    let harms: [Harm; 5] = [
        |file| file.clear(),
        flip_a_bit_in_the_index_of_sittings,
        |file| file.truncate(file.len() - 1000),
        |file| file.truncate(file.len() - 1),
        |file| file.iter_mut().rev().take(4096).for_each(|byte| *byte = 0),
    ];
    for harm in harms {
        let [school] = computers();
        school.test("Ada", &["owl"]);
        school.script("backup friday.db").says(&["Saved"]);
        let mut file = fs::read(school.path("home/snowman.db")).unwrap();
        harm(&mut file);
        fs::write(school.path("home/snowman.db"), &file).unwrap();
        for command in [
            "marks",
            "class list",
            "progress list",
            "stats",
            "backup bad.db",
            "merge friday.db",
        ] {
            assert_eq!(
                school
                    .script(command)
                    .fails(1, "get the marks back from your latest copy")
                    .out,
                ""
            );
        }
        assert!(!school.path("bad.db").exists());
        fs::rename(school.path("home/snowman.db"), school.path("bad.db")).unwrap();
        school.script("merge bad.db").fails(1, "is damaged");
        school
            .script("merge friday.db")
            .says(&["One test came in."]);
        assert_eq!(school.marks(), ["Ada list 1 1 1 1"]);
    }
}

#[test]
fn erasing_deletes_the_players_files_of_1_0_and_says_so_first() {
    let school = Computer::with_fixture("three-weeks");
    school.menu();
    let answers = "belive";
    assert!(school.has_on_disk(answers));
    let mut others = school.marks();
    others.retain(|mark| !mark.starts_with("Zoë"));
    school.remove("Zoë");
    school.erase("Zoë").says(&[
        "Erase Zoë for good?",
        "The files of version 1.0 that hold players' data are deleted too",
    ]);
    let left: Vec<_> = fs::read_dir(school.path("home"))
        .unwrap()
        .map(|item| item.unwrap().file_name())
        .collect();
    assert!(
        left.iter()
            .all(|name| !name.to_string_lossy().starts_with("player")),
        "{left:?}"
    );
    assert_eq!(school.marks(), others);
    school
        .players_page()
        .choose("Remove several players")
        .switch(&["Ada", "Bo", "Cy", "Omar"])
        .choose("Yes");
    school
        .players_page()
        .choose("Erase removed players")
        .switch(&["Ada", "Bo", "Cy", "Gus", "Omar"])
        .choose("Yes");
    school.script("backup after.db");
    for file in ["home/snowman.db", "after.db"] {
        assert!(
            !["Gus", "Omra", "Zoë", answers, "yot"]
                .iter()
                .any(|text| school.read(file).contains(text))
        );
    }
}

#[test]
fn a_whole_stick_is_brought_in_at_once_and_the_summary_is_in_words() {
    let [desk, window, door] = computers();
    desk.type_list("Old", &["wren"]);
    desk.type_list("Week", &["neccessary"]);
    desk.carry_to(&window);
    window
        .page_of("Week")
        .choose("Check the words")
        .fix("neccessary", "necessary", "");
    window
        .page_of("Old")
        .choose("Remove this list")
        .choose("Yes");
    door.test("Dee", &["owl"]);
    fs::create_dir(desk.path("the stick")).unwrap();
    let stick = desk.path("the stick").display().to_string();
    for computer in [&window, &door] {
        computer.lists_page().choose("Save a copy").types(&stick);
    }
    let mut copies: Vec<_> = fs::read_dir(&stick)
        .unwrap()
        .map(|item| item.unwrap().path())
        .collect();
    copies.sort();
    let host = gethostname::gethostname()
        .to_string_lossy()
        .replace('.', " ");
    assert!(
        copies.len() == 2
            && copies[0]
                .to_string_lossy()
                .contains(&host.chars().take(30).collect::<String>())
    );
    desk.write("the stick/._twin.db", "junk");
    let news = [
        "One test came in.",
        "New pupils: Dee.",
        "New lists: list.",
        "Removed lists: Old.",
        "Corrected words: neccessary is now necessary.",
    ];
    desk.lists_page()
        .choose("Bring in a copy")
        .types(&stick)
        .says(&news)
        .never_says(&["Sorry"]);
    for quote in ['\'', '"'] {
        let dragged: Vec<String> = copies
            .iter()
            .map(|path| format!("{quote}{}{quote}", path.display()))
            .collect();
        let fresh = Computer::new()
            .lists_page()
            .choose("Bring in a copy")
            .types(&dragged.join(" "));
        fresh.says(&["One test came in.", "Week"]);
    }
    desk.write("the stick/notes.db", "junk");
    let other = Computer::new();
    assert!(
        other
            .script(&format!("merge '{stick}'"))
            .fails(1, "notes.db is damaged")
            .out
            .contains("New pupils: Dee.")
    );
    other.script("merge .").fails(1, "there is no copy in");
}

/// What release 2.0.0 printed for the fixture, which it wrote on two computers. Omra was joined to
/// Omar, Sam renamed, Gus and Kit removed, and Zoe erased. Each computer had an Ada, a Sam and a Gus.
const RELEASED_MARKS: [&str; 10] = [
    "Ada week1 2 3 3 1",
    "Omar week1 2 3 3 1",
    "Samuel week1 3 3 3 1",
    "Bo week1 3 3 3 1",
    "Ada week1 3 3 3 2",
    "Ada term 1 2 2 1",
    "Bo term, Week 2 2 2 2 1",
    "Ada term, Week 2 2 2 2 2",
    "Samuel spellings 4 4 4 1",
    "Samuel spellings 3 4 4 1",
];

#[test]
fn a_database_of_version_1_shows_the_same_pupils_and_marks_and_its_copies_still_merge() {
    let school = Computer::with_fixture("database-1");
    assert_eq!(school.marks(), RELEASED_MARKS);
    assert!(
        school.read("home/snowman.db")
            == String::from_utf8_lossy(&fs::read(fixture("database-1/snowman.db")).unwrap())
    );
    assert_eq!(school.pupils(), ["Ada", "Bo", "Omar", "Samuel"]);
    assert_eq!(school.marks(), RELEASED_MARKS);
    assert!(!school.has_on_disk("(erased)") && !school.has_on_disk("zoezoe"));
    school
        .players_page()
        .choose("Erase removed players")
        .says(&["1. Gus, not ticked\n2. Kit, not ticked\n"])
        .never_says(&["3. Kit"]);
    school.start("resume --player Bo").says(&["Tried: e"]);
    let summary = school.prints("merge home/copy.db");
    assert_eq!(summary, "Brought in one copy.\nOne test came in.\n");
    assert_eq!(school.marks()[..10], RELEASED_MARKS);
    assert_eq!(school.marks()[10..], ["Samuel term, Week 3 1 1 1 1"]);
    school.menu_as("Gus").choose("Yes");
    assert_eq!(
        school
            .marks()
            .iter()
            .filter(|mark| mark.starts_with("Gus"))
            .count(),
        2
    );
}

#[test]
fn the_migration_mends_what_version_1_got_wrong() {
    let school = Computer::with_fixture("database-1");
    let harm = "UPDATE sitting SET begun_at = begun_at + 365 * 86400000000, day = '2026-12-30'
                WHERE begun_at = (SELECT min(begun_at) FROM sitting);
                UPDATE sitting SET player = (SELECT id FROM player WHERE is_erased)
                WHERE begun_at = (SELECT max(begun_at) FROM sitting WHERE day = '2026-12-31')";
    rusqlite::Connection::open(school.path("home/snowman.db"))
        .unwrap()
        .execute_batch(harm)
        .unwrap();
    let marks = school.marks();
    assert_eq!(marks[..9], RELEASED_MARKS[..9]);
    assert!(marks[9].starts_with("? ") && marks[9].ends_with("spellings 3 4 4 1"));
}

#[test]
fn a_file_that_cannot_be_read_opens_no_teachers_row_and_shows_no_empty_report() {
    let [school] = computers();
    school.add_class(&["Ada", "Bo"]);
    school.open_file("list");
    school.sit("Ada", "list", &["owl"]);
    let report = school.class_report("list");
    let pupil = school.menu_as("Ada");
    rusqlite::Connection::open(school.path("home/snowman.db"))
        .unwrap()
        .execute_batch("DROP TABLE answer; DROP TABLE setting")
        .unwrap();
    report
        .choose("A pupil's answers")
        .says(&["That did not work"])
        .never_says(&["Which player?"]);
    let page = pupil.choose("Your own words");
    assert!(!page.offers("Mark book"));
    page.choose("Teacher")
        .says(&["That did not work"])
        .never_says(&["Mark book"]);
}

#[test]
fn a_list_and_a_pupil_that_could_not_be_saved_are_saved_once_the_disk_is_well() {
    let [school] = computers();
    school.write("list", "owl\nwren");
    school.write("home", "A file stands where the folder should be.");
    let test = school.start("test list --player Ada").types("owl");
    assert!(test.err.contains("Cannot save"));
    fs::remove_file(school.path("home")).unwrap();
    assert!(
        !test
            .types("wren")
            .never_says(&["not saved"])
            .err
            .contains("mistake")
    );
    assert_eq!(school.marks(), ["Ada list 2 2 2 1"]);
}

#[test]
fn erasing_a_stray_name_takes_nothing_from_the_pupil_whom_it_was_joined_to() {
    for chain in [&["Omra", "Omar"][..], &["Orma", "Omra", "Omar"]] {
        let [desk, window] = computers();
        for name in chain {
            desk.test(name, &["owl"]);
        }
        desk.carry_to(&window);
        for pair in chain.windows(2) {
            desk.join(pair[0], pair[1]);
        }
        let marks = desk.marks();
        window.remove("Omra");
        window.erase("Omra");
        window.carry_to(&desk);
        desk.carry_to(&window);
        for computer in [&desk, &window] {
            assert_eq!(computer.marks(), marks);
            assert!(marks.len() == chain.len() && computer.pupils() == ["Omar"]);
        }
        desk.remove("Omar");
        desk.erase("Omar");
        assert!(desk.marks().is_empty() && !desk.has_on_disk("Orma"));
    }
}

#[test]
fn the_upgrade_from_release_2_follows_a_join_through_an_erased_name() {
    let school = Computer::with_fixture("database-1");
    let through_zoe = "UPDATE player SET joined_to = (SELECT max(joined_to) FROM player) WHERE is_erased;
                       UPDATE player SET joined_to = (SELECT id FROM player WHERE is_erased) WHERE joined_to AND NOT is_erased";
    rusqlite::Connection::open(school.path("home/snowman.db"))
        .unwrap()
        .execute_batch(through_zoe)
        .unwrap();
    assert_eq!(school.marks(), RELEASED_MARKS);
}

#[test]
fn the_first_attempt_stays_first_when_the_list_was_added_by_a_clock_that_was_ahead() {
    for carries_the_first in [true, false] {
        let [mut desk, mut window] = computers();
        desk.set_date("2026-03-09");
        desk.open_file("list");
        desk.carry_to(&window);
        desk.set_date("2026-03-03");
        desk.test("Ada", &["oul"]);
        if carries_the_first {
            desk.carry_to(&window);
        }
        window.set_date("2026-03-10");
        window.test("Ada", &["owl"]);
        desk.carry_to(&window);
        assert_eq!(window.marks(), ["Ada list 0 1 1 1", "Ada list 1 1 1 2"]);
        window
            .class_report("list")
            .says(&["A clock was wrong: Ada's test is dated 2026-03-03"]);
    }
}

#[test]
fn an_attempt_follows_one_that_was_known_under_another_name_and_dates_decide_between_the_rest() {
    let [mut desk, mut window] = computers();
    desk.set_date("2027-03-02");
    desk.test("Omra", &["first"]);
    desk.set_date("2026-03-02");
    desk.test("Omar", &["owl"]);
    desk.test("Ada", &["first"]);
    desk.join("Omra", "Omar");
    window.set_date("2026-03-03");
    window.test("Ada", &["owl"]);
    window.carry_to(&desk);
    assert_eq!(
        desk.marks(),
        [
            "Ada list 0 1 1 1",
            "Ada list 1 1 1 2",
            "Omar list 0 1 1 1",
            "Omar list 1 1 1 2"
        ]
    );
}
