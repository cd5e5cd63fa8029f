//! A real class: its names, and more than one computer.

use super::Computer;

#[test]
fn a_term_on_three_computers() {
    let [desk, window, door] = [(); 3].map(|()| Computer::new());
    desk.add_class(&["Ada", "Bo", "Cyrus"]);
    let mut expected = Vec::new();
    for week in 1..=10 {
        let (list, word) = (format!("Week {week}"), "z".repeat(week));
        desk.type_list(&list, &["owl - Hoots", &format!("{word} - Snore")]);
        for computer in [&window, &door] {
            assert!(
                desk.carry_to(computer)
                    .contains(&format!("New lists: {list}."))
            );
        }
        window.sit("Ada", &list, &["owl", &word]);
        door.sit("Bo", &list, &["owl", "x"]);
        window.sit("Bo", &list, &["owl", &word]);
        expected.extend([
            format!("Ada {list} 2 2 2 1"),
            format!("Bo {list} 1 2 2 1"),
            format!("Bo {list} 2 2 2 2"),
        ]);
        let mut order = [&window, &door];
        order.rotate_left(week % 2);
        for computer in order {
            computer.carry_to(&desk);
        }
        assert_eq!(desk.marks(), expected);
    }
    assert!(door.carry_to(&desk).contains("There was nothing new."));

    // Where two computers change one thing, the later change wins.
    door.rename("Bo", "Bob");
    desk.rename("Bo", "Boris");
    desk.class_report("Week 1")
        .choose("A pupil's answers")
        .choose("Ada")
        .choose("owl");
    window.sit("Cyrus", "Week 1", &["owwl", "zz"]);
    door.menu_as("Dee")
        .choose("Your own words")
        .choose("Week 2")
        .choose("Play")
        .types("/giveup")
        .types("n");
    window.sit("dee", "Week 2", &["owl", "zz"]);
    desk.players_page()
        .choose("Remove several players")
        .switch(&["Cyrus"])
        .choose("Yes");
    desk.erase("Cyrus");
    for (from, to) in [
        (&window, &door),
        (&door, &desk),
        (&desk, &window),
        (&desk, &door),
        (&window, &desk),
    ] {
        from.carry_to(to);
    }
    let marks = desk.marks();
    assert_eq!(marks[..2], ["Ada Week 1 1 2 2 1", "Boris Week 1 1 2 2 1"]);
    assert_eq!(marks[30..], ["Dee Week 2 2 2 2 1"]);
    for computer in [&desk, &window, &door] {
        assert_eq!(computer.marks(), marks);
        computer
            .script("stats --player Dee")
            .says(&["Rounds played: 1"]);
        assert!(!computer.has_on_disk("Cyrus") && !computer.has_on_disk("owwl"));
    }
}

#[test]
fn the_same_name_and_words_on_two_computers_are_one_pupil_and_one_list() {
    let [one, other] = [(); 2].map(|()| Computer::with_list("owl\nknee"));
    one.test("Ada", &["owl", "nee"]);
    other.test("ADA", &["owl", "knee"]);
    one.carry_to(&other);
    assert_eq!(other.marks(), ["Ada list 1 2 2 1", "Ada list 2 2 2 2"]);
    other
        .script("merge home/snowman.db")
        .says(&["There was nothing new."]);
}

#[test]
fn a_parent_gets_the_corrected_list_exactly() {
    let (school, home) = (Computer::new(), Computer::new());
    school.add_class(&["Ada"]);
    school
        .type_list("Week", &["thier - Of them", "yes, please", "1. a (b):"])
        .choose("Check the words")
        .fix("thier", "their", "")
        .go_back()
        .choose("Capitals count")
        .choose("Save this list");
    assert!(!school.read("Week.json").contains("Ada"));
    home.write("Week.json", &school.read("Week.json"));
    assert_eq!(
        home.prints("words Week.json"),
        "their\t\tOf them\nyes, please\t\t\n1. a (b):\t\t\n"
    );
    home.play("test Week.json", &["THEIR"]).says(&["Right"]);
}

#[test]
fn names_come_from_a_file_and_are_not_taken_twice() {
    let school = Computer::new();
    school.write("class.txt", "Name\nSam\nOmar\nOmra");
    let names = school
        .players_page()
        .choose("Add a class")
        .types("class.txt")
        .switch(&[]);
    names.types("sam").types("Sam B").says(&[
        "1. Name, not ticked",
        "Added: Omra",
        "The name sam is taken",
        "Added: Sam B",
    ]);
}

#[test]
fn a_joined_name_can_be_parted() {
    let school = Computer::with_list("owl");
    school.test("Omra", &["owl"]);
    school.menu_as("Omar");
    school.join("Omra", "Omar");
    school.test("Omar", &["oul"]);
    assert_eq!(school.marks(), ["Omar list 1 1 1 1", "Omar list 0 1 1 2"]);
    school
        .pupil("Omar")
        .choose("Part a joined name")
        .choose("Omra");
    assert_eq!(school.marks(), ["Omra list 1 1 1 1", "Omar list 0 1 1 1"]);
}

#[test]
fn next_years_zoe_is_asked_whether_she_is_the_same() {
    let school = Computer::with_list("owl");
    school.test("Zoë", &["owl"]);
    school.remove("Zoë");
    let menu = school
        .menu_as("Zoë")
        .says(&["Is this the Zoë who was removed?"])
        .choose("No");
    menu.says(&["Player: Zoë"])
        .choose("Player")
        .choose("New player")
        .types("zoë")
        .says(&["is taken"]);
    assert!(school.marks().is_empty());
}

#[test]
fn the_teacher_gives_the_pin_once_to_bring_a_pupil_back() {
    let school = Computer::with_list("owl");
    school.test("Zoë", &["owl"]);
    school
        .pupil("Zoë")
        .choose("Remove")
        .choose("Yes")
        .says(&["That is done."]);
    school.menu().choose("Settings").choose("Teacher's PIN");
    let visit = school
        .add_class(&["Zoë"])
        .choose("Yes")
        .says(&["Added: Zoë"]);
    assert_eq!(visit.after("Type the PIN").len(), 1);
    assert_eq!(school.marks(), ["Zoë list 1 1 1 1"]);
}
