//! Choosing where a list's words and clues come from.

use super::open_list::{ListAction, OpenList};
use crate::failure::Failure;
use crate::game::Session;
use crate::import::{Imported, Options, signs};
use crate::language::tr;
use crate::modes::own_list;
use crate::rules::Entry;
use crate::ui::sentences::on_or_off;
use crate::ui::{Exit, Item, Page, Question};

/// Returns the rows that change how the file is read, if they would make a difference to this list.
pub fn rows(open: &OpenList) -> Vec<(Item, ListAction)> {
    let choices = &open.list.choices;
    let mut rows = Vec::<(Item, ListAction)>::new();
    let entries = open.list.entries();
    let [_, _, split_at] = choices.reading.fields();
    if let Some(file) = open
        .imported()
        .filter(|file| file.reading.columns.len() != 1)
    {
        rows.push((
            Item::named(tr!("Words from")).set_to(&file.reading.source),
            choose_words,
        ));
    }
    if open
        .imported()
        .is_some_and(|file| file.reading.columns.len() > 1)
    {
        let column = choices.reading.clue_column.clone();
        let column = column.map_or(tr!("The game's own choice"), |name| {
            tr!("column {name}", name)
        });
        rows.push((Item::named(tr!("Clues from")).set_to(column), choose_clues));
    }
    rows.push((
        Item::named(tr!("Split each line at...")).set_to(split_at),
        split,
    ));
    if entries.iter().any(|entry| !entry.clue.is_empty()) {
        let item = Item::named(tr!("Swap words and clues")).set_to(on_or_off(choices.is_swapped));
        rows.push((item, |open, session| {
            open.choose(session, |list| list.is_swapped ^= true)
        }));
    }
    rows
}

/// Each with what `--column` takes for it.
pub fn columns(file: &Imported) -> Vec<(Item, Option<String>)> {
    let mut options = vec![(Item::named(tr!("The game's own choice")), None)];
    for (label, sample) in &file.reading.columns {
        let name = match label.parse::<usize>() {
            Ok(number) => tr!("Column {number}", number),
            Err(_) => label.clone(),
        };
        options.push((Item::named(name).set_to(sample), Some(label.clone())));
    }
    options
}

fn choose_words(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let mut options = open.imported().map(columns).unwrap_or_default();
    if options.len() == 1 {
        let lines = Item::new(tr!("Whole lines"), tr!("Nothing is split or skipped"));
        let pairs = Item::new(
            tr!("Lines in pairs"),
            tr!("A word, and its clue on the next line"),
        );
        options.extend([(lines, Some("lines".into())), (pairs, Some("pairs".into()))]);
    }
    let all = Item::new(tr!("Every word or cell"), tr!("There are no clues"));
    options.push((all, Some("all".into())));
    let mut reading = open.list.choices.reading.clone();
    if let Some(column) = session.change(&tr!("Words from"), options, reading.column)? {
        (reading.column, reading.clue_column) = (column, None);
        reread(open, reading, session)?;
    }
    Ok(())
}

fn choose_clues(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let options = open.imported().map(columns).unwrap_or_default();
    let mut reading = open.list.choices.reading.clone();
    if let Some(column) = session.change(&tr!("Clues from"), options, reading.clue_column)? {
        reading.clue_column = column;
        reread(open, reading, session)?;
    }
    Ok(())
}

/// A list with no file to read again has its own entries split.
fn split(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let request =
        tr!("Type what stands between each word and its clue. Enter alone leaves it to the game.");
    session.explain(tr!("Split each line at..."), request);
    let split = session.context.ui.ask(&Question::Line(tr!("Split at")))?;
    let split = Some(split).filter(|text| !text.is_empty());
    if open.file.is_some() {
        let before = Options {
            split: None,
            ..open.list.choices.reading.clone()
        };
        let reading = Options {
            split,
            ..Options::default()
        }
        .over(&before);
        return reread(open, reading, session);
    }
    let mut changed = Vec::new();
    for mut line in open.list.lines() {
        if let Some((word, clue)) = split
            .as_ref()
            .and_then(|sign| signs::split(&line.entry.text, sign))
            && let Ok(entry) = Entry::new(
                word,
                &line.entry.category,
                &format!("{clue} {}", line.entry.clue),
            )
        {
            line.entry = entry;
            changed.push(line);
        }
    }
    session.save(|store| store.edit_list(&mut open.list, changed));
    Ok(())
}

pub fn reread(open: &mut OpenList, reading: Options, session: &mut Session) -> Result<(), Exit> {
    let Some((path, file)) = &mut open.file else {
        return Ok(());
    };
    match own_list::read(path, &reading, open.list.language()) {
        Err(Failure::Unusable(_)) => {
            session.advise(tr!("That gives no words to play, so nothing has changed."))
        }
        read => {
            *file = read?;
            session.save(|store| store.read_again(&mut open.list, path, file, reading));
        }
    }
    Ok(())
}

pub fn show_remarks(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let mut page = Page::titled(open.list.name());
    if let Some(file) = open.imported() {
        page.rows.push(file.summary());
        page.rows
            .extend(file.remarks.iter().map(|remark| remark.text.clone()));
    }
    session.tell(page)
}
