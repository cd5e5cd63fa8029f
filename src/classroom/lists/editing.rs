//! "Check the words": a person sees their list, and puts it right.

use std::collections::HashMap;

use super::oddities::Oddity;
use super::open_list::{ListAction, OpenList};
use super::{reading, readings};
use crate::classroom::marks::correcting;
use crate::game::Session;
use crate::import::each_once;
use crate::language::{tr, trn};
use crate::rules::text::{excerpt, identity};
use crate::rules::{Entry, categories};
use crate::store::{Line, List};
use crate::ui::{Checklist, Exit, Item, Page, Table};

const FIRST_WORDS: usize = 10;
/// In a longer list, a word is found sooner by typing it.
const MOST_TO_PICK_FROM: usize = 200;

pub fn show(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    open.note_as_checked(session);
    let mut arrow = 0;
    while let Some(action) = session.choose_again(page(&open.list), options(open), &mut arrow)? {
        action(open, session)?;
    }
    Ok(())
}

pub fn title(name: &str, words: usize) -> String {
    trn!("{name}: {count} word", "{name}: {count} words", words, name)
}

fn page(list: &List) -> Page {
    let entries = each_once(list.entries());
    let mut table = Table::new(
        title(list.name(), entries.len()),
        [tr!("Word"), tr!("Clue")],
    );
    for entry in entries.iter().take(FIRST_WORDS) {
        table.add([excerpt(&entry.text, 30), excerpt(&entry.clue, 44)]);
    }
    if let more @ 1.. = entries.len().saturating_sub(FIRST_WORDS) {
        table.add([
            trn!("and {count} more", "and {count} more", more),
            String::new(),
        ]);
    }
    table.page()
}

fn options(open: &OpenList) -> Vec<(Item, ListAction)> {
    let mut options: Vec<(Item, ListAction)> = vec![
        (
            Item::new(
                tr!("Tick the words to play"),
                tr!("Drop strays, or bring back a line"),
            ),
            tick,
        ),
        (Item::named(tr!("Fix a word or its clue")), fix),
        (Item::named(tr!("Add a word")), add),
    ];
    let lines: Vec<Entry> = open
        .list
        .lines()
        .into_iter()
        .map(|line| line.entry)
        .collect();
    if categories(&lines).len() > 1 {
        options.push((
            Item::new(tr!("Tick the sheets to play"), tr!("Or the categories")),
            tick_categories,
        ));
    }
    if open.file.is_some() {
        options.push((readings::item(), readings::show));
    }
    options.extend(reading::rows(open));
    if open.file.is_some() {
        options.push((
            Item::named(tr!("How the file was read")),
            reading::show_remarks,
        ));
    }
    options
}

/// Each with its clue, and with what is odd about it, if anything is.
fn items(lines: &[Line], open: &OpenList) -> Vec<Item> {
    let rare = Oddity::rare_in(&open.list.entries());
    let mut times_on_the_list = HashMap::new();
    for line in lines {
        *times_on_the_list.entry(&line.entry.text).or_insert(0) += 1;
    }
    let mut items = Vec::new();
    for Line {
        entry, is_played, ..
    } in lines
    {
        let is_out_of_line = open
            .imported()
            .is_some_and(|file| file.out_of_line.contains(&entry.text));
        let oddity = rare
            .iter()
            .copied()
            .find(|oddity| *is_played && oddity.is_in(entry));
        let about = match is_out_of_line.then_some(Oddity::OutOfLine).or(oddity) {
            Some(oddity) => format!("({oddity}) {}", entry.clue),
            None => entry.clue.clone(),
        };
        let is_in_several = times_on_the_list[&entry.text] > 1;
        let item = Item::new(&entry.text, about.trim_end());
        items.push(if is_in_several {
            item.set_to(&entry.category)
        } else {
            item
        });
    }
    items
}

pub fn tick(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    open.note_as_checked(session);
    let lines = open.list.lines();
    let checklist = Checklist {
        title: title(open.list.name(), each_once(open.list.entries()).len()),
        items: items(&lines, open),
        ticks: lines.iter().map(|line| line.is_played).collect(),
    };
    if let Some(ticks) = session.context.ui.tick(checklist)? {
        play_only(lines, &ticks, &mut open.list, session);
    }
    Ok(())
}

