//! Choosing where a list's words and clues come from.

use super::open_list::OpenList;
use crate::failure::Failure;
use crate::game::Session;
use crate::import::{Reading, ReadingChoice};
use crate::language::tr;
use crate::modes::list;
use crate::store::{ListChange, ListFile};
use crate::ui::{Exit, Item};

pub fn words_item(list: &OpenList) -> Item {
    Item::new(tr!("Words from"), "").set_to(list.as_read.reading.name())
}

/// `None` unless the list is read as columns.
pub fn clues_item(list: &OpenList) -> Option<Item> {
    let Reading::Columns { clues, .. } = &list.as_read.reading else {
        return None;
    };
    let column = match clues {
        Some(name) => tr!("column {name}", name),
        None => tr!("no column"),
    };
    Some(Item::new(tr!("Clues from"), "").set_to(column))
}

pub fn choose_words(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let options = options(list.as_read.other_readings.iter());
    if let Some(column) = session.change(&tr!("Words from"), options, list.file.column.clone())? {
        let file = ListFile {
            column,
            clue_column: None,
            category: None,
            ..list.file.clone()
        };
        reread(list, file, session)?;
    }
    Ok(())
}

pub fn choose_clues(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let Reading::Columns { words, .. } = &list.as_read.reading else {
        return Ok(());
    };
    let is_another_column = |choice: &&ReadingChoice| match choice {
        ReadingChoice::Column { label, .. } => label != words,
        _ => false,
    };
    let options = options(list.as_read.other_readings.iter().filter(is_another_column));
    if let Some(clue_column) =
        session.change(&tr!("Clues from"), options, list.file.clue_column.clone())?
    {
        let file = ListFile {
            clue_column,
            ..list.file.clone()
        };
        reread(list, file, session)?;
    }
    Ok(())
}

fn reread(list: &mut OpenList, file: ListFile, session: &mut Session<'_>) -> Result<(), Exit> {
    match list::read(&file) {
        Err(Failure::Unusable(_)) => {
            session.advise(tr!("That gives no words to play, so nothing has changed."))
        }
        as_read => {
            let changes = vec![
                ListChange::Category(file.category.clone()),
                ListChange::Column(file.column.clone()),
                ListChange::ClueColumn(file.clue_column.clone()),
            ];
            (list.as_read, list.file) = (as_read?, file);
            list.change(changes, &mut session.context.store);
        }
    }
    Ok(())
}

fn options<'a>(choices: impl Iterator<Item = &'a ReadingChoice>) -> Vec<(Item, Option<String>)> {
    let mut options = vec![(Item::new(tr!("The game's own choice"), ""), None)];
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
            ..Item::new(sample, "")
        },
        ReadingChoice::Column { label, sample } => Item::new(label, "").set_to(sample),
    }
}
