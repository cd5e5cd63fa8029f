//! Reports as .xlsx files: a pupil to a row, marks as numbers, and everything else as text.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use super::class::{Class, Pupil};
use super::mark_book::{self, MarkBook, name_or_none, numbers_of};
use super::report;
use crate::classroom::new_file;
use crate::game::Session;
use crate::language::{labeled, tr};
use crate::store::Sitting;
use crate::ui::{Cell, Exit, Table};

/// The file is named after the first sheet.
pub fn save(sheets: &[Table], session: &mut Session) -> Result<(), Exit> {
    let content = workbook(sheets).map_err(std::io::Error::other);
    new_file::save_and_tell(&sheets[0].title, "xlsx", content, session)
}

fn workbook(tables: &[Table]) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    let bold = Format::new().set_bold();
    let percent = Format::new().set_num_format("0%");
    for table in tables {
        let sheet = workbook.add_worksheet();
        sheet.write_row_with_format(0, 0, &table.names, &bold)?;
        for (row, cells) in (1..).zip(&table.rows) {
            for (column, cell) in (0..=u16::MAX).zip(cells) {
                match cell.number {
                    Some(share) if cell.written.ends_with('%') => {
                        sheet.write_with_format(row, column, share, &percent)
                    }
                    Some(number) => sheet.write_number(row, column, number),
                    None => sheet.write_string(row, column, &cell.written),
                }?;
            }
        }
        sheet.set_freeze_panes(1, 1)?.autofit();
    }
    workbook.save_to_buffer()
}

/// The second sheet has every sitting, with the retakes.
pub fn of_marks(book: &MarkBook) -> Vec<Table> {
    let mut marks = book.table();
    for (name, test) in marks.names[2..].iter_mut().zip(book.tests()) {
        *name = heading(name, test);
    }
    let mut names = vec![tr!("Pupil"), tr!("Test"), tr!("Day")];
    names.extend([tr!("Right"), tr!("Answered"), tr!("Words"), tr!("Attempt")]);
    let mut sittings = Table::new(String::new(), names);
    for (player, sitting) in book.sittings() {
        let texts = [
            name_or_none(player),
            book.name_of(sitting),
            sitting.day.to_string(),
        ];
        let numbers = numbers_of(sitting).map(Cell::from);
        sittings.add(texts.map(Cell::from).into_iter().chain(numbers));
    }
    vec![marks, sittings]
}

fn heading(name: &str, test: &Sitting) -> String {
    tr!("{name}, out of {total}", name, total = test.answers.len())
}

pub fn of_class(class: &Class) -> Table {
    let entries = &class.words.entries;
    let mut tests = Vec::<&Sitting>::new();
    let mut names = vec![tr!("Pupil")];
    for sitting in class.pupils.iter().flat_map(|pupil| &pupil.sittings) {
        if !tests.iter().any(|test| test.is_same_test(sitting)) {
            let name = report::with_part(&tr!("Test"), &sitting.part);
            names.extend([heading(&name, sitting), tr!("Retake")]);
            tests.push(sitting);
        }
    }
    names.push(tr!("Last played"));
    names.extend(entries.iter().map(|entry| entry.text.clone()));
    let mut table = Table::new(report::title(class), names);
    for pupil in &class.pupils {
        let mut row = vec![Cell::from(pupil.name.clone())];
        for test in &tests {
            row.extend([mark_book::cell(&pupil.sittings, test), retake(pupil, test)]);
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
    table
}

/// The latest that was finished.
fn retake(pupil: &Pupil, test: &Sitting) -> Cell {
    let is_one = |each: &&Sitting| each.is_same_test(test) && each.attempt > 1;
    let mut marks = pupil.sittings.iter().filter(is_one).map(Sitting::mark);
    let latest = marks.rfind(|mark| mark.is_finished());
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
