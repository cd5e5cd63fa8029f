//! "Check the words": a person sees how their list was read, and puts it right.

use super::columns;
use super::open_list::OpenList;
use crate::game::Session;
use crate::import::{Candidate, Correction, Oddity, Status};
use crate::language::{tr, trn};
use crate::rules::Entry;
use crate::rules::text::{clean, excerpt, identity};
use crate::store::ListChange;
use crate::ui::{Checklist, Exit, Item, Page, Question, Style, Tone, pages};

const FIRST_WORDS: usize = 10;
/// In a longer list, a word is found sooner by typing it.
const MOST_TO_PICK_FROM: usize = 200;

type Action = fn(&mut OpenList, &mut Session<'_>) -> Result<(), Exit>;

pub fn show(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    while let Some(action) =
        session.choose(Some(page(list, session.choices.style)), options(list), 0)?
    {
        action(list, session)?;
    }
    Ok(())
}

fn title(list: &OpenList) -> String {
    trn!(
        "{name}: {count} word",
        "{name}: {count} words",
        list.corrected.entries.len(),
        name = list.file.name()
    )
}

fn page(list: &OpenList, style: Style) -> Page {
    let entries = &list.corrected.entries;
    let row = |entry: &Entry| vec![excerpt(&entry.text, 30), excerpt(&entry.clue, 44)];
    let mut rows: Vec<Vec<String>> = entries.iter().take(FIRST_WORDS).map(row).collect();
    if entries.len() > FIRST_WORDS {
        let more = trn!(
            "and {count} more",
            "and {count} more",
            entries.len() - FIRST_WORDS
        );
        rows.push(vec![more, String::new()]);
    }
    pages::table(&title(list), &[tr!("Word"), tr!("Clue")], rows, style)
}

fn options(list: &OpenList) -> Vec<(Item, Action)> {
    let mut options: Vec<(Item, Action)> = vec![
        (
            Item::new(
                tr!("Tick the words to play"),
                tr!("Drop strays, or bring back a line"),
            ),
            tick,
        ),
        (Item::new(tr!("Fix a word or its clue"), ""), fix),
        (Item::new(tr!("Add a word"), ""), add),
    ];
    if list.as_read.other_readings.len() > 1 {
        options.push((columns::words_item(list), columns::choose_words));
        if let Some(item) = columns::clues_item(list) {
            options.push((item, columns::choose_clues));
        }
    }
    options.push((
        Item::new(tr!("How the file was read"), ""),
        |list, session| show_remarks(list, session),
    ));
    options
}

pub fn show_remarks(list: &OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut page = Page::titled(list.file.name());
    page.rows.push(list.as_read.summary());
    page.rows
        .extend(list.as_read.remarks.iter().map(ToString::to_string));
    session.tell(page)
}

/// Each with its clue, and with what is odd about it, if anything is.
fn items(candidates: &[Candidate], list: &OpenList) -> Vec<Item> {
    let rare = Oddity::rare_in(&list.corrected.entries);
    let item = |Candidate {
                    entry, is_played, ..
                }: &Candidate| {
        let about = match rare.iter().find(|oddity| *is_played && oddity.is_in(entry)) {
            Some(oddity) => format!("({oddity}) {}", entry.clue),
            None => entry.clue.clone(),
        };
        Item::new(&entry.text, about.trim_end())
    };
    candidates.iter().map(item).collect()
}

fn tick(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let candidates = list.saved.corrections.candidates(&list.as_read);
    let checklist = Checklist {
        title: title(list),
        items: items(&candidates, list),
        ticks: candidates
            .iter()
            .map(|candidate| candidate.is_played)
            .collect(),
    };
    let Some(ticks) = session.context.ui.tick(checklist)? else {
        return Ok(());
    };
    if !ticks.contains(&true) {
        session.advise(tr!(
            "A list needs at least one word, so nothing has changed."
        ));
        return Ok(());
    }
    let mut changes = Vec::new();
    for (candidate, is_ticked) in candidates.into_iter().zip(ticks) {
        if is_ticked != candidate.is_played {
            let status = if is_ticked {
                Status::BroughtBack
            } else {
                Status::Dropped
            };
            let category = list.file.category.clone().unwrap_or_default();
            changes.push(ListChange::Correction(Correction {
                status,
                category,
                ..candidate.correction
            }));
        }
    }
    list.change(changes, &mut session.context.store);
    Ok(())
}

fn fix(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    let mut place = 0;
    loop {
        let mut played = list.saved.corrections.candidates(&list.as_read);
        played.retain(|candidate| candidate.is_played);
        place = match pick(&played, place, list, session)? {
            Some(place) => place,
            None => return Ok(()),
        };
        let Candidate {
            entry,
            mut correction,
            ..
        } = played.swap_remove(place);
        let mut page = Page::saying(
            &entry.text,
            tr!("Enter alone keeps it as it is. A dash alone takes the clue away."),
        );
        page.rows
            .extend((!entry.clue.is_empty()).then(|| tr!("Clue: {clue}", clue = entry.clue)));
        session.context.ui.show(page);
        correction.word = ask_for_word(session)?.or(correction.word);
        match ask(tr!("Clue"), session)?.as_str() {
            "" => {}
            "-" => correction.clue = Some(String::new()),
            clue => correction.clue = Some(clue.into()),
        }
        list.change(
            vec![ListChange::Correction(correction)],
            &mut session.context.store,
        );
    }
}

fn pick(
    played: &[Candidate],
    last: usize,
    list: &OpenList,
    session: &mut Session<'_>,
) -> Result<Option<usize>, Exit> {
    let title = tr!("Which word needs fixing?");
    if played.len() <= MOST_TO_PICK_FROM {
        let options = items(played, list).into_iter().zip(0..).collect();
        return session.change(&title, options, last);
    }
    session.explain(title, tr!("Type it as it is now. Enter alone goes back."));
    while let Some(word) = ask_for_word(session)? {
        match played
            .iter()
            .position(|candidate| identity(&candidate.entry.text) == identity(&word))
        {
            Some(place) => return Ok(Some(place)),
            None => session.advise(tr!("\"{word}\" is not on this list.", word)),
        }
    }
    Ok(None)
}

fn add(list: &mut OpenList, session: &mut Session<'_>) -> Result<(), Exit> {
    session.explain(
        tr!("Add a word"),
        tr!("Type a word, and then its clue if it has one. Enter alone goes back."),
    );
    while let Some(word) = ask_for_word(session)? {
        let clue = ask(tr!("Clue"), session)?;
        session.say(Tone::Good.note(tr!("Added: {word}", word)));
        let correction = Correction {
            original: word,
            status: Status::Added,
            word: None,
            clue: Some(clue).filter(|clue| !clue.is_empty()),
            category: list.file.category.clone().unwrap_or_default(),
        };
        list.change(
            vec![ListChange::Correction(correction)],
            &mut session.context.store,
        );
    }
    Ok(())
}

/// `None` for Enter alone.
fn ask_for_word(session: &mut Session<'_>) -> Result<Option<String>, Exit> {
    loop {
        let typed = ask(tr!("Word"), session)?;
        match Entry::new(&typed, "", "") {
            _ if typed.is_empty() => return Ok(None),
            Ok(entry) => return Ok(Some(entry.text)),
            Err(why) => session.advise(tr!("That will not work: {why}. Type another word.", why)),
        }
    }
}

fn ask(prompt: String, session: &mut Session<'_>) -> Result<String, Exit> {
    Ok(clean(&session.context.ui.ask(&Question::Line(prompt))?))
}