/// A category whose tick has not changed keeps the ticks of its words.
fn tick_categories(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let lines = open.list.lines();
    let played = open.list.entries();
    let entries: Vec<Entry> = lines.iter().map(|line| line.entry.clone()).collect();
    let names = categories(&entries);
    let played = categories(&played);
    let before: Vec<bool> = names.iter().map(|name| played.contains(name)).collect();
    let checklist = Checklist {
        title: tr!("Tick the sheets to play"),
        items: names.iter().copied().map(Item::named).collect(),
        ticks: before.clone(),
    };
    if let Some(after) = session.context.ui.tick(checklist)? {
        let tick_of = |line: &Line| match names.iter().position(|name| *name == line.entry.category)
        {
            Some(place) if after[place] != before[place] => after[place],
            _ => line.is_played,
        };
        let ticks: Vec<bool> = lines.iter().map(tick_of).collect();
        play_only(lines, &ticks, &mut open.list, session);
    }
    Ok(())
}

fn play_only(lines: Vec<Line>, ticks: &[bool], list: &mut List, session: &mut Session) {
    if !ticks.contains(&true) {
        return session.advise(tr!(
            "A list needs at least one word, so nothing has changed."
        ));
    }
    let mut changed = Vec::new();
    for (mut line, &is_ticked) in lines.into_iter().zip(ticks) {
        if line.is_played != is_ticked {
            line.is_played = is_ticked;
            changed.push(in_chosen_category(line, list));
        }
    }
    session.save(|store| store.edit_list(list, changed));
}

/// Only the chosen category is played, so a word that has no category is put into that one.
fn in_chosen_category(mut line: Line, list: &List) -> Line {
    if line.entry.category.is_empty() {
        line.entry.category = list.choices.category.clone().unwrap_or_default();
    }
    line
}

fn fix(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    let mut last = 0;
    loop {
        let mut played = open.list.lines();
        played.retain(|line| line.is_played);
        let Some(place) = pick(&played, last, open, session)? else {
            return Ok(());
        };
        let line = played.swap_remove(place);
        let mut fixed = line.entry.clone();
        retype(&mut fixed, session)?;
        correcting::fix(vec![(line, fixed)], &mut open.list, session)?;
        last = place;
    }
}

fn retype(entry: &mut Entry, session: &mut Session) -> Result<(), Exit> {
    let mut page = Page::saying(
        &entry.text,
        tr!("Enter alone keeps it as it is. A dash alone takes the clue away."),
    );
    page.rows
        .extend((!entry.clue.is_empty()).then(|| tr!("Clue: {clue}", clue = entry.clue)));
    session.context.ui.show(page);
    if let Some(word) = ask_for_word(session)? {
        entry.text = word.text;
    }
    if let Some(clue) = session.ask(tr!("Clue"))? {
        entry.clue = if clue == "-" { String::new() } else { clue };
    }
    Ok(())
}

fn pick(
    played: &[Line],
    last: usize,
    open: &OpenList,
    session: &mut Session,
) -> Result<Option<usize>, Exit> {
    let title = tr!("Which word needs fixing?");
    if played.len() <= MOST_TO_PICK_FROM {
        let options = items(played, open).into_iter().zip(0..);
        return session.change(&title, options, last);
    }
    session.explain(title, tr!("Type it as it is now. Enter alone goes back."));
    while let Some(Entry { text: word, .. }) = ask_for_word(session)? {
        match played
            .iter()
            .position(|line| identity(&line.entry.text) == identity(&word))
        {
            Some(place) => return Ok(Some(place)),
            None => session.advise(tr!("\"{word}\" is not on this list.", word)),
        }
    }
    Ok(None)
}

fn add(open: &mut OpenList, session: &mut Session) -> Result<(), Exit> {
    session.explain(
        tr!("Add a word"),
        tr!("Type a word, and then its clue if it has one. Enter alone goes back."),
    );
    while let Some(mut entry) = ask_for_word(session)? {
        entry.clue = session.ask(tr!("Clue"))?.unwrap_or_default();
        let news = tr!("Added: {word}", word = entry.text);
        let line = in_chosen_category(open.list.line_for(entry), &open.list);
        session.save_and_say(news, |store| store.edit_list(&mut open.list, vec![line]));
    }
    Ok(())
}

/// Asks for a word, and returns `None` for Enter alone.
fn ask_for_word(session: &mut Session) -> Result<Option<Entry>, Exit> {
    while let Some(typed) = session.ask(tr!("Word"))? {
        match Entry::new(&typed, "", "") {
            Ok(entry) => return Ok(Some(entry)),
            Err(why) => session.advise(tr!("That will not work: {why}. Type another word.", why)),
        }
    }
    Ok(None)
}
