//! What the sheets of a saved report hold.

use super::class::{Class, Pupil};
use super::mark_book::{self, MarkBook, name_or_none, numbers_of};
use super::report;
use super::workbook::{self, Sheet};
use crate::classroom::new_file;
use crate::game::Session;
use crate::language::{labeled, tr};
use crate::modes::own_list::with_part;
use crate::store::Sitting;
use crate::ui::{Cell, Exit, Table};

/// The file is named after the first sheet.
pub fn save(sheets: &[Sheet], session: &mut Session) -> Result<(), Exit> {
    let content = workbook::bytes_of(sheets).map_err(std::io::Error::other);
    let name = &sheets[0].table.title;
    let folder = if session.has_a_person() {
        new_file::ask_for_folder(name, session)?
    } else {
        None
    };
    let saved =
        content.and_then(|content| new_file::save_in(folder, name, "xlsx", &content, session));
    new_file::say_where(saved, session);
    Ok(())
}

pub fn of_marks(book: &MarkBook) -> Vec<Sheet> {
    let mut marks = book.table();
    for (name, test) in marks.names[2..].iter_mut().zip(book.tests()) {
        *name = format!("{}\n{}", test.day, heading(&test.name, test.words));
    }
    vec![
        Sheet::new(tr!("Mark book"), marks),
        every_sitting(book),
        each_pupil(book),
    ]
}

/// Makes a sheet of every sitting, retakes included.
fn every_sitting(book: &MarkBook) -> Sheet {
    let mut names = vec![tr!("Pupil"), tr!("Test"), tr!("Day")];
    names.extend([tr!("Right"), tr!("Answered"), tr!("Words"), tr!("Attempt")]);
    let mut table = Table::new(String::new(), names);
    for (player, sitting) in book.sittings() {
        let texts = [
            name_or_none(player),
            book.name_of(sitting),
            sitting.day.to_string(),
        ];
        let numbers = numbers_of(sitting).map(Cell::from);
        table.add(texts.map(Cell::from).into_iter().chain(numbers));
    }
    Sheet::new(tr!("Every attempt"), table)
}

/// Makes a sheet for parents' evening, on which no page has two pupils.
fn each_pupil(book: &MarkBook) -> Sheet {
    let names = [
        tr!("Pupil"),
        tr!("Test"),
        tr!("Day"),
        tr!("Mark"),
        tr!("Wrong words, and what was typed"),
    ];
    let mut sheet = Sheet::new(tr!("Each pupil"), Table::new(String::new(), names));
    let tests = book.tests();
    for (player, sittings) in &book.pupils {
        let top = sheet.table.rows.len();
        for test in &tests {
            if let Some(first) = sittings
                .iter()
                .find(|each| each.test == test.id && each.gives_the_mark())
            {
                let mark = mark_book::cell(sittings, test.id).spoken;
                sheet.table.add([
                    name_or_none(player),
                    test.name.clone(),
                    first.day.to_string(),
                    mark,
                    wrong_words(first),
                ]);
            }
        }
        if top > 0 && sheet.table.rows.len() > top {
            sheet.new_pages.push(top);
        }
    }
    sheet
}

fn wrong_words(sitting: &Sitting) -> String {
    let mut words = Vec::new();
    for answer in sitting.answers.iter().filter(|answer| !answer.is_right()) {
        match answer.typed.as_deref() {
            None => {}
            Some("") => words.push(answer.entry.text.clone()),
            Some(typed) => words.push(format!("{} ({typed})", answer.entry.text)),
        }
    }
    words.join(", ")
}

fn heading(name: &str, total: usize) -> String {
    tr!("{name}, out of {total}", name, total)
}

pub fn of_class(class: &Class) -> Sheet {
    let entries = &class.words.entries;
    let tests = class.tests();
    let mut names = vec![tr!("Pupil")];
    for test in &tests {
        let name = with_part(&tr!("Test"), &test.part);
        names.extend([heading(&name, test.answers.len()), tr!("Retake")]);
    }
    names.push(tr!("Last played"));
    names.extend(entries.iter().map(|entry| entry.text.clone()));
    let mut table = Table::new(report::title(class), names);
    for pupil in &class.pupils {
        let mut row = vec![Cell::from(pupil.name.clone())];
        let sittings: Vec<Sitting> = pupil.all_sittings().cloned().collect();
        for test in &tests {
            row.extend([mark_book::cell(&sittings, test.test), retake(pupil, test)]);
        }
        let day = pupil.progress.last_day(entries);
        row.push(day.map(|day| day.to_string()).unwrap_or_default().into());
        row.extend(
            entries
                .iter()
                .map(|entry| word_cell(pupil, &entry.text).into()),
        );
        table.add(row);
    }
    Sheet::new(tr!("Class report"), table)
}

/// The latest that was finished.
fn retake(pupil: &Pupil, test: &Sitting) -> Cell {
    let is_one = |each: &&Sitting| each.test == test.test && each.attempt > 1;
    let marks = pupil.all_sittings().filter(is_one).map(Sitting::mark);
    let latest = marks.filter(|mark| mark.is_finished()).last();
    latest.map(|mark| mark.right.into()).unwrap_or_default()
}

fn word_cell(pupil: &Pupil, word: &str) -> String {
    let progress = pupil.progress.of_word(word);
    match pupil.answer_for(word) {
        Some(answer) if answer.is_right() => tr!("spelled right"),
        Some(answer) if answer.typed().is_empty() => report::verdict(false),
        Some(answer) => tr!("spelled wrong: {typed}", typed = answer.typed()),
        None if progress.misspellings.is_empty() => report::in_play(progress.knowledge()),
        None => labeled(
            &report::in_play(progress.knowledge()),
            &progress.misspellings.join(" / "),
        ),
    }
}
