//! Choosing where in its file a list's words and clues come from.

use super::open_list::OpenList;
use crate::failure::Failure;
use crate::game::Session;
use crate::import::{Imported, Options, Reading, ReadingChoice};
use crate::language::tr;
use crate::modes::own_list;
use crate::store::ListChoices;
use crate::ui::{Exit, Item, Page};

/// `None` unless there is a file, and more than one way to read it.
pub fn words_item(open: &OpenList) -> Option<Item> {
    let file = open
        .imported()
        .filter(|file| file.other_readings.len() > 1)?;
    Some(Item::named(tr!("Words from")).set_to(file.reading.name()))
}

/// `None` unless it is read as columns too.
pub fn clues_item(open: &OpenList) -> Option<Item> {
    let Reading::Columns { clues, .. } = &words_item(open).and(open.imported())?.reading else {
        return None;
    };
    let column = match clues {
        Some(name) => tr!("column {name}", name),
        None => tr!("no column"),
    };
    Some(Item::named(tr!("Clues from")).set_to(column))
}

pub fn choose_words(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let options = open.imported().map(options).unwrap_or_default();
    match session.change(
        &tr!("Words from"),
        options,
        open.list.choices.reading.column.clone(),
    )? {
        Some(column) => reread(
            open,
            Options {
                column,
                ..Options::default()
            },
            session,
        ),
        None => Ok(()),
    }
}

pub fn choose_clues(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let Some(Imported {
        reading: Reading::Columns { words, .. },
        other_readings,
        ..
    }) = open.imported()
    else {
        return Ok(());
    };
    let is_another_column = |choice: &&ReadingChoice| matches!(choice, ReadingChoice::Column { label, .. } if label != words);
    let options = options_of(other_readings.iter().filter(is_another_column));
    let reading = open.list.choices.reading.clone();
    match session.change(&tr!("Clues from"), options, reading.clue_column.clone())? {
        Some(clue_column) => reread(
            open,
            Options {
                clue_column,
                ..reading
            },
            session,
        ),
        None => Ok(()),
    }
}

fn reread(open: &mut OpenList, reading: Options, session: &mut Session<'_>) -> Result<(), Exit> {
    let Some((path, file)) = &mut open.file else {
        return Ok(());
    };
    match own_list::read(path, &reading) {
        Err(Failure::Unusable(_)) => {
            session.advise(tr!("That gives no words to play, so nothing has changed."))
        }
        read => {
            *file = read?;
            let choices = ListChoices {
                reading,
                ..open.list.choices.clone()
            };
            session.save(|store| store.replace_words(&mut open.list, path, file, choices));
        }
    }
    Ok(())
}

pub fn show_remarks(open: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut page = Page::titled(open.list.name());
    if let Some(file) = open.imported() {
        page.rows.push(file.summary());
        page.rows
            .extend(file.remarks.iter().map(ToString::to_string));
    }
    session.tell(page)
}

pub fn options(file: &Imported) -> Vec<(Item, Option<String>)> {
    options_of(file.other_readings.iter())
}

fn options_of<'a>(choices: impl Iterator<Item = &'a ReadingChoice>) -> Vec<(Item, Option<String>)> {
    let mut options = vec![(Item::named(tr!("The game's own choice")), None)];
    options.extend(choices.map(|choice| (item(choice), Some(choice.flag().into()))));
    options
}

fn item(choice: &ReadingChoice) -> Item {
    match choice {
        ReadingChoice::Lines => Item::new(tr!("Whole lines"), tr!("Nothing is split or skipped")),
        ReadingChoice::All => Item::new(tr!("Every word or cell"), tr!("There are no clues")),
        ReadingChoice::Pairs => Item::new(
            tr!("Lines in pairs"),
            tr!("A word, and its clue on the next line"),
        ),
        ReadingChoice::Column { label, sample } if label.parse::<usize>().is_ok() => Item {
            alias: tr!("Column {number}", number = label),
            ..Item::named(sample)
        },
        ReadingChoice::Column { label, sample } => Item::named(label).set_to(sample),
    }
}
