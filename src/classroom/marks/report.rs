//! The reports on one list, as pages to read.

use chrono::NaiveDate;

use super::class::{Class, Pupil};
use crate::language::{labeled, listed, tr, trn};
use crate::modes::own_list::with_part;
use crate::rules::Entry;
use crate::rules::text::identity;
use crate::store::progress::Knowledge;
use crate::store::{Mark, Sitting, TestId};
use crate::ui::{Cell, Item, Note, Page, Table, Tone, spelled_with_capitals};

const HARDEST_NAMED: usize = 5;

pub fn title(class: &Class) -> String {
    tr!("{list}: the class", list = class.words.title())
}

pub fn no_pupils() -> String {
    tr!("There are no pupils yet. Add their names in the menu, under Settings and then Player.")
}

pub fn summary(class: &Class) -> Note {
    let has_finished = |pupil: &&Pupil| {
        pupil
            .sittings
            .iter()
            .any(|sitting| sitting.mark().is_finished())
    };
    let mut lines = vec![trn!(
        "{tested} of {count} pupil took the test.",
        "{tested} of {count} pupils took the test.",
        class.pupils.len(),
        tested = class.pupils.iter().filter(has_finished).count()
    )];
    let hardest = class.hard_words().into_iter().take(HARDEST_NAMED);
    let hardest: Vec<String> = hardest.map(|hard| hard.word.into()).collect();
    if !hardest.is_empty() {
        lines.push(tr!("Hardest: {words}.", words = listed(&hardest)));
    }
    lines.extend(wrong_dates(class.sittings(), class.today));
    Tone::Plain.note(lines.join(" "))
}

/// Points out the sittings whose dates cannot be right. Each comes with the name of its pupil.
pub fn wrong_dates<'a>(
    sittings: impl Iterator<Item = (String, &'a Sitting)>,
    today: NaiveDate,
) -> Option<String> {
    let wrong = Vec::from_iter(sittings.filter(|(_, sitting)| sitting.has_a_wrong_date(today)));
    let (name, sitting) = wrong.first()?;
    Some(trn!(
        "A clock was wrong: {name}'s test is dated {day}, which is before its list or after today.",
        "A clock was wrong: {count} tests are dated before their list or after today, such as {name}'s on {day}.",
        wrong.len(),
        name,
        day = sitting.day
    ))
}

/// A column for each test, so that a workbook's weeks stand side by side.
pub fn scores(class: &Class) -> Vec<(Item, Page)> {
    let (entries, tests) = (&class.words.entries, columns_for_tests(class));
    let mut names = vec![tr!("Pupil")];
    names.extend(tests.iter().map(|(name, _)| name.clone()));
    names.extend([tr!("Found in play"), tr!("Last played")]);
    let mut table = Table::new(title(class), names);
    for pupil in &class.pupils {
        let found = found_in_play(pupil, entries).map(|found| out_of(found, entries.len()));
        let mut row = vec![pupil.name.clone()];
        row.extend(tests.iter().map(|(_, test)| test_score(pupil, *test)));
        row.extend([found.unwrap_or_default(), last_played(pupil, class)]);
        table.add(row);
    }
    table.parts(1)
}

/// Each test's heading. Until one has been taken, there is a column that says so.
fn columns_for_tests(class: &Class) -> Vec<(String, TestId)> {
    let mut columns = Vec::from_iter(
        class
            .tests()
            .into_iter()
            .map(|sitting| (name_of_test(sitting), sitting.test)),
    );
    if columns.is_empty() {
        columns.push((tr!("Test"), TestId::default()));
    }
    columns
}

fn name_of_test(sitting: &Sitting) -> String {
    if sitting.part.is_empty() {
        tr!("Test")
    } else {
        sitting.part.clone()
    }
}

/// `None` in place of none, which would look like a failure beside a good test.
fn found_in_play(pupil: &Pupil, entries: &[Entry]) -> Option<usize> {
    Some(pupil.progress.count_known(entries)).filter(|&found| found > 0)
}

pub fn hard_words(class: &Class) -> Page {
    let mut table = Table::new(
        tr!("The hardest words"),
        [tr!("Word"), tr!("Hard for"), tr!("Wrong spellings")],
    );
    for hard in class.hard_words() {
        let pupils = trn!("{count} pupil", "{count} pupils", hard.pupils);
        table.add([
            hard.word.to_owned().into(),
            pupils.into(),
            Cell::spellings(&hard.misspellings),
        ]);
    }
    if table.rows.is_empty() {
        return Page::saying(table.title, tr!("No word is giving anyone trouble."));
    }
    table.page()
}

pub fn progress(pupil: &Pupil, entries: &[Entry]) -> Page {
    let found = match found_in_play(pupil, entries) {
        Some(found) => trn!(
            "{found} of {count} word found in play",
            "{found} of {count} words found in play",
            entries.len(),
            found
        ),
        None => trn!("{count} word", "{count} words", entries.len()),
    };
    let title = if pupil.name.is_empty() {
        found
    } else {
        labeled(&pupil.name, &found)
    };
    let mut table = Table::new(
        title,
        [
            tr!("Word"),
            tr!("In play"),
            tr!("Rounds"),
            tr!("Test"),
            tr!("Wrong spellings"),
        ],
    );
    for Entry { text, .. } in entries {
        let word = pupil.progress.of_word(text);
        let test = pupil
            .answer_for(text)
            .map(|answer| verdict(answer.is_right()));
        let cells = [
            text.clone(),
            in_play(word.knowledge()),
            word.rounds.to_string(),
            test.unwrap_or_default(),
        ];
        table.add(
            cells
                .map(Cell::from)
                .into_iter()
                .chain([Cell::spellings(&word.misspellings)]),
        );
    }
    let mut page = table.page();
    for first in pupil.first_attempts() {
        let name = with_part(&tr!("Spelling test"), &first.part);
        page.notes
            .push(Tone::Plain.note(labeled(&name, &test_score(pupil, first.test))));
    }
    if page.notes.is_empty() {
        page.notes
            .push(Tone::Plain.note(tr!("No spelling test has been taken yet.")));
    }
    page
}

/// A row for each word, and a column for each of as many pupils as fit side by side.
pub fn grids(class: &Class, has_symbols: bool) -> Vec<(Item, Page)> {
    let entries = &class.words.entries;
    let pupils = || class.pupils.iter();
    let names = [tr!("Word")]
        .into_iter()
        .chain(pupils().map(|pupil| pupil.name.clone()));
    let mut table = Table::new(title(class), Vec::from_iter(names));
    for Entry { text, .. } in entries {
        table.add(
            [text.clone().into()]
                .into_iter()
                .chain(pupils().map(|pupil| cell(pupil, text, has_symbols))),
        );
    }
    for (name, test) in columns_for_tests(class) {
        table.add(
            [name]
                .into_iter()
                .chain(pupils().map(|pupil| test_score(pupil, test))),
        );
    }
    table.add(
        [tr!("Last played")]
            .into_iter()
            .chain(pupils().map(|pupil| last_played(pupil, class))),
    );
    let [right, wrong, found, learning, new] = marks(has_symbols);
    let key = tr!(
        "In a test: {right} right, {wrong} wrong. In play: {found} found, {learning} learning, {new} new.",
        right,
        wrong,
        found,
        learning,
        new
    );
    let mut grids = table.parts(1);
    for (_, page) in &mut grids {
        page.notes
            .push(Tone::Plain.note(&key).or_spoken(String::new()));
    }
    grids
}

/// Returns the marks for right, wrong, found, learning and new.
fn marks(has_symbols: bool) -> [&'static str; 5] {
    if has_symbols {
        ["✓", "✗", "●", "○", "·"]
    } else {
        ["+", "x", "*", "o", "."]
    }
}

fn cell(pupil: &Pupil, word: &str, has_symbols: bool) -> Cell {
    let [right, wrong, found, learning, new] = marks(has_symbols);
    let progress = pupil.progress.of_word(word);
    let latest = progress.misspellings.last().map_or("", String::as_str);
    let (mark, said, typed) = match (pupil.answer_for(word), progress.knowledge()) {
        // The pupil may have spelled the word as it stood before a correction.
        (Some(answer), _)
            if answer.is_right()
                && answer.entry.text != word
                && identity(answer.typed()) != identity(word) =>
        {
            (right, verdict(true), answer.typed())
        }
        (Some(answer), _) if answer.is_right() => (right, verdict(true), ""),
        (Some(answer), _) => (wrong, verdict(false), answer.typed()),
        (None, Knowledge::Learning) => (learning, in_play(Knowledge::Learning), latest),
        (None, Knowledge::Known) => (found, in_play(Knowledge::Known), ""),
        (None, Knowledge::New) => (new, in_play(Knowledge::New), ""),
    };
    Cell {
        written: format!("{mark} {typed}").trim_end().into(),
        spoken: format!("{said} {}", spelled_with_capitals(typed))
            .trim_end()
            .into(),
        number: None,
    }
}

fn last_played(pupil: &Pupil, class: &Class) -> String {
    match pupil.progress.last_day(&class.words.entries) {
        None => tr!("last played" => "never"),
        Some(day) if day == class.today => tr!("last played" => "today"),
        Some(day) => day.to_string(),
    }
}

/// A pupil's mark in one test, with its retakes.
fn test_score(pupil: &Pupil, test: TestId) -> String {
    let attempts = pupil.all_sittings().filter(|sitting| sitting.test == test);
    match with_retakes(&Vec::from_iter(attempts.map(Sitting::mark)), out_of) {
        mark if mark.is_empty() => tr!("a test" => "not taken"),
        mark if pupil.outdated.iter().any(|sitting| sitting.test == test) => {
            tr!("{mark} (other words)", mark)
        }
        mark => mark,
    }
}

/// "9 of 12 then 12", or "3 of 12 done". Of several retakes, it has the latest that was finished.
pub fn with_retakes(marks: &[Mark], out_of: fn(usize, usize) -> String) -> String {
    let Some((first, retakes)) = marks.split_first() else {
        return String::new();
    };
    let mark = if first.is_finished() {
        out_of(first.right, first.words)
    } else {
        tr!(
            "{number} of {total} done",
            number = first.answered,
            total = first.words
        )
    };
    match retakes.iter().rfind(|retake| retake.is_finished()) {
        Some(retake) if retake.words == first.words => {
            tr!("{mark} then {retake}", mark, retake = retake.right)
        }
        Some(retake) => tr!(
            "{mark} then {retake}",
            mark,
            retake = out_of(retake.right, retake.words)
        ),
        None => mark,
    }
}

pub fn out_of(number: usize, total: usize) -> String {
    tr!("{number} of {total}", number, total)
}

pub fn in_play(knowledge: Knowledge) -> String {
    match knowledge {
        Knowledge::Learning => tr!("a word in play" => "learning"),
        Knowledge::New => tr!("a word in play" => "new"),
        Knowledge::Known => tr!("a word in play" => "found"),
    }
}

pub fn verdict(is_right: bool) -> String {
    if is_right {
        tr!("a word in a test" => "right")
    } else {
        tr!("a word in a test" => "wrong")
    }
}
